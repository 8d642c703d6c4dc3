// Fetches the sheets of art: the first with the page, and the others when the game asks for them.
// A symbol joins the page only once the page uses it, because all of them are tens of thousands of
// elements.
import { firstSheet, laterSheets } from 'built:art';

import { loadSheet } from './sheet.js';

const RETRY_EVERY_MS = 2000;

/**
 * @param {HTMLElement} holder The SVG element that holds the symbols in use.
 * @param {import('./scene.js').Scene} scene
 * @param {(sheet: string) => void} onLoaded Told of each later sheet, once.
 */
export function createArt(holder, scene, onLoaded) {
  const askedFor = new Set();
  /** @type {Map<string, SVGSymbolElement>} */
  const spare = new Map();
  /** @type {Set<string>} Some may not have come yet. */
  const used = new Set();

  /** @param {string} id */
  function putInPage(id) {
    const symbol = spare.get(id);
    if (symbol) {
      spare.delete(id);
      holder.append(symbol);
    }
  }

  /** @param {string} address */
  async function load(address) {
    const symbols = await loadSheet(new URL(address, import.meta.url));
    scene.addArt(symbols);
    for (const symbol of symbols) {
      spare.set(symbol.id, symbol);
    }
    used.forEach(putInPage);
  }

  /** @param {string} sheet */
  function keepTrying(sheet) {
    load(laterSheets[sheet]).then(
      () => onLoaded(sheet),
      () => setTimeout(keepTrying, RETRY_EVERY_MS, sheet),
    );
  }

  return {
    loadFirst: () => load(firstSheet),

    /** @param {string} html Its texts are escaped, so only its own `use` elements can match. */
    provideFor(html) {
      for (const [, id] of html.matchAll(/href="#([\w-]+)/g)) {
        used.add(id);
        putInPage(id);
      }
    },

    /** @param {string} sheet */
    loadLater(sheet) {
      if (!askedFor.has(sheet)) {
        askedFor.add(sheet);
        keepTrying(sheet);
      }
    },
  };
}
