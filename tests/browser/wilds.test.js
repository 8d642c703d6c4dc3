import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import { newWilds, seasonedWilds } from '../support/wilds.js';
import { PHONE, TABLET } from './device.js';
import { pickAtTheDoor } from './door_card.js';
import { StagedWorld } from './staging.js';
import { story } from './table.js';
import { followHint, stir, trace } from './wilds_player.js';

async function setOut(open, save, sizes = { builder: PHONE, keeper: TABLET }) {
  const server = await open.server();
  const world = await StagedWorld.from(server, save);
  const devices = {};
  for (const [role, size] of Object.entries(sizes)) {
    devices[role] = await open.device(server, { size });
    await world.seatAfterReload(devices[role], role);
  }
  await devices.keeper?.sees('Looking around');
  return { server, world, ...devices };
}

function tabsOf({ page }) {
  return page.$$eval('.tab', (tabs) => tabs.map((tab) => tab.textContent));
}

story('two devices go from the first room to a first potion, and walk on', async (open) => {
  const save = newWilds();
  const { builder, keeper } = await setOut(open, save);
  const [first, second] = save.outdoors.features.map(
    ({ specimen }) => new RegExp(`${specimen.size} ${specimen.colour} .*: tap it`, 'i'),
  );
  const isAdvised = (device, pattern) =>
    until(`the hint is ${pattern}`, async () => pattern.test(await device.text('.advice')));
  /** The hand points at the fixture, and then a ring at its button. */
  async function workAsAdvised(device, pattern) {
    await isAdvised(device, pattern);
    await followHint(device);
    await followHint(device);
  }
  assert.deepEqual(await tabsOf(builder), ['Here']);
  // The canvas behind the tabs is not painted, so their bar must be there even while it is empty.
  assert.ok(
    await builder.page.$eval('.tabs', (bar) => bar.checkVisibility({ visibilityProperty: true })),
  );

  await workAsAdvised(builder, /Tap the tree/);
  await keeper.sees('Harvesting');
  await workAsAdvised(keeper, second);
  assert.deepEqual(await tabsOf(keeper), ['Here', 'Bag']);
  await builder.sees('The Keeper gets:');
  await workAsAdvised(builder, first);
  await workAsAdvised(builder, /light a campfire/);

  await isAdvised(keeper, /Put both ingredients/);
  for (let taps = 0; taps < 3; taps++) {
    await followHint(keeper);
  }
  await stir(keeper, 3);
  await Promise.all([keeper.sees('A new potion!'), builder.sees('A new potion!')]);
  await keeper.press('^Drink');
  await builder.sees('The Keeper drinks: Potion of');
  // The two plants may have shared a second effect.
  await builder.page.keyboard.press('Escape');
  await builder.press('^Notes');
  assert.match(await builder.text('.panel'), /Potions brewed[1-4] \/ 40/);

  await builder.press('^Here');
  await builder.press('Leads to');
  await keeper.sees('Light a campfire');
  await until('the fire is left behind', async () => !(await builder.sprites('wilds-campfire'))[0]);
  assert.deepEqual([(await builder.data()).resyncs, (await keeper.data()).resyncs], ['0', '0']);
});

story("moving on waits for the partner's job, and a nest is fought by turns", async (open) => {
  const save = seasonedWilds();
  save.tools.pickaxe[0] = { ingot: 'ingot:tin', durability: 0, overuse: 40 };
  const { builder, keeper } = await setOut(open, save);
  await keeper.press('^Jagged purple crystal');
  await keeper.press('^Break it');
  await builder.press('^Places');
  await builder.press('^Nest');
  await Promise.all([builder.sees('Waiting for the Keeper'), keeper.sees('wants to move on')]);
  await keeper.press('^Bag');
  await keeper.press('^Stop');

  await keeper.sees('It is not your turn');
  await builder.press('^Strike');
  await builder.sees('It is not your turn');
  await keeper.press('^Strike');
  await builder.sees('The Keeper hits it for 8.');
});

story('a finger holds the pan to the fire, and the dish is named by it', async (open) => {
  const { world, builder } = await setOut(open, seasonedWilds(), { builder: PHONE });
  await builder.press('^Fire');
  await builder.press('^Frying pan');
  await builder.press('^Oil');
  await builder.press('^Meat');
  const [pan] = await builder.spritesAtRest('wilds-pan');
  await trace(builder, [pan, { x: pan.x, y: pan.y + 50 }, { x: pan.x, y: pan.y + 100 }]);
  await until('it is over the fire', async () => (await world.saved(builder)).pan.nearness === 3);
  await builder.sees('Burnt meat in oil', 30_000);
  await builder.press('^Serve');
  await builder.sees('You get: Burnt meat in oil');
});

story('a second tap sets to work, and a tap during a job waits its turn', async (open) => {
  const { world, builder } = await setOut(open, seasonedWilds(), { builder: TABLET });
  const { x, y } = await builder.sprite('wilds-pine-blue');
  await builder.tap({ x, y: y - 100 });
  await builder.tap({ x, y: y - 100 });
  await builder.press('^Large golden toadstool');
  await builder.press('^Cut an ingredient');
  await builder.sees('Large golden toadstool (ingredient)');
  assert.equal((await world.saved(builder)).deeds.builder['fixture.harvest'], 1);
});

story('the front door says what the Wilds hold, and /stats counts them', async (open) => {
  const server = await open.server();
  const device = await open.device(server, { size: PHONE });
  await pickAtTheDoor(device, 'The Wilds', 'From 10. With play coins and fights.');
  await device.press('^Keeper');
  await device.sees('Tap the tree');

  await StagedWorld.from(server, seasonedWilds());
  await device.page.goto(`${device.origin}/stats`);
  await until('the Wilds have their part', async () =>
    (await device.text('body')).includes('In the Wilds'),
  );
  assert.match(await device.text('body'), /First potion/);
});
