// What takes more than one player: work for two on two devices, and a supper from three.
import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import { grownVillage } from './grown_village.js';
import { Hand } from './hand.js';
import { play, pull } from './minigames.js';
import * as player from './player.js';
import { richVillage, StagedWorld } from './staging.js';
import { story } from './table.js';

async function seated(open, server, world, role) {
  const device = await open.device(server, { motion: 'reduce' });
  await world.seat(device, role);
  return device;
}

async function pairWithBarnToRaise(open) {
  const server = await open.server();
  const world = await StagedWorld.from(
    server,
    await grownVillage({ people: 12, except: ['barn'] }),
  );
  const builder = await seated(open, server, world, 'builder');
  const keeper = await seated(open, server, world, 'keeper');
  return { world, builder, keeper };
}

async function takeUpHalf(device, project) {
  await player.pickFromList(device, project);
  await player.pressOnCard(device, '^Do your half');
  await device.sprite('pull-grip');
}

story('two raise the barn at the same time, and each sees the other half rise', async (open) => {
  const { world, builder, keeper } = await pairWithBarnToRaise(open);
  const heights = async (device) => (await device.sprites('barn-half')).map(({ y }) => y);

  await takeUpHalf(builder, 'Barn');
  await pull(new Hand(builder));
  await keeper.sees('Raise the barn together');
  await player.followGuide(keeper);
  await player.pressOnCard(keeper, '^Do your half');
  await keeper.sprite('pull-grip');

  const [, keepersHalf] = await heights(builder);
  await pull(new Hand(keeper));
  await until(
    "the keeper's half rises",
    async () => (await heights(builder))[1] < keepersHalf - 20,
  );
  const [buildersHalf] = await heights(keeper);
  await pull(new Hand(builder));
  await until(
    "the builder's half rises",
    async () => (await heights(keeper))[0] < buildersHalf - 20,
  );

  const builderIsDone = play('together', new Hand(builder));
  await builder.sees("Now the keeper's", 60_000);
  await Promise.all([
    builderIsDone,
    builder.sees('You did it together!', 60_000),
    play('together', new Hand(keeper)),
  ]);
  await keeper.sprite('barn');
  const { projects } = await world.saved(keeper);
  assert.equal(projects.find(({ id }) => id === 'barn').is_built, true);
});

story('played apart, one half of the net waits for the other', async (open) => {
  const server = await open.server();
  const world = await StagedWorld.from(server, await grownVillage({ except: ['net'] }));
  const device = await seated(open, server, world, 'keeper');
  const net = async () => (await world.saved(device)).projects.find(({ id }) => id === 'net');
  await takeUpHalf(device, 'Big net');
  await play('together', new Hand(device));
  assert.equal((await net()).is_built, false);

  await world.seat(device, 'builder');
  await device.page.waitForSelector('#welcome [aria-label="Halves done: 1"]');
  await device.press('Lovely');
  await player.pickFromList(device, 'Big net');
  assert.equal(await device.text('.half[aria-label=Keeper]'), 'Done!');
  await player.pressOnCard(device, '^Do your half');
  await play('together', new Hand(device));
  assert.equal((await net()).is_built, true);
});

