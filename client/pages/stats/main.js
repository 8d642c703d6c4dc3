import strings from 'built:strings';

import { showPage } from '../common/frame.js';
import { answers } from './answers.js';
import { daysSection } from './days.js';
import { failure, invitation, loading, noServer, playLink, whatIsCounted } from './notices.js';
import { placeSection } from './place.js';
import { loadReport, startedIn } from './report.js';
import { allTimeSection, weekSection } from './totals.js';

/** @import { Words } from '../common/words.js' */
/** @import { Outcome, Place, Report } from './report.js' */

/** @type {Outcome} */
let outcome = { state: 'loading' };

/** @param {Place} place */
function wasPlayed(place) {
  return startedIn(place) > 0 || place.deeds.some(({ count }) => count > 0);
}

/**
 * @param {Words} words
 * @param {Report} report
 */
function figures(words, report) {
  return [
    answers(words, report),
    weekSection(words, report),
    daysSection(words, report),
    ...report.places.filter(wasPlayed).map((place) => placeSection(words, place)),
    allTimeSection(words, report),
    whatIsCounted(words),
    playLink(words, 'play'),
  ];
}

/** @param {Words} words */
function view(words) {
  document.body.dataset.state = outcome.state;
  switch (outcome.state) {
    case 'loading':
      return [loading(words)];
    case 'failed':
      return [failure(words, load)];
    case 'no-server':
      return [noServer(words)];
    case 'empty':
      return [answers(words, outcome.report), invitation(words), whatIsCounted(words)];
    case 'ready':
      return figures(words, outcome.report);
  }
}

const showAgain = showPage(strings, view);

async function load() {
  outcome = { state: 'loading' };
  showAgain();
  try {
    outcome = await loadReport();
    showAgain();
  } catch {
    // Whether no answer came or it cannot be shown, the reader can only try again.
    outcome = { state: 'failed' };
    showAgain();
  }
}

load();
