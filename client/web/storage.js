// Storage may be full, or blocked so that merely naming it throws.

/** @typedef {'device' | 'tab'} Area */

// Other sites may share this origin, as they do on GitHub Pages.
const PREFIX = 'littleworld/';

/**
 * @template T
 * @param {Area} area
 * @param {(storage: Storage) => T} use
 * @param {T} otherwise
 */
function guarded(area, use, otherwise) {
  try {
    return use(area === 'device' ? localStorage : sessionStorage);
  } catch {
    return otherwise;
  }
}

export const storage = {
  /**
   * @param {Area} area
   * @param {string} key
   */
  getItem(area, key) {
    return guarded(area, (items) => items.getItem(PREFIX + key), null);
  },

  /**
   * @param {Area} area
   * @param {string} key
   * @param {string} value
   */
  setItem(area, key, value) {
    /** @param {Storage} items */
    const store = (items) => {
      items.setItem(PREFIX + key, value);
      return true;
    };
    return guarded(area, store, false);
  },

  /**
   * @param {Area} area
   * @param {string} key
   */
  removeItem(area, key) {
    guarded(area, (items) => items.removeItem(PREFIX + key), undefined);
  },

  /**
   * @param {Area} area
   * @param {string} start
   */
  listKeys(area, start) {
    return guarded(area, Object.keys, [])
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length))
      .sort();
  },
};
