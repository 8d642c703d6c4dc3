// The one bubble that gives a chart's details to a mouse, a finger or a keyboard.
import { element } from '../common/dom.js';

/** @typedef {{x: number, top: number, bottom: number}} Anchor In the window's coordinates. */

const GAP_PX = 10;

const tip = element('div', { id: 'tip', role: 'tooltip', hidden: '' });
let whenHidden = () => {};

function hideTip() {
  tip.hidden = true;
  whenHidden();
  whenHidden = () => {};
}

/**
 * Above the anchor, where no hand covers it, unless there is no room.
 * @param {Anchor} anchor
 * @param {string} title
 * @param {import('../common/dom.js').Child[]} lines
 * @param {() => void} onHide
 */
export function showTip(anchor, title, lines, onHide) {
  hideTip();
  whenHidden = onHide;
  const paragraphs = lines.map((line) => element('p', {}, line));
  tip.replaceChildren(element('strong', {}, title), ...paragraphs);
  tip.hidden = false;
  const main = /** @type {HTMLElement} */ (document.querySelector('main'));
  main.append(tip);

  const origin = main.getBoundingClientRect();
  const rightmost = origin.width - tip.offsetWidth - GAP_PX;
  const left = Math.max(GAP_PX, Math.min(anchor.x - tip.offsetWidth / 2, rightmost));
  const above = anchor.top - tip.offsetHeight - GAP_PX;
  const top = above >= 0 ? above : anchor.bottom + GAP_PX;
  tip.style.left = `${left}px`;
  tip.style.top = `${top - origin.top}px`;
}

/**
 * A lifted finger leaves the tip, so that it can be read.
 * @param {HTMLElement} target
 */
export function hideTipOnLeaving(target) {
  target.addEventListener('blur', hideTip);
  target.addEventListener('pointercancel', hideTip);
  target.addEventListener('pointerleave', (event) => {
    if (event.pointerType !== 'touch') {
      hideTip();
    }
  });
}

document.addEventListener('pointerdown', hideTip, { capture: true });
document.addEventListener('keydown', (event) => {
  if (event.key === 'Escape') {
    hideTip();
  }
});
// It would point at the wrong place, and could widen the page.
window.addEventListener('resize', hideTip);