story('a cook is added, and three devices make a supper', async (open) => {
  const server = await open.server();
  const world = await StagedWorld.from(server, richVillage());
  const builder = await seated(open, server, world, 'builder');
  const keeper = await seated(open, server, world, 'keeper');
  await player.openFromMenu(builder, 'Add a cook', 'Make a seat');
  const link = await until('the invite is shown', () => builder.text('.link'));

  const cook = await open.device(server, { motion: 'reduce' });
  await cook.visit(`/${new URL(link).hash}`);
  await cook.press('I am the cook');
  await cook.reaches({ screen: 'play', role: 'cook' });
  await keeper.page.waitForSelector('[aria-label="Cook: here"]');
  await until('the invite has closed', async () => !(await builder.page.$('#sheet')));

  const bring = async (device, good) => {
    await player.closeCard(device);
    await device.press(`^50 ${good}`);
    await device.press('^Give 50 to the cook');
  };
  await player.pickFromList(builder, 'Larder');
  await builder.press('^0 logs. Give');
  await builder.press('^1 log. Give');
  await builder.page.waitForSelector('#card [aria-label^="2 logs"]');
  await bring(builder, 'loaves');
  await bring(keeper, 'fish');
  await bring(keeper, 'bunches');
  const gather = async (thing, button) => {
    await player.pickFromList(cook, thing);
    await player.pressOnCard(cook, button);
  };
  const cookDish = async (dish) => {
    await player.pickFromList(cook, 'Kitchen');
    await cook.press(`^${dish}$`);
    await cook.press('^Cook it');
    await play('measure', new Hand(cook));
  };
  await gather('Carrot bed', 'Pull carrots');
  await gather('Hens', 'Collect eggs');
  for (const dish of ['Fish soup', 'Egg on toast', 'Fish soup']) {
    await cookDish(dish);
  }
  await gather('Supper table', 'Ring for supper');

  for (const device of [builder, keeper, cook]) {
    await player.pickFromList(device, 'Mia');
    await device.sees('Supper! How delicious!');
    assert.equal((await device.data()).resyncs, '0');
  }
  await player.pickFromList(cook, 'Supper table');
  await cook.sees('Tuck in');
  assert.deepEqual((await world.saved(cook)).served, ['soup', 'toast', 'soup']);
  const { world: listing } = await server.ask(`/api/worlds/${world.name}`);
  assert.deepEqual(listing.taken, ['builder', 'keeper', 'cook']);
});

story('a world in one browser adds its cook, and keeps all three seats', async (open) => {
  const device = await open.device(await open.site());
  await player.startWorld(device);
  await player.openFromMenu(device, 'Add a cook', 'Make a seat');
  await device.reaches({ screen: 'play', role: 'cook' });
  await player.pickFromList(device, 'Hens');
  await player.pressOnCard(device, 'Collect eggs');
  await device.reaches({ unsaved: '0' });
  await device.page.reload();
  for (const role of ['keeper', 'builder', 'cook']) {
    await device.press(`Play as the ${role}`);
    await device.reaches({ screen: 'play', role });
  }
  assert.equal(await player.holds(device, 'eggs'), 2);
});

story('an open list keeps its order when the partner gives the guide a new aim', async (open) => {
  const { builder, keeper } = await pairWithBarnToRaise(open);
  const firstEntry = () => keeper.text('.things button');
  await keeper.press('^Things in the village');
  const first = await until('the list is open', firstEntry);
  assert.notEqual(first, 'Barn');

  await takeUpHalf(builder, 'Barn');
  await pull(new Hand(builder));
  await keeper.sees('Raise the barn together');
  assert.equal(await firstEntry(), first);

  await player.closeCard(keeper);
  await keeper.press('^Things in the village');
  assert.equal(await until('the list is open again', firstEntry), 'Barn');
});

story('a house is moved while the partner furnishes it, or means to move it too', async (open) => {
  const server = await open.server();
  const save = richVillage();
  const [first, second, third] = [15, 20, 16].map((y) => ({ x: 17, y }));
  save.buildings.push({ ...save.buildings.at(-1), at: first });
  const world = await StagedWorld.from(server, save);
  const builder = await seated(open, server, world, 'builder');
  const keeper = await seated(open, server, world, 'keeper');
  const house = async () => (await world.saved(keeper)).buildings.at(-1);
  const takeUp = async (device, tile) => {
    await player.tapTile(device, tile);
    await player.pressOnCard(device, '^Move the house');
  };
  const move = async (from, to) => {
    await takeUp(builder, from);
    await builder.tap(await player.bringIntoView(builder, { x: to.x, y: to.y - 1 }));
    await player.pressOnCard(builder, '^Move the house');
    await until('it has moved', async () => (await house()).at.y !== from.y);
  };

  await player.tapTile(keeper, first);
  for (const button of ['Go inside', '^Bed$', '^Make it']) {
    await player.pressOnCard(keeper, button);
  }
  await keeper.sprite('trace-backdrop');
  await move(first, second);
  await play('furnish', new Hand(keeper));
  assert.ok((await house()).furniture.some(({ piece }) => piece === 'bed'));
  await keeper.page.waitForSelector('#home');

  await keeper.page.keyboard.press('Escape');
  await takeUp(keeper, second);
  await keeper.page.waitForSelector('.card.tool');
  await move(second, third);
  await keeper.page.waitForSelector('.card.tool', { hidden: true });
});
