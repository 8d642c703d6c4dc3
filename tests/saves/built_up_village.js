import { richVillage } from '../browser/staging.js';
import { fileHolding } from '../server/fixtures.js';
import { ROLES, Sim } from '../support/sim.js';

const ROUNDS = 8;
const TICKS_PER_ROUND = 250;

/** The save of a village in which every kind of action has been tried, round after round. */
export async function builtUpVillage() {
  const sim = Sim.load({ after() {} }, fileHolding(JSON.stringify(richVillage())));
  for (let round = 0; round < ROUNDS; round++) {
    for (const role of ROLES) {
      const offers = (await sim.offers(role)).filter(({ allowed }) => allowed);
      const oneOfEachType = new Map(offers.map(({ action }) => [action.type, action]));
      for (const action of oneOfEachType.values()) {
        await sim.ask({ as: role, do: action });
      }
    }
    await sim.ask({ ticks: TICKS_PER_ROUND });
  }
  const save = await sim.save();
  await sim.stop();
  return { ...save, time_of_day: 0, rocks: richVillage().rocks };
}
