import assert from 'node:assert/strict';

import { wordsOf } from '../support/data.js';
import { seasonedWilds } from '../support/wilds.js';
import { inspectBoard } from './board_layout.js';
import { StagedWorld } from './staging.js';
import { story } from './table.js';

// German has the longer words, and nothing else differs between the languages.
story("the Wilds' screens fit every size and pass axe, in German", async (open) => {
  const say = wordsOf('wilds', 'de');
  const server = await open.server();
  const device = await open.device(server, { language: 'de', motion: 'reduce' });
  await (await StagedWorld.from(server, seasonedWilds())).seatAfterReload(device, 'builder');
  const { faults, look, lookAtSheet } = inspectBoard(device);
  async function press(...keys) {
    for (const key of keys) {
      await device.press(key.startsWith('noun.') ? say(key) : `^${say(key)}`);
    }
  }

  await press('noun.crystal');
  await look('room');
  await press('name.health');
  await lookAtSheet('body');
  await press('tab.bag');
  await look('bag');
  await press('noun.tuber');
  await lookAtSheet('item');
  await press('shelf.tools');
  await device.press('^Axt');
  await lookAtSheet('tool');

  await press('tab.fire', 'noun.pine', 'noun.granite');
  await look('cauldron');
  await press('bench.pan', 'name.oil', 'name.meat');
  await look('pan');
  await press('bench.crucible');
  await device.press('^Mehr: Zinn');
  await look('crucible');

  await press('tab.notebook');
  await look('notebook');
  await press('tab.places', 'name.smith');
  await look('shop');
  await press('back_to_places', 'name.nest');
  await device.sees(say('attack.sword'));
  await look('nest');
  assert.deepEqual(faults, []);
});
