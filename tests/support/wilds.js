// Saves of the Wilds that are further along, so that a test need not play for an hour to get there.
import { newSave } from './sim.js';

export function newWilds(seed = 1) {
  return newSave('wilds', seed);
}

/** From "oak.red.small". */
function specimen(id) {
  const [kind, colour, size] = id.split('.');
  return { kind, colour, size };
}

function feature(fields) {
  return { goods: {}, is_chest: false, is_gone: false, ...fields };
}

/** With a fire, every kind of landmark at hand, and a little of everything in the bag. */
export function seasonedWilds(seed = 1) {
  const save = newWilds(seed);
  const grown = ['pine.blue.large', 'crystal.purple.large', 'granite.red.small', 'clay.pale.small'];
  save.outdoors.features = [...grown, 'toadstool.golden.large', 'hare.pale.large']
    .map((id) => feature({ specimen: specimen(id) }))
    .concat(feature({ goods: { 'old-boot': 1 } }));
  save.outdoors.has_fire = true;
  save.rooms_entered = 20;
  save.deeds = { builder: { 'room.walk': 20, 'potion.drink': 1 } };
  save.notebook.brewed = ['might'];
  save.notebook.effects = { 'oak.red.small': ['might'] };
  save.effects = { swiftness: 9000, evasion: 900 };
  save.landmarks_found = 13;
  save.sites = ['lake', 'cave', 'nest', 'mansion'].map((kind, id) => ({ kind, id, area: 0 }));
  save.shops = ['general', 'grocer', 'smith', 'apothecary', 'locksmith', 'curios'];
  save.services = ['analysis', 'scanning'];
  save.routes = [{ least: 0, most: 1 }];
  save.tools.axe = [
    { ingot: 'ingot:copper+iron', durability: 9, overuse: 0 },
    { ingot: 'ingot:tin', durability: 0, overuse: 2 },
  ];
  save.travellers.builder.hunger = 35;
  const supplies = { coin: 90, wood: 60, bait: 9, torch: 3, arrow: 9, rope: 2, oil: 3, metal: 2 };
  const finds = { 'raw:perch.red.small': 2, 'drilled:slate.green.large': 2, 'rusty-can': 1 };
  const metals = { 'ore:tin': 6, 'ore:copper': 6, 'ingot:silver': 5, 'bronze-key': 1, fiber: 4 };
  const foods = { meat: 3, berry: 4, 'dish:tuber.200.meat_juice+oil.might': 1 };
  save.bag = { ...supplies, ...finds, ...metals, ...foods, 'potion:lockpicking.1': 2 };
  for (const id of [...grown, 'flower.red.small', 'moth.golden.large']) {
    save.bag[`ingredient:${id}`] = 2;
  }
  return save;
}
