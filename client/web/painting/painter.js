// Replays display lists on a 2D canvas. It needs no page, so it can run in a thread of its own.
import { NO_SHIFT, read } from './display-list.js';
import { paintShapes } from './shapes.js';
import { SpriteCache } from './sprite-cache.js';

/** @typedef {import('./display-list.js').DisplayList} DisplayList */
/** @typedef {import('./display-list.js').Shift} Shift */
/** @typedef {HTMLCanvasElement | OffscreenCanvas} Canvas */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context */
/** @typedef {[x: number, y: number, width: number, height: number]} Box */
/** @typedef {{box: Box, paint: (context: Context) => void}} Drawing */
/** @typedef {{width: number, height: number, ratio: number}} Screen In device pixels. */

/** @param {number} rgb */
function cssColour(rgb) {
  return `#${rgb.toString(16).padStart(6, '0')}`;
}

export class Painter {
  #context;
  #cache;
  /** @type {Map<number, Drawing>} */
  #drawings = new Map();

  /**
   * @param {Canvas} canvas
   * @param {() => Canvas} makeCanvas
   */
  constructor(canvas, makeCanvas) {
    this.#context = /** @type {Context} */ (canvas.getContext('2d', { alpha: false }));
    this.#cache = new SpriteCache(makeCanvas);
  }

  /**
   * @param {number} sprite
   * @param {Box} box
   * @param {import('./shapes.js').Shape[]} shapes
   */
  learn(sprite, box, shapes) {
    this.#drawings.set(sprite, { box, paint: (context) => paintShapes(context, shapes) });
  }

  /**
   * @param {number} sprite
   * @param {Box} box
   * @param {DisplayList} list
   */
  keepAsSprite(sprite, box, list) {
    this.#cache.forget(sprite);
    this.#drawings.set(sprite, { box, paint: (context) => this.#replay(context, list, NO_SHIFT) });
  }

  /**
   * @param {DisplayList} list
   * @param {Screen} screen
   * @param {Shift} [shift]
   */
  paint(list, { width, height, ratio }, shift = NO_SHIFT) {
    const { canvas } = this.#context;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    this.#context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.#cache.beginFrame(ratio);
    this.#replay(this.#context, list, shift);
    this.#cache.trim();
  }

  forgetCache() {
    this.#cache.forget();
  }

  /**
   * @param {Context} context Its transform only scales and shifts.
   * @param {DisplayList} list
   * @param {Shift} shift
   */
  #replay(context, list, shift) {
    const { a: zoom, e: originX, f: originY } = context.getTransform();
    let [left, top] = [originX, originY];
    let shape = new Path2D();
    const takeShape = () => {
      const taken = shape;
      shape = new Path2D();
      // Sprites, which mostly follow each other, leave their transform behind.
      context.setTransform(zoom, 0, 0, zoom, left, top);
      return taken;
    };
    context.lineCap = context.lineJoin = 'round';

    read(list, shift, {
      slide([x, y]) {
        [left, top] = [originX + zoom * x, originY + zoom * y];
      },
      outline(coordinates) {
        shape.moveTo(coordinates[0], coordinates[1]);
        for (let index = 0; index < coordinates.length; index += 2) {
          shape.lineTo(coordinates[index], coordinates[index + 1]);
        }
      },
      fill(rgb, alpha) {
        context.fillStyle = cssColour(rgb);
        context.globalAlpha = alpha;
        context.fill(takeShape(), 'evenodd');
      },
      stroke(rgb, alpha, width) {
        context.strokeStyle = cssColour(rgb);
        context.globalAlpha = alpha;
        context.lineWidth = width;
        context.stroke(takeShape());
      },
      clip() {
        context.save();
        context.clip(takeShape());
      },
      unclip: () => context.restore(),
      sprite: (sprite, [a, b, c, d, x, y], alpha) => {
        // A save may name an ornament that this release has no picture of, and is still played.
        const drawing = this.#drawings.get(sprite);
        if (drawing) {
          context.globalAlpha = alpha;
          context.setTransform(
            zoom * a,
            zoom * b,
            zoom * c,
            zoom * d,
            left + zoom * x,
            top + zoom * y,
          );
          this.#cache.draw(context, sprite, drawing, zoom * Math.hypot(c, d));
        }
      },
    });
  }
}
