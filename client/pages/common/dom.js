/** @typedef {Node | string} Child */

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/**
 * Strings become text, never markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {Child[]} children
 */
export function box(className, ...children) {
  return element('div', { class: className }, ...children);
}

/**
 * @param {string} name A key of the page's sprites.json.
 * @param {string} className
 */
export function sprite(name, className = 'icon') {
  const picture = document.createElementNS(SVG_NAMESPACE, 'svg');
  picture.setAttribute('class', className);
  picture.setAttribute('aria-hidden', 'true');
  const use = document.createElementNS(SVG_NAMESPACE, 'use');
  use.setAttribute('href', `#sprite.${name}`);
  picture.append(use);
  return picture;
}
