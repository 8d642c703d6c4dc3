import editions from 'built:book';
import strings from 'built:strings';

import { element, sprite } from '../common/dom.js';
import { showPage } from '../common/frame.js';
import { searchView } from './search.js';
import { sectionView } from './sections.js';

/** @import { Words } from '../common/words.js' */

/** The address names a chapter, and may go on to a section and a row, as in "#coast/all-tools/2". */
function wanted() {
  const [chapter, section, row] = location.hash.slice(1).split('/');
  return { chapter, section, row };
}

/** @param {Words} words */
function view(words) {
  const chapters = editions[words.language];
  const shown = chapters.find(({ id }) => id === wanted().chapter) ?? chapters[0];
  const links = chapters.map((chapter) =>
    element(
      'a',
      { href: `#${chapter.id}`, 'aria-current': chapter === shown },
      sprite(chapter.sprite),
      chapter.title,
    ),
  );
  return [
    searchView(words, chapters),
    element('nav', { class: 'chapters', 'aria-label': words.say('chapters') }, ...links),
    element(
      'header',
      { class: 'opening' },
      element('h2', { tabindex: -1 }, shown.title),
      element('p', {}, shown.lead),
    ),
    ...shown.sections.map((section) => sectionView(words, section)),
  ];
}

/**
 * @param {ParentNode} parent
 * @param {string} attribute
 * @param {string} value
 */
function childWith(parent, attribute, value) {
  return [...parent.querySelectorAll(`[${attribute}]`)].find(
    (each) => each.getAttribute(attribute) === value,
  );
}

function goToWanted() {
  const section = childWith(document, 'data-section', wanted().section);
  if (section instanceof HTMLDetailsElement) {
    section.open = true;
  }
  const row = section && childWith(section, 'data-row', wanted().row);
  row?.classList.add('found');
  const target = row ?? section;
  if (target instanceof HTMLElement) {
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: row ? 'center' : 'start' });
  }
}

const showAgain = showPage(strings, view);
goToWanted();
window.addEventListener('hashchange', () => {
  showAgain();
  document.querySelector('h2')?.focus({ preventScroll: true });
  goToWanted();
});
// A link to where the reader already is changes no address, and must lead there all the same.
document.addEventListener('click', ({ target }) => {
  if (target instanceof Element && target.closest('a')?.hash === location.hash) {
    goToWanted();
  }
});
