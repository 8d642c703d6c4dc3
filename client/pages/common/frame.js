// What every page has: its title, the way back to the game and the choice of language.
import { storage } from '../../web/storage.js';
import { element, sprite } from './dom.js';
import { languageOf, Words } from './words.js';

/** @typedef {Record<string, import('./words.js').Strings>} StringsByLanguage */

export const GAME_ADDRESS = './';
/** The game keeps its choice under the same key: see client/app/app.cpp. */
const LANGUAGE_KEY = 'language';
const FALLBACK_LANGUAGE = 'en';

/** @param {string[]} spoken */
function startingLanguage(spoken) {
  const preferred = [storage.getItem('device', LANGUAGE_KEY) ?? '', ...navigator.languages];
  return preferred.map(languageOf).find((each) => spoken.includes(each)) ?? FALLBACK_LANGUAGE;
}

/**
 * Shows the page, and returns a way to show it anew.
 * @param {StringsByLanguage} strings
 * @param {(words: Words) => Node[]} view What stands below the title.
 */
export function showPage(strings, view) {
  const spoken = Object.keys(strings);
  let language = startingLanguage(spoken);

  const backLabel = element('span');
  const back = element('a', { class: 'pill back', href: GAME_ADDRESS }, sprite('back'), backLabel);
  const buttons = spoken.map((code) => {
    const button = element('button', { lang: code }, strings[code]['language.name']);
    button.addEventListener('click', () => {
      language = code;
      storage.setItem('device', LANGUAGE_KEY, code);
      show();
    });
    return button;
  });
  const languages = element('div', { class: 'pill languages', role: 'group' }, ...buttons);

  function show() {
    const words = new Words(language, strings[language]);
    document.documentElement.lang = language;
    document.title = words.say('title');
    backLabel.textContent = words.say('back');
    languages.setAttribute('aria-label', words.say('language'));
    for (const button of buttons) {
      button.setAttribute('aria-pressed', String(button.lang === language));
    }
    const title = element('h1', {}, words.say('title'));
    document.querySelector('main')?.replaceChildren(title, ...view(words));
  }

  document.querySelector('header')?.append(back, languages);
  show();
  return show;
}
