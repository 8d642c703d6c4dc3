import threadAddress from 'built:painter.js';

/** @typedef {import('./painter.js').Painter} Painter */

/** Stands in for a Painter, which runs in thread.js and so leaves the page's thread to the game. */
export class ThreadedPainter {
  #thread = new Worker(new URL(threadAddress, import.meta.url));
  #hasFailed = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const offscreen = canvas.transferControlToOffscreen();
    this.#thread.addEventListener('error', () => (this.#hasFailed = true));
    this.#thread.postMessage(['start', offscreen], [offscreen]);
  }

  /** @param {Parameters<Painter['learn']>} values */
  learn(...values) {
    this.#thread.postMessage(['learn', ...values]);
  }

  /** @param {Parameters<Painter['keepAsSprite']>} values */
  keepAsSprite(...values) {
    this.#thread.postMessage(['keepAsSprite', ...values]);
  }

  /** @param {Parameters<Painter['paint']>} values */
  paint(...values) {
    if (this.#hasFailed) {
      throw new Error("The painter's thread did not load, or has failed.");
    }
    this.#thread.postMessage(['paint', ...values]);
  }

  /** @param {import('./display-list.js').Shift} shift */
  slide(shift) {
    this.#thread.postMessage(['slide', ...shift]);
  }

  forgetCache() {
    this.#thread.postMessage(['forgetCache']);
  }
}
