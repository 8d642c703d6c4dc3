// What the page says in place of figures, and below them.
import { box, element, sprite } from '../common/dom.js';
import { GAME_ADDRESS } from '../common/frame.js';

/** @import { Words } from '../common/words.js' */

/**
 * @param {string} icon
 * @param {string} label
 */
function buttonFace(icon, label) {
  return [element('span', { class: 'badge' }, sprite(icon)), label];
}

/**
 * @param {Words} words
 * @param {string} key
 */
export function playLink(words, key) {
  const link = { class: 'button go', href: GAME_ADDRESS };
  return element('a', link, ...buttonFace('play', words.say(key)));
}

/**
 * @param {Words} words
 * @param {string} key
 * @param {Element} picture
 * @param {Element} action
 */
function notice(words, key, picture, action) {
  const title = element('h2', {}, words.say(key));
  const note = element('p', { class: 'note' }, words.say(`${key}.note`));
  return element('section', { class: 'panel notice' }, picture, title, note, action);
}

/** @param {Words} words */
export function loading(words) {
  const line = { class: 'note loading', role: 'status' };
  return element('p', line, sprite('loading'), words.say('loading'));
}

/** @param {Words} words */
export function invitation(words) {
  const figures = ['left', 'site', 'right'].map((part) => sprite(`empty.${part}`, part));
  return notice(words, 'empty', box('meadow', ...figures), playLink(words, 'empty.start'));
}

/** @param {Words} words */
export function noServer(words) {
  return notice(words, 'no_server', sprite('no_server', 'picture'), playLink(words, 'play'));
}

/**
 * @param {Words} words
 * @param {() => void} tryAgain
 */
export function failure(words, tryAgain) {
  const face = buttonFace('failed.again', words.say('failed.again'));
  const button = element('button', { class: 'button go' }, ...face);
  button.addEventListener('click', tryAgain);
  const panel = notice(words, 'failed', sprite('failed', 'picture'), button);
  return element('div', { role: 'alert' }, panel);
}

/** @param {Words} words */
export function whatIsCounted(words) {
  return element('p', { id: 'counted', class: 'note counted' }, words.say('counted'));
}
