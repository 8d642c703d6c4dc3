// Packs data/art/ into sheets: one of its own files, which comes with the page, and one for each of
// its folders, which the game asks for later.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const FIRST_SHEET = 'art';

/**
 * @param {string} folder
 * @returns {string[]} The symbols of its own files.
 */
function symbolsIn(folder) {
  return readdirSync(folder)
    .filter((name) => name.endsWith('.svg'))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .flatMap((text) => text.match(/<symbol.*?<\/symbol>/gs) ?? []);
}

/** @param {string} artDir */
function laterSheetsOf(artDir) {
  return readdirSync(artDir, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

/**
 * A symbol may take in another's shapes, from any sheet, with `<use href="#id" transform="…"/>`. They
 * are copied, so that they keep their own origin and no sheet depends on another.
 * @param {string} markup
 * @param {string[]} symbols
 * @returns {string}
 */
function withUsesCopied(markup, symbols) {
  return markup.replace(/<use href="#([^"]+)"([^>]*)\/>/g, (_use, id, attributes) => {
    const symbol = symbols.find((each) => each.startsWith(`<symbol id="${id}"`));
    if (!symbol) {
      throw new Error(`The art uses '${id}', which is no symbol.`);
    }
    const shapes = symbol.slice(symbol.indexOf('>') + 1, symbol.lastIndexOf('<'));
    return `<g${attributes}>${withUsesCopied(shapes, symbols)}</g>`;
  });
}

/**
 * A symbol with `data-dyes="SET"` stands for one copy in each dye of that set, named `ID-DYE`.
 * @param {string} markup
 * @param {{undyed: string[], sets: Record<string, Record<string, string[]>>}} dyes
 */
function withDyesApplied(markup, { undyed, sets }) {
  const dyedSymbol = /<symbol id="([^"]+)"([^>]*) data-dyes="([^"]+)"(>.*?<\/symbol>)/gs;
  const undyedTone = new RegExp(undyed.join('|'), 'g');
  return markup.replace(dyedSymbol, (_symbol, id, attributes, set, shapes) => {
    const copies = Object.entries(sets[set]).map(([dye, tones]) => {
      const dyed = String(shapes).replace(undyedTone, (tone) => tones[undyed.indexOf(tone)]);
      return `<symbol id="${id}-${dye}"${attributes}${dyed}`;
    });
    return copies.join('');
  });
}

/**
 * @param {string} artDir
 * @param {string} name
 */
function sheetOf(artDir, name) {
  const folders = [artDir, ...laterSheetsOf(artDir).map((sheet) => join(artDir, sheet))];
  const own = symbolsIn(name === FIRST_SHEET ? artDir : join(artDir, name)).join('');
  const dyes = JSON.parse(readFileSync(join(artDir, 'dyes.json'), 'utf8'));
  const markup = withDyesApplied(withUsesCopied(own, folders.flatMap(symbolsIn)), dyes);
  return `<svg xmlns="http://www.w3.org/2000/svg">${markup}</svg>`;
}

/** @param {string} artDir */
export function everySheet(artDir) {
  return [FIRST_SHEET, ...laterSheetsOf(artDir)].map((name) => sheetOf(artDir, name));
}

/**
 * The source of a module that exports the address of each sheet.
 * @param {string} artDir
 */
function addressModule(artDir) {
  const later = laterSheetsOf(artDir);
  return `export { default as firstSheet } from 'sheet:${FIRST_SHEET}.svg';
    ${later.map((name, index) => `import sheet${index} from 'sheet:${name}.svg';`).join('')}
    export const laterSheets = {${later.map((name, index) => `'${name}': sheet${index}`).join()}};`;
}

/**
 * Provides `built:art`, which client/web/built.d.ts declares.
 * @param {string} artDir
 * @returns {import('esbuild').Plugin}
 */
export function artSheets(artDir) {
  return {
    name: 'art',
    setup(bundler) {
      bundler.onResolve({ filter: /^built:art$/ }, ({ path }) => ({ path, namespace: 'art' }));
      bundler.onLoad({ filter: /./, namespace: 'art' }, () => ({
        contents: addressModule(artDir),
      }));
      bundler.onResolve({ filter: /^sheet:/ }, ({ path }) => ({
        path: path.replace('sheet:', ''),
        namespace: 'sheet',
      }));
      bundler.onLoad({ filter: /./, namespace: 'sheet' }, ({ path }) => ({
        contents: sheetOf(artDir, basename(path, '.svg')),
        loader: 'file',
      }));
    },
  };
}
