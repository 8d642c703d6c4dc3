import { element, sprite } from '../common/dom.js';

/** @import { Child } from '../common/dom.js' */
/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} title
 * @property {Child[]} columns
 * @property {{id: string, cells: Child[]}[]} rows The first cell names the row.
 */

/**
 * A chart's figures, folded away until asked for.
 * @param {import('../common/words.js').Words} words
 * @param {Table} table
 */
export function foldedTable(words, { id, title, columns, rows }) {
  const headings = columns.map((column) => element('th', { scope: 'col' }, column));
  const lines = rows.map((row) => {
    const [name, ...figures] = row.cells;
    const cells = figures.map((figure) => element('td', {}, figure));
    return element('tr', { 'data-row': row.id }, element('th', { scope: 'row' }, name), ...cells);
  });
  const table = element(
    'table',
    { id },
    element('caption', { class: 'unseen' }, title),
    element('thead', {}, element('tr', {}, ...headings)),
    element('tbody', {}, ...lines),
  );
  const label = words.say('table.of', { title });
  return element(
    'details',
    {},
    element('summary', { 'aria-label': label }, sprite('table'), words.say('table')),
    // A keyboard can scroll only what it can focus.
    element('div', { class: 'scroller', role: 'group', 'aria-label': title, tabindex: 0 }, table),
  );
}
