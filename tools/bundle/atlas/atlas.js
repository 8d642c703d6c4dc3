// What tools/atlas has written, and the words for it.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/**
 * @typedef {object} Box
 * @property {string} id
 * @property {string} kind
 * @property {{words: string, sprite: string}} look
 * @property {string} table
 * @property {string} about
 * @property {{name: string, value: string}[]} figures
 * @property {boolean} is_detail
 */
/** @typedef {{from: string, to: string, link: string, amount: string}} Arrow */
/** @typedef {{scenario: string, place: string, boxes: Box[], arrows: Arrow[]}} Chart */

/** @param {string} path */
export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/**
 * Those that the game speaks.
 * @param {string} dataDir
 */
export function languagesIn(dataDir) {
  const files = readdirSync(join(dataDir, 'strings')).filter((name) => name.endsWith('.json'));
  return files.map((name) => basename(name, '.json'));
}

/** The game's own words, and those that only the atlas needs, in one language. */
export class Lexicon {
  /** @type {Record<string, string>} */
  #strings = {};

  /**
   * @param {string} dataDir
   * @param {string} language
   */
  constructor(dataDir, language) {
    this.language = language;
    const places = readdirSync(join(dataDir, 'strings'), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => join('strings', name));
    for (const folder of ['strings', ...places, 'atlas']) {
      Object.assign(this.#strings, readJson(join(dataDir, folder, `${language}.json`)));
    }
  }

  /**
   * @param {string} key
   * @param {string} n
   */
  say(key, n = '') {
    const text = this.#strings[key]?.replaceAll('{n}', n);
    if (text === undefined || text.includes('{')) {
      throw new Error(`The atlas cannot say ${key} in ${this.language}.`);
    }
    return text;
  }

  /**
   * Empty if it has none for players.
   * @param {Box} box
   */
  nameOf({ look }) {
    const name = look.words && this.say(look.words);
    return name.charAt(0).toUpperCase() + name.slice(1);
  }

  /** @param {Box} box */
  figuresOf({ figures }) {
    return figures.map(({ name, value }) =>
      this.say(`atlas.figure.${name}`, value.replace('-', '−')),
    );
  }
}
