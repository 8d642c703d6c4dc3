// A Painter in a worker, which takes its calls from ThreadedPainter.
import { Painter } from './painter.js';

/** @type {Painter} */
let painter;
/** @type {Parameters<Painter['paint']> | null} */
let waitingFrame = null;

function paintWaitingFrame() {
  const frame = waitingFrame;
  waitingFrame = null;
  if (frame) {
    painter.paint(...frame);
  }
}

/** @type {Record<string, (...values: any) => void>} */
const calls = {
  start: (canvas) => (painter = new Painter(canvas, () => new OffscreenCanvas(0, 0))),
  learn: (sprite, box, shapes) => painter.learn(sprite, box, shapes),
  keepAsSprite: (sprite, box, list) => painter.keepAsSprite(sprite, box, list),
  forgetCache: () => painter.forgetCache(),
  // If frames come faster than they can be painted, only the newest is.
  paint(list, screen) {
    if (!waitingFrame) {
      requestAnimationFrame(paintWaitingFrame);
    }
    waitingFrame = [list, screen];
  },
};

self.addEventListener('message', ({ data: [name, ...values] }) => calls[name](...values));
