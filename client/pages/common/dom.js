/** @typedef {Node | string} Child */
/** @typedef {Record<string, string | number | boolean>} Attributes */

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';

/**
 * Strings become text, never markup.
 * @template {Element} Made
 * @param {Made} made
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children.filter((child) => child !== ''));
  return made;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * The same for SVG.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes, ...children) {
  return filled(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/**
 * @param {string} className
 * @param {Child[]} children
 */
export function box(className, ...children) {
  return element('div', { class: className }, ...children);
}

/**
 * @param {string} name A key of the page's sprites.json, or a sprite that its contents name.
 * @param {string} className
 */
export function sprite(name, className = 'icon') {
  const use = shape('use', { href: `#sprite.${name}` });
  return shape('svg', { class: className, 'aria-hidden': true }, use);
}
