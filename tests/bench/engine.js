import { grownVillage } from '../browser/grown_village.js';
import { fileHolding } from '../server/fixtures.js';
import { Sim } from '../support/sim.js';
import { median, millisecondsFor } from './figures.js';

const TICKS_PER_DAY = 3000;
const RUNS = 21;
const TARGET_MS = 30;

export async function measure() {
  const save = await grownVillage();
  const file = fileHolding(JSON.stringify(save));
  const times = [];
  while (times.length < RUNS) {
    const sim = Sim.load({ after() {} }, file);
    await sim.state();
    times.push(await millisecondsFor(() => sim.ask({ ticks: TICKS_PER_DAY })));
    await sim.stop();
  }
  return [
    {
      measure: `A village day with ${save.villagers.length} villagers, natively`,
      figure: `${median(times).toFixed(1)} ms`,
      target: `under ${TARGET_MS} ms`,
      met: median(times) < TARGET_MS,
    },
  ];
}
