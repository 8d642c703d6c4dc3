// Saves of the Coast that are further along, so that a test need not play for an hour to get there.
import { readData } from './data.js';
import { newSave } from './sim.js';

export const RULES = readData('coast/rules');

export function newCoast(seed = 1) {
  return newSave('coast', seed);
}

/** Both have had both lessons, and every quest up to `last` is finished. */
export function coastAfter(last, seed = 1) {
  const save = newCoast(seed);
  const quests = RULES.quests.map(({ id }) => id);
  save.finished = quests.slice(0, quests.indexOf(last) + 1);
  for (const player of Object.values(save.players)) {
    Object.assign(player, {
      met: ['guru'],
      learned: ['woodwork', 'fishing'],
      xp: { woodwork: RULES.level_xp[12], fishing: RULES.level_xp[14] },
      kit: {
        belt: { 'iron-hatchet': 1, net: 1, 'hand-line': 1, 'prawn-trap': 1 },
        hand: { parang: 1 },
        pack: { coin: 120, timber: 19, rope: 3, mackerel: 4, plank: 6, 'torn-big-net': 1 },
      },
    });
  }
  return save;
}
