// Saves of the Island that are further along, so that a test need not play for an hour to get there.
import { readData } from './data.js';
import { newSave } from './sim.js';

const { items } = readData('island/items');
const { buildings } = readData('island/work');

export function newIsland(seed = 1) {
  return newSave('island', seed);
}

/** Whole and new, each piece with a number of its own. */
function lotsOf(save, goods) {
  return Object.entries(goods).map(([item, count]) => {
    const { health = 0 } = items.find(({ id }) => id === item);
    const piece = health > 0 ? ++save.pieces_made : 0;
    return { item, count, piece, health, is_lit: false, minutes_on_ground: 0 };
  });
}

function build(save, location, ids) {
  for (const building of ids) {
    const { plot } = buildings.find(({ id }) => id === building);
    save.sites[location].built[plot] = { building, is_damaged: false };
  }
}

export function setTime(save, day, hour) {
  save.minute = ((day - 1) * 24 + hour) * 60;
}

/** On day 15 at a camp with a burning fire, where both carry a little of everything. */
export function settledIsland(seed = 1) {
  const save = newIsland(seed);
  setTime(save, 15, 9);
  build(save, 'camp', ['hut', 'fireplace', 'workbench', 'medium-storage', 'rain-collector']);
  build(save, 'camp', ['garden', 'fence']);
  Object.assign(save.sites.camp, { fuel: 9, is_burning: true, rainwater: 1.5 });
  save.sites.camp.crops = { 'wild-berries': 0, coconut: 3000 };
  save.sites.camp.piles.storage = lotsOf(save, { log: 6, leather: 3, clay: 4 });
  save.sites.camp.piles.ground = lotsOf(save, { leaves: 12, stone: 3 });
  for (const castaway of Object.values(save.castaways)) {
    const tools = { knife: 1, axe: 1, hammer: 1, bow: 1, torch: 1, 'wooden-arrow': 6 };
    const stuff = { stick: 6, vine: 3, grass: 5, flint: 2, cloth: 2, bandage: 1 };
    const food = { coconut: 1, 'raw-fish': 2, mushroom: 2, 'bottle-of-water': 1 };
    castaway.location = 'camp';
    castaway.bag = lotsOf(save, { ...tools, ...stuff, ...food });
    [castaway.worn.right_hand] = lotsOf(save, { spear: 1 });
    castaway.knows.had = castaway.bag.map(({ item }) => item);
    castaway.knows.made = ['knife', 'leather-hat'];
  }
  return save;
}
