// A child often taps twice. If the first tap has opened or closed a panel, the second would land on
// something that she has not seen yet.
import { subjectOnTop } from './page.js';

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/**
 * @param {HTMLElement} root
 * @returns {(event: Event) => boolean} Whether an event belongs to such a second tap.
 */
export function watchForDoubleTaps(root) {
  let last = { time: -Infinity, x: 0, y: 0, subject: subjectOnTop(root) };
  let isStray = false;
  /** @param {Event} event */
  const isSoon = (event) => event.timeStamp - last.time < DOUBLE_TAP_MS;
  /** @param {PointerEvent} event */
  const notice = (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const subject = subjectOnTop(root);
    const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    isStray = isSoon(event) && isNear && subject !== last.subject;
    last = { time, x, y, subject };
  };
  window.addEventListener('pointerdown', notice, { capture: true });
  return (event) => isStray && isSoon(event);
}
