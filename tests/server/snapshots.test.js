import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { playedSave } from '../support/sim.js';
import { until } from '../support/wait.js';
import {
  assertError,
  listedNames,
  newDevice,
  replacement,
  startServer,
  World,
  worldCount,
} from './fixtures.js';
import { Peer } from './peer.js';

/** Saves that do not load, each with its error code. */
function unloadable(save) {
  return [
    [{ ...save, schema: save.schema + 1 }, 'save_too_new'],
    [{ ...save, tick: -1 }, 'bad_save'],
    [{ ...save, scenario: 'moon' }, 'bad_save'],
    [{ schema: save.schema, scenario: save.scenario }, 'bad_save'],
    ['a village', 'bad_save'],
  ];
}

describe('snapshots', () => {
  test('an unplayed world has no save', async (t) => {
    const world = await World.create(await startServer(t));
    assert.deepEqual(await world.snapshot(), { seq: 0, tick: 0, world: null });
  });

  test('a seat replaces the save, and anyone reads it back whole', async (t) => {
    const world = await World.create(await startServer(t));
    const save = { ...(await playedSave(t)), ext: { note: ['Grüße', 7] }, flags: { met: true } };
    const answer = await world.askAs('builder', 'snapshot', replacement(save, 5));

    assert.deepEqual(answer, { status: 200, ok: true });
    assert.deepEqual(await world.snapshot(), replacement(save, 5));
    assert.equal((await world.details()).started, true);
  });

  test('a save that does not load gets 422, and the old one stays', async (t) => {
    const save = await playedSave(t);
    const world = await World.create(await startServer(t), { save });
    for (const [bad, error] of [...unloadable(save), [null, 'bad_save']]) {
      const answer = await world.askAs('builder', 'snapshot', { seq: 1, tick: 0, world: bad });
      assertError(answer, 422, error);
    }
    assert.deepEqual(await world.snapshot(), replacement(save, 0));
  });

  test('an older seq gets 409, and the same seq is accepted', async (t) => {
    const world = await World.create(await startServer(t));
    const [first, second] = [await playedSave(t, 1), await playedSave(t, 2)];
    await world.askAs('builder', 'snapshot', replacement(first, 5));

    assertError(await world.askAs('builder', 'snapshot', replacement(second, 4)), 409, 'older_seq');
    assert.deepEqual(await world.snapshot(), replacement(first, 5));

    await world.askAs('builder', 'snapshot', replacement(second, 5));
    assert.deepEqual(await world.snapshot(), replacement(second, 5));
  });

  test('a replacement gets 409 for as long as somebody is hosting', async (t) => {
    const world = await World.createFull(await startServer(t));
    const wanted = replacement(await playedSave(t), 5);
    const replace = () => world.askAs('builder', 'snapshot', wanted);
    const host = await Peer.enter(world, 'keeper');
    const before = await world.snapshot();

    assertError(await replace(), 409, 'being_played');
    assert.deepEqual(await world.snapshot(), before);

    await host.leave();
    await until('the replacement is accepted', async () => (await replace()).ok);
    assert.deepEqual(await world.snapshot(), wanted);
  });
});

describe('bringing a world in', () => {
  test('it arrives with its save and its name, and is unlisted', async (t) => {
    const server = await startServer(t);
    const save = await playedSave(t);
    const world = await World.create(server, { save, name: 'Sunny Otter', listed: true });

    assert.equal(world.name, 'sunny-otter');
    assert.equal((await world.details()).started, true);
    assert.deepEqual(await server.savedWorld(world.name), save);
    assert.deepEqual(await listedNames(server), []);
  });

  test('it gets a new name if its own is taken or is no name', async (t) => {
    const server = await startServer(t);
    const save = await playedSave(t);
    const taken = await World.create(server);
    for (const name of [taken.name.toUpperCase(), '<b>otter</b>', '']) {
      const world = await World.create(server, { save, name });
      assert.match(world.name, /^[a-z]+-[a-z]+$/);
      assert.notEqual(world.name, taken.name);
    }
    assert.equal(await server.savedWorld(taken.name), null);
  });

  test('it comes in once per id, and later bringers get a seat in the first', async (t) => {
    const server = await startServer(t);
    const [first, second] = [await playedSave(t, 1), await playedSave(t, 2)];
    const world = await World.create(server, { id: 'our-world', save: first });
    const bring = (device) => server.ask('/api/worlds', { device, id: 'our-world', save: second });

    const bringers = [
      [world.devices.builder, 'builder'],
      [newDevice(), 'keeper'],
      [newDevice(), null],
    ];
    for (const [device, role] of bringers) {
      const answer = await bring(device);
      assert.deepEqual([answer.status, answer.world.name, answer.role], [200, world.name, role]);
    }
    assert.deepEqual(await server.savedWorld(world.name), first);
    assert.equal(await worldCount(server), 1);
  });

  test('a save that does not load gets 422 and creates nothing', async (t) => {
    const server = await startServer(t);
    for (const [save, error] of unloadable(await playedSave(t))) {
      assertError(await server.ask('/api/worlds', { device: newDevice(), save }), 422, error);
    }
    assert.equal(await worldCount(server), 0);
  });
});

describe('starting over', () => {
  test('only the founding seat may, and every earlier life can be brought back', async (t) => {
    const server = await startServer(t);
    const world = await World.createFull(server, { save: await playedSave(t) });
    const first = (await world.snapshot()).world;
    assertError(await world.askAs('keeper', 'lives'), 403, 'not_founder');

    await world.askAs('builder', 'lives');
    const second = (await world.snapshot()).world;
    assert.equal(second.tick, 0);
    const { lives } = await world.askAs('builder', 'lives');
    assert.deepEqual(lives, [
      { life: 2, tick: 0 },
      { life: 1, tick: first.tick },
    ]);

    assertError(await world.askAs('builder', 'lives', { life: 9 }), 400, 'bad_request');
    await world.askAs('builder', 'lives', { life: 1 });
    assert.deepEqual((await world.snapshot()).world, first);
    assert.deepEqual(
      (await world.ask('lives')).lives.map(({ life }) => life),
      [3, 2],
    );
  });
});
