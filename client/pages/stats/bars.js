import { box, element, sprite } from '../common/dom.js';
import { hideTipOnLeaving, showTip } from './tip.js';

/**
 * @typedef {object} Bar
 * @property {string} sprite
 * @property {string} label
 * @property {number} length From 0 to 1.
 * @property {import('../common/dom.js').Child} figure
 * @property {string} [aside] Stands beside the figure where there is room.
 * @property {string[]} details
 */

/** @param {Bar} bar */
function row({ sprite: picture, label, length, figure, aside, details }) {
  const fill = box(length > 0 ? 'fill' : 'fill none');
  fill.style.width = `${length * 100}%`;
  const item = element(
    'li',
    { class: 'bar', tabindex: 0 },
    sprite(picture),
    box('bar-label', label),
    box('bar-figure', figure),
    box('track', fill),
  );
  if (aside) {
    item.append(box('bar-aside note', aside));
  }

  function tell() {
    const { top, bottom } = item.getBoundingClientRect();
    const anchor = { x: fill.getBoundingClientRect().right, top, bottom };
    showTip(anchor, label, details, () => item.removeAttribute('aria-describedby'));
    item.setAttribute('aria-describedby', 'tip');
  }
  item.addEventListener('focus', tell);
  item.addEventListener('click', tell);
  item.addEventListener('pointerenter', (event) => {
    // A finger that comes down may only want to scroll.
    if (event.pointerType !== 'touch') {
      tell();
    }
  });
  hideTipOnLeaving(item);
  return item;
}

/**
 * @param {string} id
 * @param {string} kind
 * @param {Bar[]} bars
 */
export function barChart(id, kind, bars) {
  return element('ul', { id, class: `bars ${kind}` }, ...bars.map(row));
}
