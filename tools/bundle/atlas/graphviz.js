// Has Graphviz say where boxes and arrows go. The page draws them itself.
import { execFileSync } from 'node:child_process';

/** @import { Layout } from '../../../client/pages/common/atlas.js' */
/**
 * @typedef {object} Graph
 * @property {'columns' | 'web'} arrangement
 * @property {{index: number, width: number}[]} boxes
 * @property {{index: number, from: number, to: number, label: string}[]} arrows
 */

const POINTS_PER_INCH = 72;
/** As in client/pages/map/drawing.js. */
const BOX_HEIGHT = 48;
const MOST_OUTPUT_BYTES = 200e6;
/** Columns from left to right suit a few boxes, and would stretch a whole place to a thin thread. */
const ARRANGEMENTS = {
  columns: 'layout=dot; rankdir=LR; nodesep=0.14; ranksep=0.6;',
  web: 'layout=neato; overlap=prism; overlap_scaling=0.5; sep="+14"; splines=line; pack=16;',
};
const STYLE = `node [shape=box, fixedsize=true, label="", height=${BOX_HEIGHT / POINTS_PER_INCH}];
  edge [arrowhead=none, fontsize=16];`;

/** @param {Graph} graph */
function inDotLanguage({ arrangement, boxes, arrows }) {
  const nodes = boxes.map(({ index, width }) => `${index} [width=${width / POINTS_PER_INCH}];`);
  const edges = arrows.map(({ index, from, to, label }) => {
    const labelling = label && `, label=${JSON.stringify(label)}`;
    return `${from} -> ${to} [id=${index}${labelling}];`;
  });
  return `digraph {${ARRANGEMENTS[arrangement]}${STYLE}${nodes.join('')}${edges.join('')}}\n`;
}

/**
 * @param {{bb: string, objects: Record<string, string>[], edges?: Record<string, string>[]}} result
 * @returns {Layout}
 */
function layoutOf({ bb, objects, edges = [] }) {
  const [, , width, height] = bb.split(',').map(Number);
  /**
   * Graphviz counts upwards.
   * @param {string} text
   * @returns {[number, number]}
   */
  const point = (text) => {
    const [x, y] = text.split(',').map(Number);
    return [Math.round(x), Math.round(height - y)];
  };
  return {
    size: [Math.ceil(width), Math.ceil(height)],
    boxes: objects.map((node) => {
      const boxWidth = Math.round(Number(node.width) * POINTS_PER_INCH);
      return [Number(node.name), ...point(node.pos), boxWidth];
    }),
    arrows: edges.map(({ id, pos, lp }) => {
      const [start, ...curves] = pos.split(' ').map(point);
      const path = `M${start}C${curves.join(' ')}`;
      return lp ? [Number(id), path, ...point(lp)] : [Number(id), path];
    }),
  };
}

/**
 * One run of `dot` for all of them, since starting it takes longer than a small graph.
 * @param {Graph[]} graphs
 */
export function layOut(graphs) {
  const output = execFileSync('dot', ['-Tjson0'], {
    input: graphs.map(inDotLanguage).join(''),
    encoding: 'utf8',
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  return JSON.parse(`[${output.replace(/^}\n{/gm, '},{')}]`).map(layoutOf);
}
