import assert from 'node:assert/strict';
import { it } from 'node:test';

import { grownVillage, withCook } from './grown_village.js';
import { play } from './minigames.js';
import { pickFromList } from './player.js';
import { richVillage } from './staging.js';

const GAMES = [
  { game: 'fell', role: 'builder', way: ['Tree', '^Fell it'], deed: 'tree.fell' },
  { game: 'saw', role: 'builder', way: ['Workshop', '^Saw'], deed: 'wood.saw' },
  { game: 'mill', role: 'builder', way: ['Mill', '^Bake'], deed: 'bread.bake' },
  { game: 'bridge', role: 'builder', way: ['Bridge', '^Build the bridge'], deed: 'bridge.build' },
  {
    game: 'furnish',
    role: 'keeper',
    way: ['House', 'Go inside', '^Bed$', '^Make it'],
    deed: 'house.furnish',
  },
  { game: 'plant', role: 'keeper', way: ['Stump', '^Plant a tree'], deed: 'tree.plant' },
  { game: 'fish', role: 'keeper', way: ['Jetty', '^Fish'], deed: 'fish.catch', gains: 'fish' },
  { game: 'care', role: 'keeper', way: ['Pip', '^Look after her'], deed: 'sheep.care' },
  {
    game: 'together',
    role: 'keeper',
    way: ['Great log', '^Do your half[0-9]'],
    deed: 'project.share',
    village: () => grownVillage({ people: 6, except: ['great-log'] }),
  },
  {
    game: 'measure',
    role: 'cook',
    way: ['Kitchen', '^Cook it'],
    deed: 'dish.cook',
    village: () => withCook(richVillage()),
  },
  {
    game: 'pattern',
    role: 'keeper',
    way: ['Loom', '^Weave cloth[0-9]'],
    deed: 'station.craft',
    gains: 'cloth',
    village: () => grownVillage({ except: ['circus-tent'] }),
  },
];

/** One test for each mini-game: a hand of this kind plays it, and the server has the deed. */
export function itPassesEveryMinigame(table, KindOfHand) {
  for (const { game, role, way, deed, gains, village = richVillage } of GAMES) {
    it(`passes ${game}`, async () => {
      const save = await village();
      await table.begin(save, role);
      await pickFromList(table.device, way[0]);
      for (const button of way.slice(1)) {
        await table.device.press(button);
      }
      await play(game, new KindOfHand(table.device));
      const { deeds, players } = await table.saved();
      assert.equal(deeds[role][deed], 1);
      assert.ok(!gains || players[role].stock[gains] > save.players[role].stock[gains]);
    });
  }
}
