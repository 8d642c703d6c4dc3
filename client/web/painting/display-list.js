// Reads the display lists of client/draw/canvas.hpp.

/** @typedef {Float32Array} DisplayList */
/** @typedef {[a: number, b: number, c: number, d: number, x: number, y: number]} Transform */
/** @typedef {[x: number, y: number]} Shift How far a list is slid, in its own pixels. */
/**
 * @typedef {object} Reader
 * @property {(coordinates: Float32Array) => void} [outline] The x and y of each point.
 * @property {(rgb: number, alpha: number) => void} [fill]
 * @property {(rgb: number, alpha: number, width: number) => void} [stroke]
 * @property {() => void} [clip]
 * @property {() => void} [unclip]
 * @property {(shift: Shift) => void} slide For all that follows.
 * @property {(sprite: number, transform: Transform, alpha: number) => void} sprite
 */

/** @type {DisplayList} */
export const EMPTY = new Float32Array();

/** @type {Shift} */
export const NO_SHIFT = [0, 0];

const Op = { outline: 0, fill: 1, stroke: 2, clip: 3, unclip: 4, sprite: 5, pin: 6, unpin: 7 };

/**
 * Tells the reader of each op in turn.
 * @param {DisplayList} numbers
 * @param {Shift} shift
 * @param {Reader} reader
 */
export function read(numbers, shift, reader) {
  reader.slide(shift);
  let position = 0;
  const next = () => numbers[position++];
  while (position < numbers.length) {
    const op = next();
    if (op === Op.outline) {
      const count = 2 * next();
      reader.outline?.(numbers.subarray(position, position + count));
      position += count;
    } else if (op === Op.fill) {
      const [rgb, alpha] = [next(), next()];
      reader.fill?.(rgb, alpha);
    } else if (op === Op.stroke) {
      const [rgb, alpha, width] = [next(), next(), next()];
      reader.stroke?.(rgb, alpha, width);
    } else if (op === Op.clip) {
      reader.clip?.();
    } else if (op === Op.unclip) {
      reader.unclip?.();
    } else if (op === Op.pin || op === Op.unpin) {
      reader.slide(op === Op.pin ? NO_SHIFT : shift);
    } else {
      reader.sprite(next(), [next(), next(), next(), next(), next(), next()], next());
    }
  }
}

/**
 * @param {DisplayList} list
 * @param {string[]} names Of the sprites, by number.
 * @param {Shift} shift
 */
export function placedSprites(list, names, shift) {
  /** @type {{name: string, x: number, y: number, scale: number, turn: number}[]} */
  const placed = [];
  let [left, top] = NO_SHIFT;
  read(list, shift, {
    slide: (by) => ([left, top] = by),
    sprite(sprite, [, , c, d, x, y]) {
      const turn = (Math.atan2(-c, d) * 180) / Math.PI;
      placed.push({ name: names[sprite], x: left + x, y: top + y, scale: Math.hypot(c, d), turn });
    },
  });
  return placed;
}
