// A Painter in a worker, which takes its calls from ThreadedPainter.
import { Painter } from './painter.js';

/** @type {Painter} */
let painter;
/** @type {Parameters<Painter['paint']>} */
let newestFrame;
let isWaiting = false;

/**
 * If frames come faster than they can be painted, only the newest is.
 * @param {Parameters<Painter['paint']>} frame
 */
function paintSoon(...frame) {
  newestFrame = frame;
  if (!isWaiting) {
    isWaiting = true;
    requestAnimationFrame(() => {
      isWaiting = false;
      painter.paint(...newestFrame);
    });
  }
}

/** @type {Record<string, (...values: any) => void>} */
const calls = {
  start: (canvas) => (painter = new Painter(canvas, () => new OffscreenCanvas(0, 0))),
  learn: (sprite, box, shapes) => painter.learn(sprite, box, shapes),
  keepAsSprite: (sprite, box, list) => painter.keepAsSprite(sprite, box, list),
  forgetCache: () => painter.forgetCache(),
  paint: paintSoon,
  slide: (x, y) => paintSoon(newestFrame[0], newestFrame[1], [x, y]),
};

self.addEventListener('message', ({ data: [name, ...values] }) => calls[name](...values));
