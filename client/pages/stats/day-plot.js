// One measure's bars for every day, painted by uPlot.
import uPlot from 'uplot';

import { dayTicks } from './day-axes.js';

/**
 * @typedef {object} Series
 * @property {import('./report.js').Day[]} days
 * @property {keyof import('./report.js').Activity} measure
 * @property {number} top Of the axis.
 */

const FONT = '18px Andika, sans-serif';
const LABEL_GAP_PX = 6;
const DATE_AXIS_HEIGHT_PX = 28;
/** Room for the figure on the top line. */
const TOP_PADDING_PX = 26;
const GRID_WIDTH_PX = 2;
const BAR_SHARE_OF_DAY = 0.75;
const BAR_ROUNDING = 0.25;
/** Gaps between narrower bars would only shimmer. */
const NARROWEST_BAR_PX = 4;
const HALF_A_DAY = 0.5;

/** @type {uPlot.Series.PathBuilder} */
function dayShapes(plot, ...rest) {
  const dayWidthPx = plot.bbox.width / uPlot.pxRatio / plot.data[0].length;
  const shapes =
    dayWidthPx < NARROWEST_BAR_PX
      ? uPlot.paths.stepped?.({ align: 1, extend: true })
      : uPlot.paths.bars?.({ size: [BAR_SHARE_OF_DAY, Infinity], radius: [BAR_ROUNDING, 0] });
  return shapes?.(plot, ...rest) ?? null;
}

/**
 * @param {import('../common/words.js').Words} words
 * @param {Series} series
 * @param {HTMLElement} holder Gives the size and the colours.
 * @returns {uPlot.Options}
 */
function optionsFor(words, { days, top }, holder) {
  const style = getComputedStyle(holder);
  const axis = {
    font: FONT,
    stroke: style.getPropertyValue('--soft-ink'),
    gap: LABEL_GAP_PX,
    ticks: { show: false },
  };
  /** @param {uPlot} plot */
  const ticksOf = (plot) => dayTicks(words, days, plot.bbox.width / uPlot.pxRatio);
  return {
    width: holder.clientWidth,
    height: holder.clientHeight,
    padding: [TOP_PADDING_PX, 0, 0, 0],
    legend: { show: false },
    // Its cursor knows only the mouse.
    cursor: { show: false },
    scales: {
      x: { time: false, range: [-HALF_A_DAY, days.length - HALF_A_DAY] },
      y: { range: [0, top] },
    },
    axes: [
      {
        ...axis,
        size: DATE_AXIS_HEIGHT_PX,
        grid: { show: false },
        splits: (plot) => ticksOf(plot).map((tick) => tick.index),
        values: (plot) => ticksOf(plot).map((tick) => tick.label),
      },
      {
        ...axis,
        size: 0,
        grid: { stroke: style.getPropertyValue('--plaster-shade'), width: GRID_WIDTH_PX },
        splits: [0, top],
        values: () => [],
      },
    ],
    series: [
      {},
      {
        fill: style.getPropertyValue('--bar'),
        width: 0,
        points: { show: false },
        paths: dayShapes,
      },
    ],
  };
}

/**
 * Paints once the holder is in the page, and follows its size until it leaves.
 * @param {import('../common/words.js').Words} words
 * @param {Series} series
 * @param {HTMLElement} holder
 * @param {HTMLElement} overlay Is laid exactly over the days.
 */
export async function plotDays(words, series, holder, overlay) {
  // Unlike text, a canvas is not painted again when the font arrives.
  await document.fonts.load(FONT).catch(() => {});
  if (!holder.isConnected) {
    return;
  }
  const { days, measure } = series;
  const figures = days.map((day) => day[measure]);
  const plot = new uPlot(optionsFor(words, series, holder), [[...days.keys()], figures], holder);
  plot.over.append(overlay);
  const sizes = new ResizeObserver(() => {
    if (holder.isConnected) {
      plot.setSize({ width: holder.clientWidth, height: holder.clientHeight });
    } else {
      sizes.disconnect();
      plot.destroy();
    }
  });
  sizes.observe(holder);
}
