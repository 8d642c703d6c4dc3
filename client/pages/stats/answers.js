// The two sentences with which the page opens.
import { box, element, sprite } from '../common/dom.js';
import { startedIn } from './report.js';

/** @import { Words } from '../common/words.js' */
/** @import { Place, Report } from './report.js' */

/** These begin every funnel, and say nothing of how far a world has come. */
const OPENING_STEPS = ['started', 'partner'];
/** Of more worlds than this, a percentage is easier to picture than two numbers. */
const MOST_WORLDS_TO_SPELL_OUT = 20;

/**
 * @param {Words} words
 * @param {Report} report
 */
function doesAnybodyPlay(words, { week, days }) {
  const lastDay = days.at(-1);
  if (!lastDay) {
    return words.say('playing.never');
  }
  if (week.played === 0) {
    const date = words.dates({ dateStyle: 'long' }).format(new Date(lastDay.date));
    return words.say('playing.earlier', { date });
  }
  if (week.together === 0) {
    return words.count('playing.alone', week.played);
  }
  if (week.together === week.played) {
    return words.count('playing.all_together', week.played);
  }
  return words.say('playing.some_together', { n: week.played, together: week.together });
}

/**
 * The rarest step that half of the worlds have taken, since steps have no fixed order. Failing
 * that, the commonest that any has taken.
 * @param {Place} place
 */
function tellingStep(place) {
  const commonestFirst = place.funnel
    .filter(({ step, worlds }) => worlds > 0 && !OPENING_STEPS.includes(step))
    .sort((a, b) => b.worlds - a.worlds);
  const takenByHalf = commonestFirst.filter(({ worlds }) => worlds >= startedIn(place) / 2);
  return takenByHalf.at(-1) ?? commonestFirst.at(0);
}

/**
 * @param {Words} words
 * @param {Place} place
 */
function dayClause(words, { place, active, resting }) {
  const hasStopped = resting.worlds > 0;
  const group = hasStopped ? resting : active;
  const day = words.say(`${place}.day`, { n: group.median_days ?? 0 });
  return words.count(hasStopped ? 'far.stopped' : 'far.going', group.worlds, { day });
}

/**
 * Speaks of the place in which most worlds were started.
 * @param {Words} words
 * @param {Report} report
 */
function howFarDoTheyGet(words, { places }) {
  const [place] = [...places].sort((a, b) => startedIn(b) - startedIn(a));
  const all = startedIn(place);
  if (all === 0) {
    return words.say('far.unknown');
  }
  const days = dayClause(words, place);
  const step = tellingStep(place);
  if (!step) {
    return words.say('far.no_step', { days });
  }
  const reach = words.say(`${place.place}.reach.${step.step}`);
  if (step.worlds === all) {
    return words.count('far.all', all, { days, reach });
  }
  if (all > MOST_WORLDS_TO_SPELL_OUT) {
    return words.say('far.share', { days, share: words.percent(step.worlds / all), reach });
  }
  return words.count('far.some', step.worlds, { days, all, reach });
}

/**
 * @param {Words} words
 * @param {Report} report
 */
export function answers(words, report) {
  const sentences = {
    playing: doesAnybodyPlay(words, report),
    far: howFarDoTheyGet(words, report),
  };
  const panels = Object.entries(sentences).map(([question, sentence]) =>
    element(
      'section',
      { class: `answer ${question}` },
      sprite(`question.${question}`, 'face'),
      element('h2', {}, words.say(`question.${question}`)),
      element('p', { id: `answer-${question}` }, sentence),
    ),
  );
  return box('answers', ...panels);
}
