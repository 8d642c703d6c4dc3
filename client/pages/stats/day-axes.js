// Where a chart of days has its ticks, and what they say.

/** @import { Words } from '../common/words.js' */
/** @import { Day } from './report.js' */

const ROUND_NUMBERS = [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10];
const DAY_STRIDES = [1, 2, 3, 4, 7, 14, 21, 28];
const MONTH_STRIDES = [1, 2, 3, 4, 6, 12, 24, 60];
const DAYS_PER_MONTH = 30;
const MONTHS_PER_YEAR = 12;
/** Beyond this, the ticks name months. */
const MOST_DAYS_BY_DATE = 100;
const DATE_WIDTH_PX = 84;
const MONTH_WIDTH_PX = 60;

/**
 * The top of an axis: a round, whole number that is at least the highest figure.
 * @param {number} highest
 */
export function roundTop(highest) {
  const magnitude = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  const candidates = ROUND_NUMBERS.map((number) => number * magnitude);
  return candidates.find((top) => top >= highest && Number.isInteger(top)) ?? highest;
}

/**
 * @param {number[]} strides
 * @param {number} least
 */
function strideOf(strides, least) {
  return strides.find((stride) => stride >= least) ?? Math.ceil(least);
}

/**
 * @param {Words} words
 * @param {[index: number, date: Date][]} days
 * @param {number} dayWidthPx
 */
function dateTicks(words, days, dayWidthPx) {
  const stride = strideOf(DAY_STRIDES, DATE_WIDTH_PX / dayWidthPx);
  const dates = words.dates({ day: 'numeric', month: 'short' });
  return days
    .filter((_, place) => (days.length - 1 - place) % stride === 0)
    .map(([index, date]) => ({ index, label: dates.format(date) }));
}

/**
 * January is named by its year.
 * @param {Words} words
 * @param {[index: number, date: Date][]} days
 * @param {number} dayWidthPx
 */
function monthTicks(words, days, dayWidthPx) {
  const stride = strideOf(MONTH_STRIDES, MONTH_WIDTH_PX / (dayWidthPx * DAYS_PER_MONTH));
  const months = words.dates({ month: 'short' });
  const years = words.dates({ year: 'numeric' });
  /** @param {Date} date */
  const monthNumber = (date) => date.getUTCFullYear() * MONTHS_PER_YEAR + date.getUTCMonth();
  return days
    .filter(([, date]) => date.getUTCDate() === 1 && monthNumber(date) % stride === 0)
    .map(([index, date]) => {
      const format = date.getUTCMonth() === 0 ? years : months;
      return { index, label: format.format(date) };
    });
}

/**
 * The labels that fit into a width, each with the index of its day.
 * @param {Words} words
 * @param {Day[]} days
 * @param {number} widthPx
 */
export function dayTicks(words, days, widthPx) {
  const dayWidthPx = widthPx / days.length;
  const isByDate = days.length <= MOST_DAYS_BY_DATE;
  // A label any nearer to an end would be cut off.
  const margin = Math.round((isByDate ? DATE_WIDTH_PX : MONTH_WIDTH_PX) / 2 / dayWidthPx);
  const dates = days.map((day) => new Date(day.date));
  const inner = [...dates.entries()].slice(margin, days.length - margin);
  return (isByDate ? dateTicks : monthTicks)(words, inner, dayWidthPx);
}
