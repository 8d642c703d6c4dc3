// The pages beside the game, such as /stats. Each is a folder of client/pages with a main.js and a
// main.css, and a folder of data/pages with its strings and a sprites.json.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { everySheet } from './art.js';
import { readJson } from './atlas/atlas.js';
import { bundle } from './client.js';
import { fontSubsets } from './fonts.js';
import { milestoneSprites, milestoneStrings } from './milestones.js';

/** @typedef {{sprite: string, x: number, y: number, scale?: number, flip?: boolean}} Prop */
/** @typedef {{contents: unknown, sprites: string[]}} Generated What atlas/main.js has made for a page. */

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const CODE = join(ROOT, 'client/pages');
const DATA = join(ROOT, 'data/pages');
const ART = join(ROOT, 'data/art');
const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
/** The front door's picture without its upper sky, down to the wavy edge. */
const BANNER_VIEW = '-800 40 1600 486';
/** Upright, a windmill's sails are only a cross. */
const SAILS_TURN_DEGREES = 25;

/** Returns a way to look up any symbol of the art. */
function readArt() {
  const sheets = everySheet(ART);
  const symbols = [
    ...sheets.join('').matchAll(/<symbol id="(.*?)" viewBox="(.*?)">(.*?)<\/symbol>/gs),
  ];
  return (/** @type {string} */ wanted) => {
    const symbol = symbols.find(([, id]) => id === wanted);
    if (!symbol) {
      throw new Error(`A page asks for the sprite ${wanted}, which data/art does not hold.`);
    }
    const [, , viewBox, shapes] = symbol;
    return { viewBox, shapes };
  };
}

/** @typedef {ReturnType<typeof readArt>} Art */

/**
 * The front door's scene as one still picture.
 * @param {Art} art
 */
function banner(art) {
  /** @type {Prop[]} */
  const props = [
    { sprite: 'door-backdrop', x: 0, y: 0 },
    ...readJson(join(ROOT, 'data/door-scene.json')),
  ];
  const sprites = new Set(props.map((prop) => prop.sprite));
  const drawings = [...sprites].map((sprite) => `<g id="${sprite}">${art(sprite).shapes}</g>`);
  const uses = props.map(({ sprite, x, y, scale = 1, flip = false }) => {
    const turn = sprite === 'windmill-sails' ? SAILS_TURN_DEGREES : 0;
    const size = `${flip ? -scale : scale} ${scale}`;
    const transform = `translate(${x} ${y}) scale(${size}) rotate(${turn})`;
    return `<use href="#${sprite}" transform="${transform}"/>`;
  });
  const contents = `<defs>${drawings.join('')}</defs>${uses.join('')}`;
  return `<svg xmlns="${SVG_NAMESPACE}" viewBox="${BANNER_VIEW}">${contents}</svg>`;
}

/**
 * By the names that the page gives them.
 * @param {string} page
 * @returns {Record<string, string>}
 */
export function spritesOf(page) {
  const own = readJson(join(DATA, page, 'sprites.json'));
  return page === 'stats' ? { ...milestoneSprites(), ...own } : own;
}

/**
 * Only the sprites that the page lists, under the names that it gives them, and those that its
 * contents name.
 * @param {string} page
 * @param {Art} art
 * @param {string[]} named
 */
function symbolsOf(page, art, named) {
  const sprites = Object.entries({
    ...Object.fromEntries(named.filter(Boolean).map((sprite) => [sprite, sprite])),
    ...spritesOf(page),
  });
  const symbols = sprites.map(([name, sprite]) => {
    const { viewBox, shapes } = art(sprite);
    return `<symbol id="sprite.${name}" viewBox="${viewBox}">${shapes}</symbol>`;
  });
  return symbols.join('');
}

/**
 * Provides `built:banner.svg` to the style sheets.
 * @param {Art} art
 * @returns {import('esbuild').Plugin}
 */
function builtBanner(art) {
  return {
    name: 'banner',
    setup(bundler) {
      const namespace = 'banner';
      bundler.onResolve({ filter: /^built:banner\.svg$/ }, () => ({
        path: 'banner.svg',
        namespace,
      }));
      bundler.onLoad({ filter: /./, namespace }, () => ({ contents: banner(art), loader: 'file' }));
    },
  };
}

/**
 * Provides `built:NAME` to the scripts.
 * @param {string} name
 * @param {unknown} value
 * @returns {import('esbuild').Plugin}
 */
function builtJson(name, value) {
  return {
    name,
    setup(bundler) {
      const filter = new RegExp(`^built:${name}$`);
      bundler.onResolve({ filter }, () => ({ path: name, namespace: name }));
      bundler.onLoad({ filter: /./, namespace: name }, () => ({
        contents: `export default ${JSON.stringify(value)}`,
      }));
    },
  };
}

/**
 * English comes first.
 * @param {string} page
 */
export function stringsOf(page) {
  const languages = readdirSync(join(DATA, page))
    .map((name) => basename(name, '.json'))
    .filter((name) => name !== 'sprites');
  return Object.fromEntries(
    ['en', ...languages].map((language) => {
      const own = readJson(join(DATA, page, `${language}.json`));
      return [language, page === 'stats' ? { ...milestoneStrings(language, own), ...own } : own];
    }),
  );
}

/**
 * @param {string} page
 * @param {Art} art
 * @param {Generated} [generated]
 * @returns {Promise<[string, Uint8Array][]>}
 */
async function bundlePage(page, art, generated) {
  const strings = stringsOf(page);
  const files = await bundle({
    entryPoints: [
      { in: join(CODE, page, 'main.js'), out: page },
      { in: join(CODE, page, 'main.css'), out: page },
      { in: join(ART, 'favicon.svg'), out: 'favicon' },
    ],
    format: 'esm',
    loader: { '.svg': 'copy' },
    plugins: [
      builtBanner(art),
      fontSubsets,
      builtJson('strings', strings),
      builtJson(page, generated?.contents),
    ],
  });
  const hashedNames = new Map(files.map(([name]) => [name.replace(/-\w+\./, '.'), name]));
  const { title, description } = strings.en;
  /** @type {Record<string, string | undefined>} */
  const values = {
    title,
    description,
    script: hashedNames.get(`${page}.js`),
    styles: hashedNames.get(`${page}.css`),
    favicon: hashedNames.get('favicon.svg'),
    symbols: symbolsOf(page, art, generated?.sprites ?? []),
  };
  const template = readFileSync(join(CODE, 'common/page.html'), 'utf8');
  const html = template.replace(/{{(.+?)}}/g, (_, name) => {
    const value = values[name];
    if (value === undefined) {
      throw new Error(`The page ${page} has no ${name}.`);
    }
    return value;
  });
  return [...files, [`${page}.html`, Buffer.from(html)]];
}

/**
 * The files of every page by name. The game's page and its service worker know of none of them.
 * @param {Record<string, Generated>} generated By page.
 */
export async function bundlePages(generated) {
  const art = readArt();
  const pages = readdirSync(DATA, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  const bundles = await Promise.all(
    pages.map(({ name }) => bundlePage(name, art, generated[name])),
  );
  return new Map(bundles.flat());
}
