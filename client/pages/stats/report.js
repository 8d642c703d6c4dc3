// The answer of api/stats: see server/stats/report.hpp.

/** @typedef {{started: number, played: number, together: number, minutes: number}} Activity */
/** @typedef {Activity & {date: string}} Day */
/** @typedef {{step: string, worlds: number}} Step */
/** @typedef {{worlds: number, median_days: number | null}} Group */
/**
 * @typedef {object} Place
 * @property {string} place
 * @property {Step[]} funnel
 * @property {Group} active
 * @property {Group} resting
 * @property {{deed: string, count: number}[]} deeds
 */
/**
 * @typedef {object} Report
 * @property {string} today
 * @property {number} worlds
 * @property {number} started
 * @property {number} together
 * @property {Activity} week
 * @property {Day[]} days Only those with activity, oldest first.
 * @property {Place[]} places
 */
/** @typedef {{state: 'loading' | 'failed' | 'no-server'} | {state: 'empty' | 'ready', report: Report}} Outcome */

/** @type {(keyof Activity)[]} */
export const MEASURES = ['started', 'played', 'together', 'minutes'];

const ADDRESS = 'api/stats';
const ANSWER_WITHIN_MS = 15_000;
const NOT_FOUND = 404;
const MS_PER_DAY = 24 * 60 * 60 * 1000;
/** With fewer, a first day would be one bar as wide as the chart. */
const FEWEST_DAYS = 14;

/** @returns {Promise<Outcome>} */
export async function loadReport() {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(ADDRESS, { signal: patience.signal });
    if (!response.ok) {
      // A static host has the page, but nothing that counts.
      return { state: response.status === NOT_FOUND ? 'no-server' : 'failed' };
    }
    /** @type {Report} */
    const report = await response.json();
    return { state: report.days.length === 0 ? 'empty' : 'ready', report };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Every day from the first with activity to today, oldest first.
 * @param {Report} report
 * @returns {Day[]}
 */
export function everyDay({ today, days }) {
  const active = new Map(days.map((day) => [day.date, day]));
  const last = Date.parse(today);
  const first = Math.min(Date.parse(days[0].date), last - (FEWEST_DAYS - 1) * MS_PER_DAY);
  const all = [];
  for (let moment = first; moment <= last; moment += MS_PER_DAY) {
    const [date] = new Date(moment).toISOString().split('T');
    all.push(active.get(date) ?? { date, started: 0, played: 0, together: 0, minutes: 0 });
  }
  return all;
}

/** @param {Place} place */
export function startedIn(place) {
  return place.funnel.find(({ step }) => step === 'started')?.worlds ?? 0;
}
