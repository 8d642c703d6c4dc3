// One of the layouts that Graphviz has made, as a picture whose boxes are links.
import { shape } from '../common/dom.js';

/** @import { Layout, MapChart } from '../common/atlas.js' */

/** As in tools/bundle/atlas/graphviz.js. */
const BOX_HEIGHT = 48;
const PICTURE_SIZE = 34;
const INSET = 8;
const MARGIN = 12;
const CORNERS = /** @type {Record<string, number>} */ ({
  good: 24,
  state: 24,
  creature: 24,
  role: 24,
});
const USUAL_CORNER = 8;

/**
 * @param {MapChart} chart
 * @param {string} boxId Empty for the whole chart.
 */
export function addressOf(chart, boxId = '') {
  return `#${chart.scenario}${boxId && `/${encodeURIComponent(boxId)}`}`;
}

/**
 * @param {MapChart} chart
 * @param {Layout['boxes'][number]} placed
 * @param {{language: string, picked: number}} view
 */
function boxLink(chart, [index, x, y, width], { language, picked }) {
  const { id, kind, sprite, names } = chart.boxes[index];
  const left = x - width / 2;
  const link = shape('a', { href: addressOf(chart, id), class: 'box', 'data-kind': kind });
  const rx = CORNERS[kind] ?? USUAL_CORNER;
  link.append(shape('rect', { x: left, y: y - BOX_HEIGHT / 2, width, height: BOX_HEIGHT, rx }));
  if (sprite) {
    const size = { width: PICTURE_SIZE, height: PICTURE_SIZE };
    const corner = { x: left + INSET, y: y - PICTURE_SIZE / 2 };
    link.append(shape('use', { href: `#sprite.${sprite}`, ...corner, ...size }));
  }
  link.append(shape('text', { x: x + (sprite ? PICTURE_SIZE / 2 : 0), y }, names[language]));
  if (index === picked) {
    link.setAttribute('aria-current', 'true');
  }
  return link;
}

/**
 * @param {MapChart} chart
 * @param {Layout['arrows'][number]} placed
 */
function arrowShapes(chart, [index, d, x, y]) {
  const { link, amount } = chart.arrows[index];
  const line = shape('path', { d, class: `arrow ${link}`, 'marker-end': 'url(#head)' });
  return x === undefined || y === undefined
    ? [line]
    : [line, shape('text', { x, y, class: 'amount' }, amount)];
}

/**
 * @param {MapChart} chart
 * @param {{language: string, picked: number, zoom: number}} view With -1, nothing is picked.
 */
export function drawing(chart, view) {
  const { size, boxes, arrows } = chart.closeUps[view.picked] ?? chart.overview;
  const [width, height] = size.map((side) => side + 2 * MARGIN);
  const head = shape(
    'marker',
    { id: 'head', viewBox: '0 -4 8 8', refX: 7, markerWidth: 6, markerHeight: 6, orient: 'auto' },
    shape('path', { d: 'M0-4 8 0 0 4z' }),
  );
  return shape(
    'svg',
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      width: width * view.zoom,
      height: height * view.zoom,
    },
    head,
    ...arrows.flatMap((placed) => arrowShapes(chart, placed)),
    ...boxes.map((placed) => boxLink(chart, placed, view)),
  );
}
