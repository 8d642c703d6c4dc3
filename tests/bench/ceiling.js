// Adds playing worlds until the delay is too long or the system has no more sockets.
import { readFileSync } from 'node:fs';

import { builtUpVillage } from '../saves/built_up_village.js';
import { sleep } from '../support/wait.js';
import { Crowd, seatingOn, startServerBehindProxy } from './crowd.js';
import { cpuSeconds, percentile, rateOf } from './figures.js';

const FIRST_STEP = 3500;
const STEP = 1500;
const SETTLING_MS = 10_000;
const MEASURING_MS = 30_000;
const LONGEST_P99_MS = 50;
const SPARE_FILES = 500;
/** One address has about 28,000 ports from which to connect. */
const MOST_SOCKETS = 26_000;

function socketsPossible() {
  const [, files] = readFileSync('/proc/self/limits', 'utf8').match(/open files +\d+ +(\d+)/);
  return Math.min(MOST_SOCKETS, files - SPARE_FILES);
}

async function observe(crowd, server) {
  await sleep(SETTLING_MS);
  crowd.results.delays = [];
  const loads = [server.process.pid, process.pid].map((pid) => rateOf(() => cpuSeconds(pid)));
  await sleep(MEASURING_MS);
  const [ours, generator] = loads.map((load) => (load() * 100).toFixed(0));
  const { delays, upsets } = crowd.results;
  const p99 = percentile(delays, 99);
  return {
    holds: p99 < LONGEST_P99_MS && upsets === 0,
    figure:
      `p99 ${p99.toFixed(1)} ms, ${upsets} upsets; ` +
      `the server takes ${ours}% of a core and the load generator ${generator}%`,
  };
}

export async function measure() {
  const save = await builtUpVillage();
  const server = await startServerBehindProxy(['--max-connections', socketsPossible()]);
  const crowd = new Crowd(save, await seatingOn(server, save));
  const rows = [];
  try {
    for (let worlds = FIRST_STEP; 2 * worlds < socketsPossible(); worlds += STEP) {
      await crowd.growTo(worlds);
      const { holds, figure } = await observe(crowd, server);
      rows.push({ measure: `${worlds} worlds`, figure });
      if (!holds) {
        return rows;
      }
    }
    return [...rows, { measure: 'Beyond that', figure: 'this system has no more sockets' }];
  } finally {
    crowd.leave();
    await server.stop();
  }
}
