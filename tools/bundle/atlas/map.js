// The contents of /map.
import { layOut } from './graphviz.js';

/** @import { MapArrow, MapBox, MapChart } from '../../../client/pages/common/atlas.js' */
/** @import { Box, Chart, Lexicon } from './atlas.js' */
/** @import { Graph } from './graphviz.js' */

/** Enough for the page's font. Graphviz is not asked, because it may not have that font. */
const LETTER_WIDTH = 8.6;
const PADDING = 40;
const PICTURE_WIDTH = 34;
/** Others, such as a role, lead to so much that their arrows would hide the rest of the overview. */
const LEADERS = ['mission', 'minigame'];

/**
 * @template Value
 * @param {Lexicon[]} lexicons
 * @param {(lexicon: Lexicon) => Value} valueIn
 */
function byLanguage(lexicons, valueIn) {
  return Object.fromEntries(lexicons.map((lexicon) => [lexicon.language, valueIn(lexicon)]));
}

/**
 * An action goes by its type, which is what its code, the API and the logs call it.
 * @param {Box} box
 * @param {Lexicon} lexicon
 */
function labelOf(box, lexicon) {
  const bareId = box.id.slice(box.kind.length + 1);
  return ['action', 'source'].includes(box.kind) ? bareId : lexicon.nameOf(box) || bareId;
}

/** @param {MapBox} box */
function widthOf({ names, sprite }) {
  const letters = Math.max(...Object.values(names).map((name) => name.length));
  return Math.round(letters * LETTER_WIDTH) + PADDING + (sprite ? PICTURE_WIDTH : 0);
}

/**
 * @param {Chart} chart
 * @param {Lexicon[]} lexicons
 * @returns {MapChart}
 */
function mapOf(chart, lexicons) {
  const indexOf = new Map(chart.boxes.map(({ id }, index) => [id, index]));
  const boxes = chart.boxes.map((box) => ({
    id: box.id,
    kind: box.kind,
    sprite: box.look.sprite,
    names: byLanguage(lexicons, (lexicon) => labelOf(box, lexicon)),
    figures: byLanguage(lexicons, (lexicon) => lexicon.figuresOf(box)),
  }));
  /** @type {MapArrow[]} */
  const arrows = chart.arrows.map((arrow) => {
    const [from, to] = [indexOf.get(arrow.from), indexOf.get(arrow.to)];
    if (from === undefined || to === undefined) {
      throw new Error(`${chart.scenario} lacks a box for ${arrow.from} → ${arrow.to}.`);
    }
    return { ...arrow, from, to };
  });
  const edges = arrows.map(({ from, to, amount }, index) => ({ index, from, to, label: amount }));
  const nodes = boxes.map((box, index) => ({ index, width: widthOf(box) }));

  /** @param {number} index */
  const isInOverview = (index) => !chart.boxes[index].is_detail;
  /** @type {Graph} */
  const whole = {
    arrangement: 'web',
    boxes: nodes.filter(({ index }) => isInOverview(index)),
    arrows: edges
      .filter(({ from, to }) => isInOverview(from) && isInOverview(to))
      .filter(
        ({ index, from }) => arrows[index].link !== 'leads' || LEADERS.includes(boxes[from].kind),
      )
      .map((edge) => ({ ...edge, label: '' })),
  };
  /** @type {Graph[]} */
  const neighbourhoods = nodes.map(({ index: picked }) => {
    const near = edges.filter(({ from, to }) => from === picked || to === picked);
    const ends = new Set([picked, ...near.flatMap(({ from, to }) => [from, to])]);
    return {
      arrangement: 'columns',
      boxes: nodes.filter(({ index }) => ends.has(index)),
      arrows: near,
    };
  });
  const [overview, ...closeUps] = layOut([whole, ...neighbourhoods]);
  const names = byLanguage(lexicons, (lexicon) => lexicon.say(`scenario.${chart.scenario}`));
  return { scenario: chart.scenario, names, boxes, arrows, overview, closeUps };
}

/**
 * @param {Chart[]} charts
 * @param {Lexicon[]} lexicons
 */
export function mapContents(charts, lexicons) {
  const contents = charts.map((chart) => mapOf(chart, lexicons));
  const sprites = contents.flatMap(({ scenario, boxes }) => [
    `scenario-${scenario}`,
    ...boxes.map(({ sprite }) => sprite),
  ]);
  return { contents, sprites };
}
