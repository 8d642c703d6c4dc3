// One place's funnel, days reached and deeds.
import { element } from '../common/dom.js';
import { barChart } from './bars.js';
import { figure, heading } from './parts.js';
import { startedIn } from './report.js';
import { foldedTable } from './table.js';

/** @import { Words } from '../common/words.js' */
/** @import { Place } from './report.js' */
/** @typedef {import('./bars.js').Bar & {id: string, cells: string[]}} Row A bar and its line of the table. */

/** @type {('resting' | 'active')[]} */
const GROUPS = ['resting', 'active'];
const NO_FIGURE = '–';

/**
 * @param {number} part
 * @param {number} whole
 */
function shareOf(part, whole) {
  return whole === 0 ? 0 : part / whole;
}

/**
 * @param {Words} words
 * @param {Place} place
 * @returns {Row[]}
 */
function funnelRows(words, place) {
  const all = startedIn(place);
  return place.funnel.map(({ step, worlds }) => {
    const key = `${place.place}.step.${step}`;
    const length = shareOf(worlds, all);
    const share = words.percent(length);
    return {
      id: step,
      sprite: key,
      label: words.say(key),
      length,
      figure: figure(key, worlds, words.number(worlds)),
      aside: share,
      details: [words.count('funnel.detail', all, { worlds, share })],
      cells: [words.number(worlds), share],
    };
  });
}

/**
 * @param {Words} words
 * @param {Place} place
 * @returns {Row[]}
 */
function medianRows(words, place) {
  const longest = Math.max(...GROUPS.map((group) => place[group].median_days ?? 0));
  return GROUPS.map((group) => {
    const { worlds, median_days: n } = place[group];
    const key = `${place.place}.median.${group}`;
    const count = words.count(`medians.${group}.detail`, worlds);
    const median =
      n === null
        ? []
        : [words.say('medians.detail', { day: words.say(`${place.place}.day`, { n }) })];
    return {
      id: group,
      sprite: `medians.${group}`,
      label: words.say(`medians.${group}`),
      length: shareOf(n ?? 0, longest),
      figure:
        n === null ? words.say('medians.none') : figure(key, n, words.say('medians.day', { n })),
      details: [count, ...median],
      cells: [words.number(worlds), n === null ? NO_FIGURE : words.number(n)],
    };
  });
}

/**
 * @param {Words} words
 * @param {Place} place
 * @returns {Row[]}
 */
function deedRows(words, { place, deeds }) {
  const commonestFirst = [...deeds].sort((a, b) => b.count - a.count);
  const all = deeds.reduce((sum, { count }) => sum + count, 0);
  return commonestFirst.map(({ deed, count }) => {
    const key = `${place}.deed.${deed}`;
    const share = words.percent(shareOf(count, all));
    const detail =
      count === 0 ? words.say('deeds.never') : words.count('deeds.detail', count, { share });
    return {
      id: deed,
      sprite: key,
      label: words.say(key),
      length: shareOf(count, commonestFirst[0].count),
      figure: figure(key, count, words.number(count)),
      details: [detail],
      cells: [words.number(count), share],
    };
  });
}

/** A place has dozens of steps, so those that nobody has taken stand in the table alone. */
const CHARTS = [
  { kind: 'funnel', rowsOf: funnelRows, skipsNoughts: true, columns: ['step', 'worlds', 'share'] },
  { kind: 'medians', rowsOf: medianRows, columns: ['group', 'worlds', 'median'] },
  { kind: 'deeds', rowsOf: deedRows, columns: ['deed', 'times', 'share'] },
];

/**
 * @param {Words} words
 * @param {Place} place
 */
export function placeSection(words, place) {
  // Worlds that were brought in have deeds, but stay out of the other two.
  const charts = CHARTS.filter(({ kind }) => kind === 'deeds' || startedIn(place) > 0);
  const panels = charts.map(({ kind, rowsOf, skipsNoughts, columns }) => {
    const id = `${place.place}-${kind}`;
    const title = words.say(kind);
    const rows = rowsOf(words, place);
    const bars = skipsNoughts ? rows.filter(({ length }) => length > 0) : rows;
    const table = {
      id: `${id}-table`,
      title,
      columns: columns.map((column) => words.say(`column.${column}`)),
      rows: rows.map((row) => ({ id: row.id, cells: [row.label, ...row.cells] })),
    };
    return element(
      'section',
      { class: 'panel' },
      heading('h3', title, words.say(`${kind}.note`)),
      barChart(`${id}-chart`, kind, bars),
      foldedTable(words, table),
    );
  });
  const title = element('h2', {}, words.say(`${place.place}.title`));
  return element('section', { class: 'chapter', id: place.place }, title, ...panels);
}
