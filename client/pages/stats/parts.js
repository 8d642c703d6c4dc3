// Small pieces that several sections of the page share.
import { element } from '../common/dom.js';

/**
 * @param {'h2' | 'h3'} level
 * @param {string} title
 * @param {string} note
 */
export function heading(level, title, note) {
  return element('div', {}, element(level, {}, title), element('p', { class: 'note' }, note));
}

/**
 * A number that can also be read without knowing the language's way of writing it.
 * @param {string} name
 * @param {number} value
 * @param {string} text
 */
export function figure(name, value, text) {
  return element('data', { 'data-figure': name, value }, text);
}
