import charts from 'built:map';
import strings from 'built:strings';

import { box, element, sprite } from '../common/dom.js';
import { showPage } from '../common/frame.js';
import { addressOf, drawing } from './drawing.js';

/** @import { MapChart } from '../common/atlas.js' */
/** @import { Words } from '../common/words.js' */

const KINDS = [
  'good',
  'creature',
  'state',
  'action',
  'building',
  'source',
  'role',
  'minigame',
  'mission',
];
const LINKS = ['costs', 'needs', 'takes', 'leads'];
const ZOOM = { least: 0.08, legible: 0.6, most: 1.5, step: 1.5 };
/** Of the window. The rest is margins. */
const SHEET_WIDTH_SHARE = 0.86;

/** The address says what is shown, as in "#coast/good:plank". */
function whatIsShown() {
  const [scenario, boxId = ''] = location.hash.slice(1).split('/');
  const chart = charts.find((each) => each.scenario === scenario) ?? charts[0];
  const picked = chart.boxes.findIndex(({ id }) => [id, encodeURIComponent(id)].includes(boxId));
  return { chart, picked };
}

/**
 * @param {Words} words
 * @param {MapChart} shown
 */
function scenarioLinks(words, shown) {
  const links = charts.map((chart) =>
    element(
      'a',
      { href: addressOf(chart), 'aria-current': chart === shown },
      sprite(`scenario-${chart.scenario}`),
      chart.names[words.language],
    ),
  );
  return element('nav', { class: 'chapters', 'aria-label': words.say('places') }, ...links);
}

/**
 * @param {Words} words
 * @param {MapChart} chart
 * @param {number} picked
 */
function boxChooser(words, chart, picked) {
  /** @param {string} kind */
  const optionsOf = (kind) =>
    chart.boxes
      .filter((each) => each.kind === kind)
      .map(({ id, names }) => new Option(names[words.language], id))
      .sort((one, other) => one.text.localeCompare(other.text, words.language));
  const groups = KINDS.filter((kind) => optionsOf(kind).length > 0).map((kind) =>
    element('optgroup', { label: words.say(`kind.${kind}`) }, ...optionsOf(kind)),
  );
  const chooser = document.createElement('select');
  chooser.id = 'chooser';
  chooser.append(new Option(words.say('everything'), ''), ...groups);
  chooser.value = chart.boxes[picked]?.id ?? '';
  chooser.ariaLabel = words.say('pick');
  chooser.addEventListener('change', () => (location.hash = addressOf(chart, chooser.value)));
  return chooser;
}

/**
 * @param {Words} words
 * @param {MapChart} chart
 * @param {number} picked
 */
function viewer(words, chart, picked) {
  const sheet = element('div', {
    class: 'paper',
    tabindex: 0,
    role: 'region',
    'aria-label': chart.names[words.language],
  });
  const [width] = (chart.closeUps[picked] ?? chart.overview).size;
  const fitting = Math.min((innerWidth * SHEET_WIDTH_SHARE) / width, 1);
  let zoom = picked < 0 ? fitting : Math.max(fitting, ZOOM.legible);
  /**
   * What is in the middle stays there.
   * @param {number} factor
   */
  function zoomBy(factor) {
    const before = zoom;
    zoom = Math.min(Math.max(zoom * factor, ZOOM.least), ZOOM.most);
    const [halfWidth, halfHeight] = [sheet.clientWidth / 2, sheet.clientHeight / 2];
    const left = ((sheet.scrollLeft + halfWidth) * zoom) / before - halfWidth;
    const top = ((sheet.scrollTop + halfHeight) * zoom) / before - halfHeight;
    sheet.replaceChildren(drawing(chart, { language: words.language, picked, zoom }));
    sheet.scrollTo(left, top);
  }
  zoomBy(1);
  const zoomButtons = Object.entries({ minus: 1 / ZOOM.step, plus: ZOOM.step }).map(
    ([name, factor]) => {
      const button = element(
        'button',
        { class: 'round', 'aria-label': words.say(name) },
        sprite(name, 'glyph'),
      );
      button.addEventListener('click', () => zoomBy(factor));
      return button;
    },
  );
  return [box('controls', boxChooser(words, chart, picked), ...zoomButtons), sheet];
}

/**
 * @param {Words} words
 * @param {MapChart} chart
 * @param {number} picked
 */
function caption(words, chart, picked) {
  if (picked < 0) {
    return element('p', { class: 'note' }, words.say('how'));
  }
  const { id, figures } = chart.boxes[picked];
  const facts = [element('code', {}, id), ...figures[words.language]].flatMap((fact) => [
    fact,
    ' · ',
  ]);
  return element(
    'p',
    { class: 'note' },
    ...facts,
    element('a', { href: addressOf(chart) }, words.say('everything')),
  );
}

/** @param {Words} words */
function legend(words) {
  return element(
    'ul',
    { class: 'legend', 'aria-label': words.say('legend') },
    ...KINDS.map((kind) =>
      element('li', { class: 'swatch', 'data-kind': kind }, words.say(`kind.${kind}`)),
    ),
    ...LINKS.map((link) => element('li', { class: `stroke ${link}` }, words.say(`link.${link}`))),
  );
}

/** @param {Words} words */
function view(words) {
  const { chart, picked } = whatIsShown();
  const [controls, sheet] = viewer(words, chart, picked);
  return [
    scenarioLinks(words, chart),
    element(
      'section',
      { class: 'panel' },
      controls,
      caption(words, chart, picked),
      sheet,
      legend(words),
    ),
  ];
}

function centrePickedBox() {
  const sheet = document.querySelector('.paper');
  const picked = sheet?.querySelector('[aria-current]');
  if (sheet && picked) {
    const [inner, outer] = [picked.getBoundingClientRect(), sheet.getBoundingClientRect()];
    sheet.scrollBy(
      inner.x - outer.x + (inner.width - outer.width) / 2,
      inner.y - outer.y + (inner.height - outer.height) / 2,
    );
  }
}

const showAgain = showPage(strings, view);
centrePickedBox();
window.addEventListener('hashchange', () => {
  const wasChoosing = document.activeElement?.id === 'chooser';
  showAgain();
  centrePickedBox();
  const focusTaker = /** @type {HTMLElement} */ (
    document.querySelector(wasChoosing ? '#chooser' : '.paper')
  );
  focusTaker.focus({ preventScroll: true });
});
