// Answers of api/stats that no test could play its way to.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

import { readData } from '../support/data.js';

const MS_PER_DAY = 24 * 60 * 60 * 1000;
const TODAY = '2031-05-17';

function projectFile(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

function captures(text, pattern) {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

const PROGRESS = projectFile('shared/village/progress.cpp');
const ACTIONS = projectFile('shared/village/actions.hpp');
const RULES = readData('village/rules');
/** What is found, and not built, is no milestone. */
const PROJECTS = RULES.projects.filter((project) => !project.is_hidden);

/** The ids are read from the engine's source, so that a new one cannot go without a label. */
export const MILESTONES = [...captures(PROGRESS, /{"(\w+)", /g), ...PROJECTS.map(({ id }) => id)];
export const STEPS = ['started', 'partner', ...MILESTONES];
export const DEEDS = captures(PROGRESS.match(/deeds_worth_telling{(.*?)}/s)[1], /(\w+)::/g).map(
  (struct) => ACTIONS.match(new RegExp(`struct ${struct} {.*?action_type = "(.*?)"`, 's'))[1],
);

const NOBODY = { worlds: 0, median_days: null };

export function village({ steps = {}, deeds = {}, active = NOBODY, resting = NOBODY }) {
  return {
    place: 'village',
    funnel: STEPS.map((step) => ({ step, worlds: steps[step] ?? 0 })),
    active,
    resting,
    deeds: DEEDS.map((deed) => ({ deed, count: deeds[deed] ?? 0 })),
  };
}

export const EMPTY = {
  today: TODAY,
  worlds: 0,
  started: 0,
  together: 0,
  week: { started: 0, played: 0, together: 0, minutes: 0 },
  days: [],
  places: [village({})],
};

export const ONE_WORLD = {
  today: TODAY,
  worlds: 1,
  started: 1,
  together: 1,
  week: { started: 1, played: 1, together: 1, minutes: 1 },
  days: [{ date: '2031-05-15', started: 1, played: 1, together: 1, minutes: 1 }],
  places: [
    village({
      steps: { started: 1, partner: 1, tree: 1 },
      deeds: { 'tree.fell': 1 },
      active: { worlds: 1, median_days: 1 },
    }),
  ],
};

/** It grows over the year, with busy weekends, and one day on which nobody played. */
function busyDays() {
  const days = Array.from({ length: 365 }, (_, index) => {
    const moment = new Date(Date.parse(TODAY) - (364 - index) * MS_PER_DAY);
    const isWeekend = [0, 6].includes(moment.getUTCDay());
    const played = Math.round((4 + index / 6) * (isWeekend ? 1.5 : 1)) + ((index * index) % 7);
    return {
      date: moment.toISOString().slice(0, 10),
      started: Math.round(played / 4),
      played,
      together: Math.round(played * 0.6),
      minutes: played * 23,
    };
  });
  return days.filter(({ date }) => date !== '2031-05-14');
}

export const BUSY_YEAR = {
  today: TODAY,
  worlds: 2870,
  started: 3812,
  together: 2744,
  week: { started: 121, played: 263, together: 181, minutes: 11086 },
  days: busyDays(),
  places: [
    village({
      steps: {
        started: 3812,
        partner: 2744,
        tree: 3790,
        bread: 2961,
        house: 2210,
        bridge: 1408,
        fence: 1122,
        well: 1240,
        boat: 655,
        playground: 431,
        outhouse: 12,
      },
      deeds: Object.fromEntries(
        DEEDS.map((deed, index) => [deed, Math.round(48211 / (index + 1))]),
      ),
      active: { worlds: 263, median_days: 9 },
      resting: { worlds: 3549, median_days: 4.5 },
    }),
  ],
};

/** Stands behind a Site in place of the server. */
export class MadeUpApi {
  status = 200;
  body = '';

  static async start() {
    const api = new MadeUpApi();
    api.http = createServer((request, response) => {
      response.writeHead(request.url === '/api/stats' ? api.status : 404).end(api.body);
    }).listen(0, '127.0.0.1');
    await once(api.http, 'listening');
    api.port = api.http.address().port;
    return api;
  }

  answer(report, status = 200) {
    this.status = status;
    this.body = typeof report === 'string' ? report : JSON.stringify(report);
  }

  stop() {
    this.http.close();
    this.http.closeAllConnections();
  }
}
