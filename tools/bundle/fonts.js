// Cuts each font down to the characters that a page can show.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import subsetFont from 'subset-font';

const DATA = fileURLToPath(new URL('../../data', import.meta.url));
const ASCII = String.fromCharCode(...Array(128).keys());
/** For text that is in no data file: what code puts between words, and a browser's dates. */
const TYPOGRAPHY = '\u00a0\u2009\u202f–—‘’‚“”„…×−·';
/** The entries of a font's name table that hold its licence. The copyright is always kept. */
const LICENCE_NAME_IDS = [13, 14];

/**
 * A new language thus brings its own letters.
 * @param {string} folder
 * @returns {string} All JSON in the folder and below it.
 */
function dataIn(folder) {
  const texts = readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) {
      return dataIn(path);
    }
    return entry.name.endsWith('.json') ? readFileSync(path, 'utf8') : '';
  });
  return texts.join('');
}

/**
 * Loads the fonts that a style sheet names.
 * @type {import('esbuild').Plugin}
 */
export const fontSubsets = {
  name: 'fonts',
  setup(bundler) {
    const text = dataIn(DATA);
    const characters = ASCII + TYPOGRAPHY + text.toLowerCase() + text.toUpperCase();
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), characters, {
        preserveNameIds: LICENCE_NAME_IDS,
        // Hints are two fifths of the file, and serve only small text on coarse screens.
        noHinting: true,
      }),
      loader: 'file',
    }));
    // Every browser that runs the game reads woff2, so the older font files are left out.
    bundler.onLoad({ filter: /\.woff$/ }, () => ({ contents: '', loader: 'empty' }));
  },
};
