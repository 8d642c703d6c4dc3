import assert from 'node:assert/strict';

import { newIsland, setTime, settledIsland } from '../support/islands.js';
import { sleep, until } from '../support/wait.js';
import { PHONE, TABLET } from './device.js';
import { pickAtTheDoor } from './door_card.js';
import { hasShelter, isFree, nextAction } from './island_plan.js';
import { hold, tapOut } from './island_player.js';
import { StagedWorld } from './staging.js';
import { story } from './table.js';

/** With it the wreck and the forest are kind, and the first trail leads to a snake. */
const QUICK_SEED = 43;

async function castAway(open, save, sizes = { builder: PHONE, keeper: TABLET }) {
  const server = await open.server();
  const world = await StagedWorld.from(server, save);
  const devices = {};
  for (const [role, size] of Object.entries(sizes)) {
    devices[role] = await open.device(server, { size });
    await world.seatAfterReload(devices[role], role);
  }
  if (devices.keeper) {
    await Promise.all(Object.values(devices).map((device) => device.sees('is choosing too')));
  }
  return { server, world, ...devices };
}

function deedsIn(save, role) {
  return Object.values(save.deeds[role] ?? {}).reduce((sum, count) => sum + count, 0);
}

story('two devices play from the wreck to a fire, a shelter and a fight', async (open) => {
  const { server, world, ...devices } = await castAway(open, newIsland(QUICK_SEED));
  const { builder, keeper } = devices;
  let save = await server.savedWorld(world.name);
  async function playUntil(isDone) {
    while (!isDone()) {
      const role = save.roles.find((each) => isFree(save, each));
      const [action, deeds] = [nextAction(save, role), deedsIn(save, role)];
      await tapOut(devices[role], action);
      await until(`the ${role} has done ${JSON.stringify(action)}`, async () => {
        save = await server.savedWorld(world.name);
        return deedsIn(save, role) > deeds;
      });
    }
  }

  await builder.sprite('island-wreck');
  await playUntil(() => save.sites.camp.is_burning);
  await keeper.sees('The fire is burning!');
  await keeper.sprite('island-flame');

  await playUntil(() => hasShelter(save));
  await keeper.sees('Finished: Shelter!');
  await builder.sprite('island-building-shelter');

  await playUntil(() => save.sites.forest.fight);
  await keeper.sees('The snake is in sight!');
  await builder.sees('The Keeper is in a fight.');
  await playUntil(() => !save.sites.forest.fight);
  await Promise.all([builder.sees('The snake is beaten.'), keeper.sees('The snake is beaten.')]);
  assert.deepEqual([(await builder.data()).resyncs, (await keeper.data()).resyncs], ['0', '0']);
});

story('a sleeper offers "Sleep too", and who waits may stop or go on alone', async (open) => {
  const save = newIsland();
  save.castaways.builder.body.energy = 30;
  const { builder, keeper } = await castAway(open, save);
  await builder.press('^Sleep\\d');
  await builder.sees('Waiting for the Keeper');
  await keeper.sees('The Builder is waiting for you.');
  await keeper.sprite('island-builder-sleeping');
  await keeper.press('^Sleep too');
  await Promise.all([builder.sees('15:00'), keeper.sees('You wake up.')]);

  await builder.press('^Dive');
  await builder.press('^Stop');
  await builder.sees('The Keeper is choosing too.');
  await builder.press('^Rest');
  await builder.sees('Go on alone', 40_000);
  await builder.press('^Go on alone');
  await builder.sees('16:00');
  await keeper.sees('The Builder has gone on.');
});

story(
  'details come by a long press or under the mouse, and neither does the action',
  async (open) => {
    const { builder } = await castAway(open, newIsland(), { builder: TABLET });
    await hold(builder, '^Climb a palm');
    assert.match(await builder.text('.sheet'), /Sound arms and legs.*Chance that it works30%/);
    await builder.page.keyboard.press('Escape');

    const { x, y } = await until('there is a wreck', () =>
      builder.findButton('^Search the wreckage'),
    );
    await builder.page.mouse.move(x, y);
    await until('the popup is up', async () =>
      (await builder.text('.popup')).includes('Unknown find45%'),
    );
    await builder.page.mouse.move(1, 1);
    await until('the popup has gone', async () => !(await builder.text('.popup')));
    assert.match(await builder.text('.clock'), /07:00/);

    await hold(builder, '^Search the wreckage');
    await builder.press('^Do it');
    await builder.sees('07:30');
  },
);

story('the tabs mark what is new, and the panels darken with the night', async (open) => {
  const save = settledIsland();
  setTime(save, 15, 20);
  Object.assign(save.castaways.builder.body, { thirst: 49 });
  save.castaways.builder.worn.body.health = 0.01;
  const { builder } = await castAway(open, save, { builder: PHONE });
  const has = async (selector) => Boolean(await builder.page.$(selector));
  assert.ok(await has('.by-dusk .tab:nth-child(3) .dot'));
  assert.ok((await has('.dot.sore')) && !(await has('.alert')));

  await builder.press('^Rest');
  await builder.sees('Worn out and gone: Clothes.');
  await builder.press('^Go on$');
  await until('there is a badge by night', () => has('.by-night .alert'));
  await builder.press('^Body');
  await builder.press('^Bandage the left arm');
  await until('both marks have gone', async () => !(await has('.alert, .dot.sore')));

  await builder.tap((await builder.spritesAtRest('island-building-garden'))[0]);
  await until('the garden comes first', async () => (await builder.text('.panel h2')) === 'Garden');
});

story(
  'the front door says what the Island holds, and /stats counts its milestones',
  async (open) => {
    const server = await open.server();
    const device = await open.device(server, { size: PHONE });
    await pickAtTheDoor(device, 'The Island', 'From 12. With hunger, wounds and fights.');
    await device.press('^Begin without skills');
    await device.press('^Keeper');
    await device.sees('Shipwrecked!');
    await device.press('^Body');
    await device.sees('ForagingLevel\u00a00');
    await device.press('^Explore');
    await device.press('^Search the wreckage');
    await device.sees('07:30');

    await StagedWorld.from(server, settledIsland());
    await device.page.goto(`${device.origin}/stats`);
    await until('the Island has its part', async () =>
      (await device.text('body')).includes('On the Island'),
    );
    assert.match(await device.text('body'), /Nights of the civet/);
  },
);

story('taps that go on after an action has run out do not do the next one', async (open) => {
  const { builder, world } = await castAway(open, settledIsland(), { builder: TABLET });
  await builder.press('^Craft');
  const spot = await until('there are flints', () => builder.findButton('^Pair of flints'));
  for (let taps = 0; taps < 4; taps++) {
    await builder.tapAtOnce(spot);
    await sleep(150);
  }
  assert.equal((await world.saved(builder)).deeds.builder['item.craft'], 1);
});

story('what came of the last choice is told again after a reload', async (open) => {
  const { builder, world } = await castAway(open, newIsland(), { builder: PHONE });
  await builder.press('^Drink seawater');
  await world.saved(builder);
  await world.seat(builder, 'builder');
  await until('it is news', async () => (await builder.text('.stage .fresh')).startsWith('Ugh!'));
});
