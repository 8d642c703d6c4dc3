// The ways back into a seat, and the way back for a world that the server has forgotten.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { playedSave } from '../support/sim.js';
import { assertError, newDevice, startServer, World } from './fixtures.js';
import { Peer } from './peer.js';

describe('knocking', () => {
  async function knockOnFullWorld(t) {
    const world = await World.createFull(await startServer(t));
    const device = newDevice();
    const knock = (role = 'keeper') => world.ask('knocks', { device, role });
    const { animal } = await knock();
    const [waiting] = (await world.ask('knocks')).knocks;
    return { world, device, knock, animal, waiting };
  }

  test('gives no seat by itself, and shows both sides the same animal', async (t) => {
    const { world, knock, animal, waiting } = await knockOnFullWorld(t);
    const again = await knock();
    assert.deepEqual([again.role, again.id, again.animal], [null, null, animal]);
    assert.deepEqual(waiting, { id: waiting.id, role: 'keeper', animal });

    const host = await Peer.enter(world, 'builder');
    await knock();
    await host.until('the knock is heard', () => host.received('company').at(-1)?.knocks.length);
    assert.deepEqual(host.received('company').at(-1).knocks, [waiting]);
  });

  test('a yes adds the device to the seat, and evicts nobody', async (t) => {
    const { world, device, knock, waiting } = await knockOnFullWorld(t);
    const answer = await world.askAs('builder', 'admit', { knock: waiting.id, allow: true });
    assert.deepEqual(answer, { status: 200, knocks: [] });
    const { role, id } = await knock();
    assert.deepEqual([role, id], ['keeper', world.id]);
    for (const each of [device, world.devices.keeper]) {
      assert.equal((await world.ask('seen', { device: each })).status, 200);
    }
  });

  test('a no is told, and knocking on does not ask again', async (t) => {
    const { world, knock, waiting } = await knockOnFullWorld(t);
    await world.askAs('keeper', 'admit', { knock: waiting.id, allow: false });
    const { role, declined } = await knock('builder');
    assert.deepEqual([role, declined], [null, true]);
    assert.deepEqual((await world.ask('knocks')).knocks, []);
  });

  test('a yes counts only from a seat, and only for the role that was shown', async (t) => {
    const { world, device, knock, waiting } = await knockOnFullWorld(t);
    const yes = { knock: waiting.id, allow: true };
    assertError(await world.ask('admit', { device, ...yes }), 403, 'no_seat');
    await knock('builder');
    assertError(await world.askAs('builder', 'admit', yes), 404, 'no_such_knock');
  });

  test('a crowd at the door is turned away, and each who waits has its own animal', async (t) => {
    const world = await World.createFull(await startServer(t));
    const answers = [];
    for (let count = 0; count < 10; count++) {
      answers.push(await world.ask('knocks', { device: newDevice(), role: 'keeper' }));
    }
    assertError(answers.at(-1), 409, 'too_many_knocks');
    const animals = (await world.ask('knocks')).knocks.map(({ animal }) => animal);
    assert.ok(animals.length > 1);
    assert.equal(new Set(animals).size, animals.length);
  });
});

test('a seat opens by name after seven unused days, and no sooner', async (t) => {
  const server = await startServer(t);
  const world = await World.createFull(server);
  const earlierKeeper = world.devices.keeper;
  server.passDays(6);
  assert.equal((await world.join({ role: 'keeper' })).full, true);
  server.passDays(1);
  assert.equal((await world.join({ role: 'keeper' })).role, 'keeper');
  assert.equal((await world.ask('seen', { device: earlierKeeper })).status, 200);
  assert.equal((await world.join({ role: 'builder' })).full, true);
});

describe('bringing a world back', () => {
  const returning = { life: 3, seq: 40, ledger: { streams: { earlier: 7 }, refused: [] } };

  test('keeps its id, name, life, seq, ledger and founder, and the partner finds it', async (t) => {
    const server = await startServer(t);
    const request = { id: 'ours', name: 'sunny-otter', save: await playedSave(t), returning };
    const world = await World.create(server, { ...request, role: 'keeper', founder: 'builder' });
    assert.deepEqual([world.name, world.id], ['sunny-otter', 'ours']);
    const { start } = await Peer.enter(world, 'keeper');
    assert.deepEqual([start.life, start.saved_seq], [3, 40]);
    assert.deepEqual(start.history.snapshot.ledger, returning.ledger);

    const comeAs = (role) => server.ask('/api/worlds', { ...request, device: newDevice(), role });
    assert.equal((await comeAs('keeper')).role, null);
    assert.equal((await comeAs('builder')).role, 'builder');
    assert.deepEqual((await world.details()).taken, ['builder', 'keeper']);
  });

  test('gives it another name if a new world has taken the old one', async (t) => {
    const server = await startServer(t);
    const { name } = await World.create(server);
    const request = { id: 'ours', name, role: 'keeper', save: await playedSave(t), returning };
    assert.notEqual((await World.create(server, request)).name, name);
  });

  test('needs the id, the role and the save', async (t) => {
    const server = await startServer(t);
    const answer = await server.ask('/api/worlds', { device: newDevice(), returning });
    assertError(answer, 400, 'bad_request');
  });
});

test('going on from a save keeps the world that it replaces', async (t) => {
  const first = await playedSave(t, 1);
  const second = await playedSave(t, 2);
  const world = await World.create(await startServer(t), { save: first });
  assertError(await world.askAs('builder', 'lives', { save: {} }), 422, 'bad_save');
  await world.askAs('builder', 'lives', { save: second });
  assert.deepEqual((await world.snapshot()).world, second);
  await world.askAs('builder', 'lives', { life: 1 });
  assert.deepEqual((await world.snapshot()).world, first);
});
