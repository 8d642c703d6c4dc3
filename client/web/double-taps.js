// A child often taps twice. If the first tap has opened or closed a panel, or put another action under
// the finger, the second would land on something that she has not seen yet.
import { subjectAt } from './details.js';
import { subjectOnTop } from './page.js';

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;
/** Whoever repeats an action taps more slowly, and goes on for a while after it has run out. */
const STEADY_TAP_MS = 800;

/**
 * @param {HTMLElement} root
 * @returns {(event: Event) => boolean} Whether an event belongs to such a second tap.
 */
export function watchForDoubleTaps(root) {
  let last = { time: -Infinity, x: 0, y: 0, panel: subjectOnTop(root), action: '' };
  let isStray = false;
  /** @param {Event} event */
  const isSoon = (event) => event.timeStamp - last.time < DOUBLE_TAP_MS;
  /** @param {PointerEvent} event */
  const notice = (event) => {
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const [panel, action] = [subjectOnTop(root), subjectAt(event.target)];
    const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    const hasRunOut =
      isNear && last.action !== '' && action !== last.action && time - last.time < STEADY_TAP_MS;
    isStray = hasRunOut || (isSoon(event) && isNear && panel !== last.panel);
    last = { time, x, y, panel, action: hasRunOut ? last.action : action };
  };
  window.addEventListener('pointerdown', notice, { capture: true });
  return (event) => isStray && isSoon(event);
}
