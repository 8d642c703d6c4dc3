// The figures of the last 7 days, and of all time.
import { element, sprite } from '../common/dom.js';
import { figure } from './parts.js';
import { MEASURES } from './report.js';

/** @import { Words } from '../common/words.js' */
/** @import { Report } from './report.js' */

/**
 * @param {Words} words
 * @param {string} name
 * @param {string} measure
 * @param {number} value
 */
function tile(words, name, measure, value) {
  return element(
    'li',
    { class: 'tile' },
    sprite(`measure.${measure}`),
    figure(name, value, words.number(value)),
    element('span', {}, words.count(`unit.${measure}`, value)),
  );
}

/**
 * @param {string} id
 * @param {string} title
 * @param {HTMLElement[]} tiles
 */
function tiledSection(id, title, tiles) {
  const list = element('ul', { id, class: 'tiles' }, ...tiles);
  return element('section', { class: 'chapter' }, element('h2', {}, title), list);
}

/**
 * @param {Words} words
 * @param {Report} report
 */
export function weekSection(words, { week }) {
  const tiles = MEASURES.map((measure) => tile(words, `week.${measure}`, measure, week[measure]));
  return tiledSection('week', words.say('week'), tiles);
}

/**
 * @param {Words} words
 * @param {Report} report
 */
export function allTimeSection(words, report) {
  return tiledSection('all-time', words.say('all_time'), [
    tile(words, 'started', 'started', report.started),
    tile(words, 'together', 'partnered', report.together),
    tile(words, 'worlds', 'stored', report.worlds),
  ]);
}
