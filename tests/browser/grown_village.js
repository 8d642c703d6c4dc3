// Villages that have grown, made by letting the engine build whatever it offers.
import { fileHolding } from '../server/fixtures.js';
import { readData } from '../support/data.js';
import { ROLES, Sim } from '../support/sim.js';
import { richVillage } from './staging.js';

const PLENTY = Object.fromEntries(readData('village/rules').goods.map((good) => [good, 50]));
const BUILDING = ['bridge.build', 'region.open', 'project.build', 'project.share'];

async function edited(save, edit) {
  for (const player of Object.values(save.players)) {
    player.stock = { ...PLENTY };
  }
  const sim = Sim.load({ after() {} }, fileHolding(JSON.stringify(save)));
  try {
    await edit(sim);
    return await sim.save();
  } finally {
    await sim.stop();
  }
}

/** Says whether there was anything to build. */
async function buildWhatIsOffered(sim, except) {
  let hasBuilt = false;
  for (const role of ROLES) {
    for (const { action, allowed } of await sim.offers(role)) {
      const isWanted = !except.includes(action.project ?? action.region);
      if (allowed && isWanted && BUILDING.includes(action.type)) {
        hasBuilt = (await sim.ask({ as: role, do: action })).ok || hasBuilt;
      }
    }
  }
  return hasBuilt;
}

/** So many people, who all have a bed and food, and all that can then be built but for `except`. */
export async function grownVillage({ scenario = 'village', people, except = [] } = {}) {
  const { villagers, haunts } = readData(`village/${scenario}`);
  let save = richVillage(scenario);
  const house = save.buildings.at(-1);
  save.villagers = villagers.slice(0, people).map(({ id }, index) => ({
    ...save.villagers[0],
    id,
    home: house.at,
    walker: { at: haunts[index % 6], path: [], effort: 0 },
    ticks_until_hungry: 3600,
  }));
  house.beds = save.villagers.length;
  save.buildings.at(-2).beds = 0;
  save.basket = { bread: 20 };
  for (let hasBuilt = true; hasBuilt;) {
    save = await edited(save, async (sim) => (hasBuilt = await buildWhatIsOffered(sim, except)));
  }
  return save;
}

/** The cook has plenty too. */
export async function withCook(save) {
  const withThree = await edited(save, (sim) => sim.ask({ present: [...ROLES, 'cook'] }));
  return edited(withThree, () => {});
}
