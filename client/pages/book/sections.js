// A chapter's sections: a few words with pictures, or a table.
import { box, element, sprite } from '../common/dom.js';

/** @import { Row, Section, Thing } from '../common/atlas.js' */
/** @import { Words } from '../common/words.js' */

/** @param {Thing} thing */
function thingChip({ sprite: picture, name, amount }) {
  const count = /^[\d–]+$/.test(amount) ? `×${amount}` : amount;
  return element('span', { class: 'thing' }, picture && sprite(picture), `${name}\u00a0${count}`);
}

/** @type {Record<string, (row: Row) => (Node | string)[]>} */
const COLUMNS = {
  takes: (row) => row.takes.map(thingChip),
  gives: (row) => row.gives.map(thingChip),
  from: (row) => (row.from.length > 0 ? [row.from.join(' · ')] : []),
  facts: (row) =>
    [row.about, ...row.figures]
      .filter(Boolean)
      .map((fact) => element('span', { class: 'fact' }, fact)),
};

/**
 * It has only the columns that some row fills.
 * @param {Words} words
 * @param {Row[]} rows
 */
function table(words, rows) {
  const columns = Object.keys(COLUMNS).filter((name) =>
    rows.some((row) => COLUMNS[name](row).length > 0),
  );
  const heads = ['name', ...columns].map((name) =>
    element('th', { scope: 'col' }, words.say(`column.${name}`)),
  );
  const lines = rows.map((row, index) => {
    const name = box('name', row.sprite && sprite(row.sprite), row.name);
    const cells = columns.map((column) =>
      element('td', { 'data-title': words.say(`column.${column}`) }, ...COLUMNS[column](row)),
    );
    return element('tr', { 'data-row': index }, element('th', { scope: 'row' }, name), ...cells);
  });
  return element(
    'table',
    {},
    element('thead', {}, element('tr', {}, ...heads)),
    element('tbody', {}, ...lines),
  );
}

/**
 * Spoilers are folded, and so are the tables, which are long.
 * @param {Words} words
 * @param {Section} section
 */
export function sectionView(words, { id, title, isSpoiler, sprites, paragraphs, rows }) {
  const heading = element('h3', {}, title);
  const pictures = box('pictures', ...sprites.map((name) => sprite(name, 'picture')));
  const text = box('prose', ...paragraphs.map((paragraph) => element('p', {}, paragraph)));
  const body = rows.length > 0 ? table(words, rows) : box('illustrated', pictures, text);
  const attributes = { class: 'panel', 'data-section': id };
  if (!isSpoiler && rows.length === 0) {
    return element('section', attributes, heading, body);
  }
  const warning = isSpoiler ? element('span', { class: 'spoiler' }, words.say('spoiler')) : '';
  return element(
    'details',
    attributes,
    element('summary', {}, sprite('fold'), heading, warning),
    body,
  );
}
