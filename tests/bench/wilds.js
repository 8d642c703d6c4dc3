// What a step through the Wilds costs in a young world and in an old one.
import { fileHolding } from '../server/fixtures.js';
import { Sim } from '../support/sim.js';
import { KB, median } from './figures.js';

const [YOUNG_ROOMS, OLD_ROOMS] = [100, 10_000];
const STEPS = 300;
const RUNS = 9;
const MOST_RATIO = 1.25;
const MOST_SAVE_KB = 256;
/** Enough for any job, even with a worn-out tool. */
const TICKS_PER_JOB = 250;
const TICKS_PER_WALK = 20;
const NO_TEST = { after() {} };

async function act(sim, action, ticks) {
  await sim.ask({ as: 'builder', do: action });
  await sim.ask({ ticks });
}

/** It harvests in each room, so that the bag and the notebook fill. */
async function wander(sim, rooms) {
  for (let room = 0; room < rooms; room++) {
    const offers = (await sim.offers('builder')).filter(({ allowed }) => allowed);
    const harvest = offers.find(({ action }) => action.type === 'fixture.harvest');
    if (harvest) {
      await act(sim, harvest.action, TICKS_PER_JOB);
    }
    await act(sim, { type: 'room.walk', exit: 0 }, TICKS_PER_WALK);
    sim.transcript.length = 0;
  }
  return JSON.stringify(await sim.save());
}

async function microsecondsPerStep(save) {
  const sim = Sim.load(NO_TEST, fileHolding(save));
  await sim.state();
  const start = performance.now();
  for (let step = 0; step < STEPS; step++) {
    await act(sim, { type: 'room.walk', exit: 0 }, TICKS_PER_WALK);
  }
  const milliseconds = performance.now() - start;
  await sim.stop();
  return (milliseconds * 1000) / STEPS;
}

export async function measure() {
  const sim = Sim.start(NO_TEST, { scenario: 'wilds' });
  const saves = [await wander(sim, YOUNG_ROOMS), await wander(sim, OLD_ROOMS - YOUNG_ROOMS)];
  await sim.stop();
  const times = [[], []];
  for (let run = 0; run < RUNS; run++) {
    for (const [index, save] of saves.entries()) {
      times[index].push(await microsecondsPerStep(save));
    }
  }
  const [young, old] = times.map(median);
  return [
    {
      measure: 'A step in the Wilds after 10,000 rooms, over one after 100',
      figure: `${(old / young).toFixed(2)} (${old.toFixed(0)} and ${young.toFixed(0)} µs)`,
      target: `at most ${MOST_RATIO}`,
      met: old / young <= MOST_RATIO,
    },
    {
      measure: 'Their save after 10,000 rooms',
      figure: `${(saves[1].length / KB).toFixed(1)} KB`,
      target: `under ${MOST_SAVE_KB} KB`,
      met: saves[1].length < MOST_SAVE_KB * KB,
    },
  ];
}
