// A chart for each measure, and the one day that is picked in all of them.
import { box, element, sprite } from '../common/dom.js';
import { roundTop } from './day-axes.js';
import { plotDays } from './day-plot.js';
import { MEASURES } from './report.js';
import { hideTipOnLeaving, showTip } from './tip.js';

/** @import { Words } from '../common/words.js' */
/** @import { Activity, Day } from './report.js' */

const DAYS_PER_WEEK = 7;
/** @type {Record<string, number | undefined>} */
const DAYS_BY_KEY = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -DAYS_PER_WEEK,
  PageUp: DAYS_PER_WEEK,
  Home: -Infinity,
  End: Infinity,
};

/**
 * The charts of worlds share a scale, so that their bars can be compared.
 * @param {Day[]} days
 * @returns {Activity}
 */
function axisTops(days) {
  const worlds = roundTop(Math.max(...days.map((day) => Math.max(day.started, day.played))));
  const minutes = roundTop(Math.max(...days.map((day) => day.minutes)));
  return { started: worlds, played: worlds, together: worlds, minutes };
}

/**
 * @param {Words} words
 * @param {Day} day
 */
function detailsOf(words, day) {
  const date = words.dates({ weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });
  const lines = MEASURES.map((measure) => {
    const n = day[measure];
    return `${words.number(n)} ${words.count(`unit.${measure}`, n)}`;
  });
  return { title: date.format(new Date(day.date)), lines };
}

/**
 * @param {Words} words
 * @param {Day[]} days
 */
export function dayCharts(words, days) {
  const charts = element('div', { id: 'days-chart', class: 'day-charts' });
  const tops = axisTops(days);
  const last = days.length - 1;
  let picked = last;

  /** @param {number} index */
  function pick(index) {
    picked = Math.max(0, Math.min(index, last));
    charts.style.setProperty('--days', String(days.length));
    charts.style.setProperty('--picked', String(picked));
    const { title, lines } = detailsOf(words, days[picked]);
    for (const slider of charts.querySelectorAll('[role=slider]')) {
      slider.setAttribute('aria-valuenow', String(picked));
      slider.setAttribute('aria-valuetext', `${title}: ${lines.join(', ')}`);
    }
  }

  /** @param {keyof Activity} measure */
  function chartOf(measure) {
    const label = words.say(`measure.${measure}`);
    const marker = box('marker');
    const overlay = box('days', box('axis-top note', words.number(tops[measure])), marker);
    const slider = element('div', {
      class: `plot ${measure}`,
      role: 'slider',
      tabindex: 0,
      'aria-label': label,
      'aria-valuemin': 0,
      'aria-valuemax': last,
    });

    /** @param {number} index */
    function tell(index) {
      pick(index);
      const { left, width } = marker.getBoundingClientRect();
      const { top, bottom } = overlay.getBoundingClientRect();
      const { title, lines } = detailsOf(words, days[picked]);
      const anchor = { x: left + width / 2, top, bottom };
      showTip(anchor, title, lines, () => charts.classList.remove('picking'));
      charts.classList.add('picking');
    }
    /** @param {PointerEvent} event */
    function follow(event) {
      const { left, width } = overlay.getBoundingClientRect();
      if (width > 0) {
        tell(Math.floor(((event.clientX - left) / width) * days.length));
      }
    }
    slider.addEventListener('pointerdown', follow);
    slider.addEventListener('pointermove', follow);
    slider.addEventListener('focus', () => tell(picked));
    slider.addEventListener('keydown', (event) => {
      const move = DAYS_BY_KEY[event.key];
      if (move && !event.altKey && !event.metaKey) {
        event.preventDefault();
        tell(picked + move);
      }
    });
    hideTipOnLeaving(slider);

    plotDays(words, { days, measure, top: tops[measure] }, slider, overlay);
    return box('day-chart', element('h3', {}, sprite(`measure.${measure}`), label), slider);
  }

  charts.append(...MEASURES.map(chartOf));
  pick(last);
  return charts;
}
