// A device without its storage gets its seat back, and a server without its data gets the world.
import assert from 'node:assert/strict';

import { scratchFolder } from '../support/server.js';
import { until } from '../support/wait.js';
import { eraseStorage } from './browser_storage.js';
import { PHONE } from './device.js';
import * as player from './player.js';
import { richVillage, ROCKS, StagedWorld } from './staging.js';
import { story } from './table.js';

/** A full world in which the child, who is the keeper, has taken a stone. */
async function playedWorld(open) {
  const server = await open.server();
  const world = await StagedWorld.from(server, richVillage());
  const child = await open.device(server);
  await world.seat(child, 'keeper');
  await player.takeStone(child, ROCKS[0]);
  await child.reaches({ unsaved: '0' });
  return { server, world, child, stones: await player.holds(child, 'stone') };
}

async function loseStorage(device) {
  await device.replaceTab();
  await eraseStorage(device);
  await device.visit();
  await device.sees('Join a world');
  assert.doesNotMatch(await device.text(), /Our worlds/);
}

async function typeAtDoor(device, text) {
  await device.press("Type a world's name");
  await device.page.keyboard.type(`${text}\n`);
}

async function assertBackAsKeeper(device, stones) {
  await device.reaches({ screen: 'play', role: 'keeper' });
  assert.equal(await player.holds(device, 'stone'), stones);
}

story('the link to her seat lets her back in, opened or pasted', async (open) => {
  const { child, stones } = await playedWorld(open);
  await player.openFromMenu(child, 'Saving and seats', 'Link to my seat');
  const link = await until('the link is shown', () => child.text('.link'));

  await loseStorage(child);
  await child.page.goto(link);
  await assertBackAsKeeper(child, stones);

  await loseStorage(child);
  await typeAtDoor(child, link);
  await assertBackAsKeeper(child, stones);
});

story('she knocks, and her partner sees the same animal and lets her in', async (open) => {
  const { server, world, child, stones } = await playedWorld(open);
  const parent = await open.device(server, { size: PHONE });
  await world.seat(parent, 'builder');
  await loseStorage(child);
  await typeAtDoor(child, world.name);
  await child.press('I am the keeper');

  await parent.press('Somebody is knocking');
  await parent.sees('wants to be the keeper');
  const animal = await until('she is shown an animal', () => child.text('.animal-name'));
  assert.equal(await parent.text('.animal-name'), animal);
  await parent.press('Yes, come in');
  await assertBackAsKeeper(child, stones);
  await player.signSays(parent, 'Together, All saved');
});

story('after seven days of rest, the name is enough', async (open) => {
  const { server, world, child, stones } = await playedWorld(open);
  await loseStorage(child);
  await server.stop();
  server.passDays(7);
  await server.start();
  await typeAtDoor(child, world.name);
  await child.press('I am the keeper');
  await assertBackAsKeeper(child, stones);
});

story('a stranger is told that the world is full, and a knock can be declined', async (open) => {
  const { server, world, child } = await playedWorld(open);
  const stranger = await open.device(server, { size: PHONE });
  await stranger.visit(`/#world=${world.name}`);
  await stranger.sees('This world is full.');
  await stranger.sees('Start a world of my own');

  await stranger.press('I am the builder');
  await child.press('Somebody is knocking');
  await child.sees('For grown-ups');
  assert.doesNotMatch(await child.text(), /Yes, come in/);
  await child.press('Do not open');
  await stranger.sees('The door stays closed this time.');
  assert.equal((await child.data()).sync, 'host');
});

story('the founder frees the other seat, whose player can still save a file', async (open) => {
  const { server, world, child } = await playedWorld(open);
  const parent = await open.device(server);
  await world.seat(parent, 'builder');
  await player.openFromMenu(parent, 'Saving and seats', 'Free the other seat');
  await player.solveRiddle(parent);
  await parent.press("Free the keeper's seat");
  await child.sees('This seat is not yours any more.');
  await child.sees('Save to a file');
  assert.deepEqual((await server.ask(`/api/worlds/${world.name}`)).world.free, ['keeper']);
  await child.press('Take it off this device');
  await child.sees('Join a world');
  assert.doesNotMatch(await child.text(), /Our worlds/);
});

story('devices bring back a world that the server has forgotten', async (open) => {
  const { server, world, child, stones } = await playedWorld(open);
  const parent = await open.device(server);
  await world.seat(parent, 'builder');
  await parent.replaceTab();
  await player.takeStone(child, ROCKS[1]);
  await child.reaches({ unsaved: '0' });
  await child.replaceTab();

  await server.stop();
  server.dataDir = scratchFolder();
  await server.start();
  // The parent's copy is the older one, and comes first.
  for (const device of [parent, child]) {
    await device.visit();
    await device.press(world.name);
    await until('it is connected', async () => /host|guest/.test((await device.data()).sync));
  }
  await assertBackAsKeeper(child, stones + 1);
  await player.signSays(parent, 'Together, All saved');
  assert.equal(await world.stonesTaken('keeper'), 2);
});
