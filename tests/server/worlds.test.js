// `littleworld worlds` beside a running server, and the worlds that the server forgets by itself.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { builtUpVillage } from '../saves/built_up_village.js';
import { daysAgo } from '../support/clocks.js';
import { playedSave, Sim } from '../support/sim.js';
import { until } from '../support/wait.js';
import { assertFailure, operate, run } from './commands.js';
import { assertError, fileHolding, foldedAll, startServer, World } from './fixtures.js';
import { ATTEND, Peer } from './peer.js';

/** A world whose host has logged one action beyond its snapshot, and is still there. */
async function worldInPlay(t) {
  const server = await startServer(t);
  const world = await World.createFull(server, { save: await playedSave(t) });
  const earlier = await server.savedWorld(world.name);
  const host = await Peer.enter(world, 'builder');
  await host.log(ATTEND);
  return { server, world, host, earlier, present: await server.savedWorld(world.name) };
}

describe('worlds', () => {
  test('list has a line for each world, and no secret', async (t) => {
    const server = await startServer(t);
    const worlds = [await World.create(server), await World.createFull(server)];
    const [heading, ...lines] = (await operate(server, 'worlds', 'list')).trimEnd().split('\n');
    assert.match(heading, /^NAME +SCENARIO +CREATED +OPENED +SEATS +EARLIER-LIVES$/);
    const date = new Date((await worlds[0].details()).created).toISOString().slice(0, 10);
    assert.deepEqual(
      lines.map((line) => line.split(/ +/)),
      [
        [worlds[1].name, 'village', date, date, '2/2', '-'],
        [worlds[0].name, 'village', date, date, '1/2', '-'],
      ],
    );
  });

  test('export writes a world file with every saved action', async (t) => {
    const { server, world, present } = await worldInPlay(t);
    const file = fileHolding(await operate(server, 'worlds', 'export', world.name));
    assert.deepEqual(await Sim.load(t, file).save(), present);
  });

  test('rollback reaches the players, and says how to undo it', async (t) => {
    const { server, world, host, earlier, present } = await worldInPlay(t);
    const said = await operate(server, 'worlds', 'rollback', world.name);
    await host.assertSentAway('try_again', /replaced/);
    const { start } = await Peer.enter(world, 'builder');
    assert.deepEqual(start.history.snapshot.save, earlier);

    await operate(server, ...said.match(/To undo this: littleworld (.*)/)[1].split(' '));
    assert.deepEqual(await server.savedWorld(world.name), present);
  });

  test('rollback takes a world file, and a bad one changes nothing', async (t) => {
    const { server, world, present } = await worldInPlay(t);
    const other = await playedSave(t, 2);
    const rollBackTo = (text) =>
      run(['worlds', 'rollback', world.name, '--file', fileHolding(text)], {
        DATA_DIR: server.dataDir,
      });
    assertFailure(await rollBackTo(JSON.stringify(other).slice(0, -9)), 'cut off');
    assert.deepEqual(await server.savedWorld(world.name), present);
    assert.equal((await rollBackTo(JSON.stringify(other))).status, 0);
    assert.deepEqual(await server.savedWorld(world.name), other);
  });

  test('delete sends the players away and frees the name', async (t) => {
    const { server, world, host } = await worldInPlay(t);
    await operate(server, 'worlds', 'delete', world.name);
    await host.closed();
    assertError(await server.ask(world.path), 404, 'no_such_world');
  });

  test('what cannot be done is said', async (t) => {
    const server = await startServer(t);
    const { name } = await World.create(server);
    const worlds = (...args) => run(['worlds', ...args], { DATA_DIR: server.dataDir });
    for (const command of ['export', 'rollback', 'delete']) {
      assertFailure(await worlds(command, "x'; DROP\nTABLE"), 'no world named');
    }
    assertFailure(await worlds('export', name), 'not been played');
    assertFailure(await worlds('rollback', name), 'not been played');
    assertFailure(await worlds('rollback', name, '--life', '7'), 'earlier lives');
  });
});

describe('forgetting', () => {
  /** A bare and a built-up world that were last opened so long ago, on a server that has stopped. */
  async function worldsFrom(t, days) {
    const server = await startServer(t, [], { env: daysAgo(days) });
    const bare = await World.create(server);
    const host = await Peer.enter(bare, 'builder');
    await host.log(ATTEND);
    await host.leave();
    await foldedAll(server);
    const built = await World.create(server, { save: await builtUpVillage() });
    await server.stop();
    server.env = {};
    return { server, bare, built };
  }

  async function assertForgets(server, count) {
    await server.start();
    await until('worlds are forgotten', () => server.output.includes(`forgotten: ${count}.`));
  }

  test('a bare world goes after 14 days. Its counts stay, and its name does not', async (t) => {
    const { server, bare, built } = await worldsFrom(t, 15);
    await assertForgets(server, 1);
    assertError(await server.ask(bare.path), 404, 'no_such_world');
    const { worlds, started } = await server.ask('/api/stats');
    assert.deepEqual({ worlds, started }, { worlds: 1, started: 1 });

    await server.stop();
    const files = readdirSync(server.dataDir).map((name) =>
      readFileSync(join(server.dataDir, name)),
    );
    const stored = Buffer.concat(files);
    assert.ok(stored.includes(built.name));
    for (const trace of [bare.name, bare.name.replace('-', ''), bare.id]) {
      assert.ok(!stored.includes(trace), trace);
    }
  });

  test('the two settings decide, and 0 means never', async (t) => {
    const { server, bare, built } = await worldsFrom(t, 31);
    server.env = { WORLD_TTL_DAYS: '0', WORLD_KEEP_DAYS: '30' };
    await assertForgets(server, 1);
    assert.equal((await server.ask(bare.path)).status, 200);
    assert.equal((await server.ask(built.path)).status, 404);
  });
});
