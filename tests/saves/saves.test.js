// Whatever a release has stored must open whole in this build. The examples are never edited.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { dumpStorage, restoreStorage } from '../browser/browser_storage.js';
import * as player from '../browser/player.js';
import { story } from '../browser/table.js';
import { Server } from '../support/server.js';
import { Sim } from '../support/sim.js';
import { assertHolds, EXAMPLES } from './examples.js';

/** What the players built, which no passing time changes. */
function built({ buildings, projects, bridge, roads }) {
  return { buildings, projects, bridge, roads };
}

async function serverWith(database) {
  const server = new Server();
  // The examples grow older by the day.
  server.flags = ['--world-ttl-days', 0, '--world-keep-days', 0];
  server.sql(database);
  await server.start();
  return server;
}

function formatsOf({ localStorage, indexedDB }) {
  const [, seat] = Object.entries(localStorage).find(([key]) => key.includes('/seat/'));
  return { records: JSON.parse(seat).format, indexedDB: indexedDB.version };
}

for (const { number, worldFile, world, database, device: storage, facts } of EXAMPLES) {
  const { name, devices, keeperStones } = facts;

  test(`the world file of example ${number} opens whole`, async (t) => {
    const save = await Sim.load(t, worldFile).save();
    const firstMap = save.map.map((row) => row.slice(0, world.map[0].length));
    assertHolds({ ...save, map: firstMap }, { ...world, schema: save.schema });
  });

  test(`the database of example ${number} opens whole`, async (t) => {
    const server = await serverWith(database);
    t.after(() => server.stop());
    const ask = (route, body) => server.ask(`/api/worlds/${name}/${route}`, body);
    const save = await server.savedWorld(name);
    assert.equal(save.players.keeper.stock.stone, keeperStones.server);
    assertHolds(built(save), built(world));
    for (const [role, device] of Object.entries(devices)) {
      assert.equal((await ask('join', { device })).role, role);
    }
    assert.equal((await ask('lives', { device: devices.builder, life: 1 })).status, 200);
    assertHolds(built(await server.savedWorld(name)), built(world));
  });

  story(`the device storage of example ${number} opens whole`, async (open) => {
    const server = await open.server(() => serverWith(database));
    const device = await open.device(server);
    await device.page.goto(`${device.origin}/licences.html`);
    await restoreStorage(device.page, storage);
    const ways = {
      'On this device': keeperStones.local,
      'You and the builder': keeperStones.withOutbox,
      'Your own copy': keeperStones.copy,
    };
    for (const [button, stones] of Object.entries(ways)) {
      await device.replaceTab();
      await device.visit();
      await device.press(button);
      await device.reaches({ screen: 'play', role: 'keeper', sync: 'host', unsaved: '0' });
      assert.equal(await player.holds(device, 'stone'), stones, button);
    }
    const save = await server.savedWorld(name);
    assert.equal(save.players.keeper.stock.stone, keeperStones.withOutbox);
  });
}

story('the newest example has the formats that this build writes', async (open) => {
  const newest = EXAMPLES.at(-1);
  const advice = 'A format has changed. Add a migration, and run node tests/saves/freeze.js.';
  const server = await open.server();
  const device = await open.device(await open.site());
  await player.startWorld(device);
  assert.deepEqual(formatsOf(await dumpStorage(device.page)), formatsOf(newest.device), advice);
  assert.equal((await server.ask('/version')).schema, newest.world.schema, advice);

  const frozen = new Server();
  frozen.sql(newest.database);
  const layout = 'PRAGMA user_version; SELECT sql FROM sqlite_schema ORDER BY name;';
  assert.equal(server.sql(layout), frozen.sql(layout), advice);
});
