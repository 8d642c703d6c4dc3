// The page's side of the canvas: it hands the painter each display list, and the art that it names.
import { EMPTY, NO_SHIFT, placedSprites } from './painting/display-list.js';
import { Painter } from './painting/painter.js';
import { ThreadedPainter } from './painting/threaded-painter.js';
import { boxOf, shapesOf } from './sheet.js';

/** @typedef {import('./painting/display-list.js').DisplayList} DisplayList */

const MAX_PIXEL_RATIO = 2;

/**
 * A canvas in a worker is known to be as fast as one in the page only in Chromium. Safari 16.0 has
 * none, and elsewhere it may do without the GPU.
 * @param {HTMLCanvasElement} canvas
 */
function painterFor(canvas) {
  return navigator.userAgent.includes('Chrome/')
    ? new ThreadedPainter(canvas)
    : new Painter(canvas, () => document.createElement('canvas'));
}

export class Scene {
  /** Asking the canvas or the window in each frame would force a layout. */
  #screen = { width: 1, height: 1, ratio: 1 };
  #painter;
  /** @type {string[]} Of the sprites that the game has drawn, by number. */
  #names = [];
  /** @type {Map<string, SVGSymbolElement>} Art that the painter has not needed yet. */
  #unused = new Map();
  #shown = EMPTY;
  #shift = NO_SHIFT;
  /** How many frames have gone to the painter. */
  frames = 0;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#painter = painterFor(canvas);
  }

  get hasOwnThread() {
    return this.#painter instanceof ThreadedPainter;
  }

  /** @param {{width: number, height: number}} size In CSS pixels. */
  resize({ width, height }) {
    const ratio = Math.min(MAX_PIXEL_RATIO, window.devicePixelRatio);
    this.#screen = { width: Math.round(width * ratio), height: Math.round(height * ratio), ratio };
  }

  /** @param {SVGSymbolElement[]} symbols */
  addArt(symbols) {
    for (const symbol of symbols) {
      this.#unused.set(symbol.id, symbol);
    }
    const missed = this.#names.filter((name) => this.#unused.has(name));
    missed.forEach((name) => this.#supplyArt(name));
    // The ground may have been painted without them.
    if (missed.length > 0) {
      this.forgetCache();
    }
  }

  /** @param {string} name It gets the next number. */
  nameSprite(name) {
    this.#names.push(name);
    this.#supplyArt(name);
  }

  /**
   * @param {string} name
   * @param {import('./painting/painter.js').Box} box
   * @param {DisplayList} list
   */
  keepAsSprite(name, box, list) {
    this.#painter.keepAsSprite(this.#names.indexOf(name), box, list);
  }

  /** @param {DisplayList} list */
  paint(list) {
    this.#painter.paint(list, this.#screen);
    this.#shown = list;
    this.#shift = NO_SHIFT;
    this.frames++;
  }

  /**
   * Shows the last list once more, in another place. False if the painter works in this thread.
   * @param {import('./painting/display-list.js').Shift} shift
   */
  slide(shift) {
    if (!(this.#painter instanceof ThreadedPainter)) {
      return false;
    }
    this.#painter.slide(shift);
    this.#shift = shift;
    this.frames++;
    return true;
  }

  forgetCache() {
    this.#painter.forgetCache();
  }

  spritesOnScreen() {
    return placedSprites(this.#shown, this.#names, this.#shift);
  }

  /** @param {string} name */
  #supplyArt(name) {
    const symbol = this.#unused.get(name);
    if (symbol) {
      this.#unused.delete(name);
      this.#painter.learn(this.#names.indexOf(name), boxOf(symbol), shapesOf(symbol));
    }
  }
}
