// The section about every day: its charts, their span and their table.
import { box, element, sprite } from '../common/dom.js';
import { dayCharts } from './day-charts.js';
import { everyDay, MEASURES } from './report.js';
import { foldedTable } from './table.js';

/** @import { Words } from '../common/words.js' */
/** @import { Day, Report } from './report.js' */

const RECENT_DAYS = 30;

/**
 * @param {Words} words
 * @param {Day[]} days
 */
function daysTable(words, days) {
  const dates = words.dates({ dateStyle: 'medium' });
  const headings = MEASURES.map((measure) => {
    const name = element('span', {}, words.say(`measure.${measure}`));
    return box('measure', sprite(`measure.${measure}`), name);
  });
  const rows = days.map((day) => {
    const figures = MEASURES.map((measure) => words.number(day[measure]));
    return { id: day.date, cells: [dates.format(new Date(day.date)), ...figures] };
  });
  return foldedTable(words, {
    id: 'days-table',
    title: words.say('days'),
    columns: [words.say('column.date'), ...headings],
    rows: rows.reverse(),
  });
}

/**
 * Among hundreds of days, a finger cannot pick a single one.
 * @param {Words} words
 * @param {Day[]} days
 * @param {(days: Day[]) => void} show
 */
function spanSwitch(words, days, show) {
  const spans = [
    { label: words.say('days.all'), shown: days },
    { label: words.say('days.recent', { n: RECENT_DAYS }), shown: days.slice(-RECENT_DAYS) },
  ];
  const buttons = spans.map(({ label, shown }) => {
    const button = element('button', { 'aria-pressed': shown === days }, label);
    button.addEventListener('click', () => {
      for (const each of buttons) {
        each.setAttribute('aria-pressed', String(each === button));
      }
      show(shown);
    });
    return button;
  });
  const group = { class: 'spans', role: 'group', 'aria-label': words.say('days.span') };
  return element('div', group, ...buttons);
}

/**
 * @param {Words} words
 * @param {Report} report
 */
export function daysSection(words, report) {
  const days = everyDay(report);
  const charts = element('div', {}, dayCharts(words, days));
  const top = box('days-top', element('p', { class: 'note' }, words.say('days.note')));
  if (days.length > RECENT_DAYS) {
    top.append(spanSwitch(words, days, (shown) => charts.replaceChildren(dayCharts(words, shown))));
  }
  const panel = box('panel', top, charts, daysTable(words, days));
  return element('section', { class: 'chapter' }, element('h2', {}, words.say('days')), panel);
}
