// 3,000 worlds play for ten minutes, and then the server is stopped under them.
import { builtUpVillage } from '../saves/built_up_village.js';
import { sleep } from '../support/wait.js';
import { Crowd, seatingOn, startServerBehindProxy } from './crowd.js';
import {
  cpuSeconds,
  KB,
  loopbackBytes,
  median,
  millisecondsFor,
  percentile,
  rateOf,
  residentBytes,
} from './figures.js';

const WORLDS = 3000;
const MINUTES = 10;
const MINUTE_MS = 60_000;
const SETTLING_MS = 20_000;
const TARGETS = { p99Ms: 50, memoryKb: 100, growthPercent: 10, trafficKb: 1, stopMs: 5000 };

function delayRow({ delays, upsets }) {
  const p99 = percentile(delays, 99);
  return {
    measure: `From action to partner, over ${delays.length} actions in ${WORLDS} worlds`,
    figure: `median ${median(delays).toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, ${upsets} upsets`,
    target: `p99 under ${TARGETS.p99Ms} ms`,
    met: p99 < TARGETS.p99Ms && upsets === 0,
  };
}

function memoryRow(kilobytes) {
  const most = Math.max(...kilobytes);
  const growthPercent = (most / kilobytes[0] - 1) * 100;
  return {
    measure: 'Server memory for a world, minute by minute',
    figure: `${kilobytes.map((each) => each.toFixed(1)).join(', ')} KB`,
    target: `at most ${TARGETS.memoryKb} KB, and flat within ${TARGETS.growthPercent}%`,
    met: most <= TARGETS.memoryKb && growthPercent <= TARGETS.growthPercent,
  };
}

function trafficRow(kilobytes) {
  return {
    measure: 'Traffic of a world',
    figure: `${kilobytes.toFixed(2)} KB a second`,
    target: `at most ${TARGETS.trafficKb} KB a second`,
    met: kilobytes <= TARGETS.trafficKb,
  };
}

function stopRow(milliseconds) {
  return {
    measure: 'From SIGTERM to exit',
    figure: `${milliseconds.toFixed(0)} ms`,
    target: `within ${TARGETS.stopMs} ms`,
    met: milliseconds <= TARGETS.stopMs,
  };
}

export async function measure() {
  const save = await builtUpVillage();
  const server = await startServerBehindProxy();
  const { pid } = server.process;
  const idleBytes = residentBytes(pid);
  const kilobytesEach = () => (residentBytes(pid) - idleBytes) / WORLDS / KB;
  const crowd = new Crowd(save, await seatingOn(server, save));
  try {
    await crowd.growTo(WORLDS);
    await sleep(SETTLING_MS);
    crowd.results.delays = [];
    const [traffic, load] = [rateOf(loopbackBytes), rateOf(() => cpuSeconds(pid))];
    const memory = [kilobytesEach()];
    for (let minute = 0; minute < MINUTES; minute++) {
      await sleep(MINUTE_MS);
      memory.push(kilobytesEach());
    }
    const rows = [
      delayRow(crowd.results),
      { measure: 'Server CPU', figure: `${(load() * 100).toFixed(0)}% of a core` },
      memoryRow(memory),
      trafficRow(traffic() / WORLDS / KB),
    ];
    return [...rows, stopRow(await millisecondsFor(() => server.stop()))];
  } finally {
    crowd.leave();
    await server.stop();
  }
}
