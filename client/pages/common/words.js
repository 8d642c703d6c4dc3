/** @typedef {Record<string, string>} Strings */
/** @typedef {Record<string, string | number>} Values */

const ONE_PERCENT = 0.01;

/** @param {string} tag Such as de-CH. */
export function languageOf(tag) {
  return tag.split('-')[0];
}

/**
 * The browser's own variety of the language, since 25 Dec in Britain is Dec 25 in America.
 * @param {string} language
 */
function localeFor(language) {
  const tag = navigator.languages.find((each) => languageOf(each) === language) ?? language;
  try {
    return new Intl.Locale(tag).baseName;
  } catch {
    // Some systems report a tag such as en-US@posix.
    return language;
  }
}

/** A page's sentences, numbers and dates in one language. */
export class Words {
  #strings;
  #locale;
  #numbers;
  #percentages;
  #plurals;

  /**
   * @param {string} language
   * @param {Strings} strings
   */
  constructor(language, strings) {
    this.language = language;
    this.#strings = strings;
    this.#locale = localeFor(language);
    this.#numbers = new Intl.NumberFormat(this.#locale);
    this.#percentages = new Intl.NumberFormat(this.#locale, { style: 'percent' });
    this.#plurals = new Intl.PluralRules(this.#locale);
  }

  /**
   * @param {string} key
   * @param {Values} values
   */
  say(key, values = {}) {
    if (!(key in this.#strings)) {
      throw new Error(`There is no string ${key} in ${this.language}.`);
    }
    return this.#strings[key].replace(/{(\w+)}/g, (_, name) => {
      const value = values[name];
      return typeof value === 'number' ? this.number(value) : value;
    });
  }

  /**
   * Says KEY.one or KEY.other.
   * @param {string} key
   * @param {number} n
   * @param {Values} values
   */
  count(key, n, values = {}) {
    const form = this.#plurals.select(n) === 'one' ? 'one' : 'other';
    return this.say(`${key}.${form}`, { n, ...values });
  }

  /** @param {number} value */
  number(value) {
    return this.#numbers.format(value);
  }

  /**
   * Never rounds a few down to none, nor most up to all.
   * @param {number} share From 0 to 1.
   */
  percent(share) {
    if (share > 0 && share < ONE_PERCENT) {
      return `<${this.#percentages.format(ONE_PERCENT)}`;
    }
    if (share < 1 && share > 1 - ONE_PERCENT) {
      return `>${this.#percentages.format(1 - ONE_PERCENT)}`;
    }
    return this.#percentages.format(share);
  }

  /**
   * In UTC, so that a date names the same day for every reader.
   * @param {Intl.DateTimeFormatOptions} style
   */
  dates(style) {
    return new Intl.DateTimeFormat(this.#locale, { ...style, timeZone: 'UTC' });
  }
}
