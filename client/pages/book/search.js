import MiniSearch from 'minisearch';

import { element, sprite } from '../common/dom.js';

/** @import { Chapter } from '../common/atlas.js' */
/** @import { Words } from '../common/words.js' */
/** @typedef {{id: string, title: string, text: string, where: string, picture: string, isSpoiler: boolean}} Entry */

const MOST_RESULTS = 12;
/** German joins its nouns, so the end of a word is looked for too, from this length on. */
const SHORTEST_ENDING = 4;

/**
 * Each section and each row. Its id is its address.
 * @param {Chapter[]} chapters
 * @returns {Entry[]}
 */
function entriesOf(chapters) {
  return chapters.flatMap((chapter) =>
    chapter.sections.flatMap(({ id, title, isSpoiler, sprites, paragraphs, rows }) => [
      {
        id: `#${chapter.id}/${id}`,
        title,
        text: paragraphs.join(' '),
        where: chapter.title,
        picture: sprites[0] ?? chapter.sprite,
        isSpoiler,
      },
      ...rows.map((row, index) => ({
        id: `#${chapter.id}/${id}/${index}`,
        title: row.name,
        text: [row.about, ...[...row.takes, ...row.gives].map(({ name }) => name)].join(' '),
        where: `${chapter.title} · ${title}`,
        picture: row.sprite || chapter.sprite,
        isSpoiler,
      })),
    ]),
  );
}

/** @param {string} term */
function plainSpelling(term) {
  return term.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
}

/** @param {string} term */
function withEndings(term) {
  const word = plainSpelling(term);
  const count = Math.max(1, word.length - SHORTEST_ENDING + 1);
  return Array.from({ length: count }, (_, start) => word.slice(start));
}

/**
 * A spoiler's own name is shown only to whoever has asked for it.
 * @param {Words} words
 * @param {Entry} entry
 * @param {boolean} isAskedFor
 */
function resultLink(words, { id, title, where, picture, isSpoiler }, isAskedFor) {
  const isHidden = isSpoiler && !isAskedFor;
  const link = element(
    'a',
    { href: id },
    sprite(isHidden ? 'hidden' : picture),
    element('span', {}, element('b', {}, isHidden ? words.say('hidden') : title), where),
    isSpoiler ? element('span', { class: 'spoiler' }, words.say('spoiler')) : '',
  );
  return element('li', {}, link);
}

/**
 * @param {Words} words
 * @param {Chapter[]} chapters
 */
export function searchView(words, chapters) {
  const entries = new Map(entriesOf(chapters).map((entry) => [entry.id, entry]));
  const index = new MiniSearch({
    fields: ['title', 'endings', 'text'],
    extractField: (entry, name) => entry[name === 'endings' ? 'title' : name],
    processTerm: (term, name) => (name === 'endings' ? withEndings(term) : plainSpelling(term)),
    searchOptions: {
      processTerm: plainSpelling,
      prefix: true,
      fuzzy: 0.15,
      combineWith: 'AND',
      boost: { title: 4, endings: 2 },
    },
  });
  const field = document.createElement('input');
  Object.assign(field, {
    type: 'search',
    placeholder: words.say('search'),
    ariaLabel: words.say('search'),
  });
  const status = element('p', { class: 'note', role: 'status' });
  const results = element('ul', { class: 'results' });

  field.addEventListener('input', () => {
    if (index.documentCount === 0) {
      index.addAll([...entries.values()]);
    }
    const found = index.search(field.value);
    const links = found.slice(0, MOST_RESULTS).map(({ id, match }) => {
      const isInTitle = Object.values(match).flat().includes('endings');
      return resultLink(words, /** @type {Entry} */ (entries.get(id)), isInTitle);
    });
    results.replaceChildren(...links);
    status.textContent =
      field.value.trim() &&
      (found.length > links.length
        ? words.say('found.some', { shown: links.length, n: found.length })
        : words.count('found', found.length));
  });
  return element('div', { class: 'search', role: 'search' }, field, status, results);
}
