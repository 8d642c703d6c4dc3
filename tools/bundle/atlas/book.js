// The contents of /book: the chapters of data/book, with the figures and the tables of the atlas.
import { join } from 'node:path';

import { readJson } from './atlas.js';

/** @import { Chapter, Row, Section, Thing } from '../../../client/pages/common/atlas.js' */
/** @import { Box, Chart, Lexicon } from './atlas.js' */
/**
 * @typedef {object} ChapterPlan
 * @property {string} id
 * @property {string} sprite
 * @property {{id: string, sprites: string[], paragraphs: number, is_spoiler?: boolean}[]} sections
 * @property {{id: string, is_spoiler?: boolean}[]} [tables]
 */

/** These places have one file of rules, which a path therefore does not name. */
const WITH_ONE_FILE = ['village', 'coast'];
/** A longer list of where something comes from helps nobody. */
const MOST_SOURCES = 6;

/**
 * @param {string} dataDir
 * @param {string} path Such as "coast.nodes.palm.level". A list's entries go by their ids.
 */
function figureAt(dataDir, path) {
  const [place, ...steps] = path.split('.');
  const file = WITH_ONE_FILE.includes(place) ? 'rules' : steps.shift();
  let value = readJson(join(dataDir, place, `${file}.json`));
  for (const step of steps) {
    value = Array.isArray(value) ? value.find(({ id }) => id === step) : value?.[step];
  }
  if (typeof value !== 'number') {
    throw new Error(`The book asks for ${path}, which is no figure of the data.`);
  }
  return String(value);
}

/**
 * @param {Chart} chart
 * @param {Box} box
 * @param {Lexicon} lexicon
 * @param {string[]} spoilers The tables whose things it must not name.
 * @returns {Row}
 */
function rowOf(chart, box, lexicon, spoilers) {
  /**
   * The things at the other end of its arrows, as far as they have a name for players.
   * @param {'from' | 'to'} end
   * @param {string[]} links
   * @returns {Thing[]}
   */
  function thingsAt(end, links) {
    const ownEnd = end === 'from' ? 'to' : 'from';
    return chart.arrows
      .filter((arrow) => arrow[ownEnd] === box.id && links.includes(arrow.link))
      .flatMap((arrow) =>
        chart.boxes
          .filter((other) => other.id === arrow[end] && other.look.words)
          .filter((other) => !spoilers.includes(other.table))
          .map((other) => ({
            sprite: other.look.sprite,
            name: lexicon.nameOf(other),
            amount: arrow.amount,
          })),
      );
  }
  const name = lexicon.nameOf(box);
  // What is named after the thing that it makes is a recipe.
  const sources = thingsAt('from', ['gives']).map((source) =>
    source.name === name && source.sprite === box.look.sprite
      ? lexicon.say('atlas.crafting')
      : source.name,
  );
  const isGood = box.kind === 'good';
  return {
    sprite: box.look.sprite || (thingsAt('to', ['gives'])[0]?.sprite ?? ''),
    name,
    amount: '',
    about: box.about && lexicon.say(box.about, box.figures[0]?.value),
    takes: isGood ? [] : thingsAt('from', ['costs', 'needs']),
    gives: isGood
      ? []
      : thingsAt('to', ['gives']).filter((made) => made.name !== name || made.amount !== '1'),
    from: [...new Set(sources)].slice(0, MOST_SOURCES),
    figures: box.about ? [] : lexicon.figuresOf(box),
  };
}

/**
 * A place may have several scenarios, and what they share is listed once.
 * @param {Chart[]} charts
 * @param {string} table
 * @param {Lexicon} lexicon
 * @param {string[]} spoilers
 */
function rowsOf(charts, table, lexicon, spoilers) {
  const listed = new Set();
  return charts.flatMap((chart) =>
    chart.boxes
      .filter((box) => box.table && !listed.has(box.id) && listed.add(box.id))
      .filter((box) => box.table === table)
      .map((box) => {
        const row = rowOf(chart, box, lexicon, spoilers);
        const elsewhere = chart === charts[0] ? [] : [lexicon.say(`scenario.${chart.scenario}`)];
        return { ...row, figures: [...elsewhere, ...row.figures] };
      }),
  );
}

/**
 * @param {string} dataDir
 * @param {ChapterPlan} plan
 * @param {Chart[]} charts Those of its place.
 * @param {Lexicon} lexicon
 * @returns {Chapter}
 */
function chapterOf(dataDir, plan, charts, lexicon) {
  const prose = readJson(join(dataDir, 'book', `${lexicon.language}.json`));
  /** @param {string} key */
  const say = (key) => {
    if (!(`${plan.id}.${key}` in prose)) {
      throw new Error(`The book lacks ${plan.id}.${key} in ${lexicon.language}.`);
    }
    return String(prose[`${plan.id}.${key}`]).replace(/{(.+?)}/g, (_, path) =>
      figureAt(dataDir, path),
    );
  };
  /** @type {Section[]} */
  const sections = plan.sections.map(({ id, sprites, paragraphs, is_spoiler = false }) => ({
    id,
    title: say(`${id}.title`),
    isSpoiler: is_spoiler,
    sprites,
    paragraphs: Array.from({ length: paragraphs }, (_, index) => say(`${id}.${index + 1}`)),
    rows: [],
  }));
  const tables = plan.tables ?? [];
  const spoilers = tables.filter((table) => table.is_spoiler).map(({ id }) => id);
  for (const box of charts.flatMap(({ boxes }) => boxes)) {
    if (box.table && !tables.some(({ id }) => id === box.table)) {
      throw new Error(`The chapter ${plan.id} has no table ${box.table} for ${box.id}.`);
    }
  }
  for (const { id, is_spoiler = false } of tables) {
    const title = lexicon.say(`atlas.table.${id}`);
    const rows = rowsOf(charts, id, lexicon, is_spoiler ? [] : spoilers);
    sections.push({
      id: `all-${id}`,
      title,
      isSpoiler: is_spoiler,
      sprites: [],
      paragraphs: [],
      rows,
    });
  }
  return { id: plan.id, sprite: plan.sprite, title: say('title'), lead: say('lead'), sections };
}

/**
 * @param {string} dataDir
 * @param {Chart[]} charts
 * @param {Lexicon[]} lexicons
 */
export function bookContents(dataDir, charts, lexicons) {
  /** @type {ChapterPlan[]} */
  const plans = readJson(join(dataDir, 'book/chapters.json'));
  const editions = lexicons.map((lexicon) =>
    plans.map((plan) => {
      const ofPlace = charts.filter(({ place }) => place === plan.id);
      return chapterOf(dataDir, plan, ofPlace, lexicon);
    }),
  );
  const sections = editions[0].flatMap((chapter) => chapter.sections);
  const things = sections
    .flatMap(({ rows }) => rows)
    .flatMap((row) => [row, ...row.takes, ...row.gives]);
  return {
    contents: Object.fromEntries(
      lexicons.map(({ language }, index) => [language, editions[index]]),
    ),
    sprites: [
      ...[...plans, ...things].map(({ sprite }) => sprite),
      ...sections.flatMap(({ sprites }) => sprites),
    ],
  };
}
