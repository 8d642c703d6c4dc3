// An SVG sheet of symbols. The page shows them with <use>, and the painter gets them as plain data.

/**
 * @param {SVGSymbolElement} symbol
 * @returns {import('./painting/painter.js').Box}
 */
export function boxOf(symbol) {
  const { x, y, width, height } = symbol.viewBox.baseVal;
  return [x, y, width, height];
}

/**
 * @param {Element} element
 * @returns {import('./painting/display-list.js').Transform[]}
 */
function transformsOf(element) {
  const list = /** @type {SVGGraphicsElement} */ (element).transform.baseVal;
  return Array.from({ length: list.numberOfItems }, (_, index) => {
    const { a, b, c, d, e, f } = list.getItem(index).matrix;
    return [a, b, c, d, e, f];
  });
}

/**
 * @param {Element} parent
 * @returns {import('./painting/shapes.js').Shape[]}
 */
export function shapesOf(parent) {
  return [...parent.children].map((element) => ({
    tag: element.tagName,
    attributes: Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    transforms: transformsOf(element),
    children: shapesOf(element),
  }));
}

/**
 * Using a symbol fits it into a box. Using this group keeps its own origin and size instead.
 * @param {SVGSymbolElement} symbol
 */
function groupShapes(symbol) {
  const group = symbol.ownerDocument.createElementNS(symbol.namespaceURI, 'g');
  group.id = `${symbol.id}.shapes`;
  group.append(...symbol.childNodes);
  symbol.append(group);
}

/** @param {URL} address */
export async function loadSheet(address) {
  const response = await fetch(address);
  const sheet = new DOMParser().parseFromString(await response.text(), 'image/svg+xml');
  const symbols = [...sheet.querySelectorAll('symbol')];
  // Some hosts and networks answer with a page of their own, and call that a success.
  if (!response.ok || symbols.length === 0) {
    throw new Error(`The art did not load (${response.status}).`);
  }
  symbols.forEach(groupShapes);
  return symbols;
}
