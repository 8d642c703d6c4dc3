import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { playedSave, ROLES } from '../support/sim.js';
import { sleep } from '../support/wait.js';
import {
  assertError,
  assertQrCode,
  foldedAll,
  listedNames,
  newDevice,
  replacement,
  startServer,
  World,
  worldCount,
} from './fixtures.js';
import { ATTEND, Peer } from './peer.js';

describe('creating a world', () => {
  test('the server names the world and seats its founder', async (t) => {
    const server = await startServer(t);
    const before = Date.now();
    const { status, role, world } = await server.ask('/api/worlds', { device: newDevice() });

    assert.equal(status, 201);
    assert.equal(role, 'builder');
    assert.match(world.name, /^[a-z]+-[a-z]+$/);
    assert.match(world.emoji, /^\p{Extended_Pictographic}/u);
    assert.equal(world.scenario, 'village');
    assert.ok(before <= world.created && world.created <= Date.now());
    assert.equal(world.seen, world.created);
    assert.deepEqual(world.roles, ROLES);
    assert.deepEqual(world.taken, ['builder']);
    assert.deepEqual(world.free, ['keeper']);
    assert.equal(world.started, false);
    assert.deepEqual(await server.ask(`/api/worlds/${world.name}`), { status: 200, world });
  });

  test('the founder may choose the role', async (t) => {
    const server = await startServer(t);
    const world = await World.create(server, { role: 'keeper' });
    assert.deepEqual((await world.details()).taken, ['keeper']);
  });

  test('an unknown scenario, or a role or a start that the world lacks, creates nothing', async (t) => {
    const server = await startServer(t);
    for (const wish of [
      { scenario: 'moon' },
      { role: 'dragon' },
      { role: 'cook' },
      { untrained: true },
    ]) {
      const answer = await server.ask('/api/worlds', { device: newDevice(), ...wish });
      assertError(answer, 400, 'bad_request');
    }
    assert.equal(await worldCount(server), 0);
  });

  test('a name for a new world is refused, and not dropped in silence', async (t) => {
    const server = await startServer(t);
    const answer = await server.ask('/api/worlds', { device: newDevice(), name: 'chosen-name' });
    assertError(answer, 400, 'bad_request');
  });
});

describe('finding a world', () => {
  test('a name matches whatever its case, spaces or dashes', async (t) => {
    const server = await startServer(t);
    const { name } = await World.create(server);
    const spellings = [
      name.toUpperCase(),
      name.replace('-', ' '),
      name.replace('-', ''),
      name.replace('-', '\u2013'),
      ` ${name.replace('-', ' - ')} `,
    ];
    for (const spelling of spellings) {
      const answer = await server.ask(`/api/worlds/${encodeURIComponent(spelling)}`);
      assert.equal(answer.world?.name, name, spelling);
    }
  });

  test('every route answers 404 for a name that no world has', async (t) => {
    const server = await startServer(t);
    const { name, devices } = await World.create(server);
    const missing = new World(server, `${name}s`);

    assertError(await server.ask(missing.path), 404, 'no_such_world');
    for (const route of ['snapshot', 'invite']) {
      assertError(await missing.ask(route), 404, 'no_such_world');
    }
    for (const route of ['join', 'seen', 'leave', 'settings', 'snapshot']) {
      assertError(await missing.ask(route, { device: devices.builder }), 404, 'no_such_world');
    }
  });

  test('the list starts empty, and then holds whole worlds', async (t) => {
    const server = await startServer(t);
    assert.deepEqual(await server.ask('/api/worlds'), { status: 200, worlds: [] });
    const world = await World.create(server);
    assert.deepEqual((await server.ask('/api/worlds')).worlds, [await world.details()]);
  });

  test('the list holds the newest 24 worlds, newest first', async (t) => {
    const server = await startServer(t);
    const newestFirst = [];
    while (newestFirst.length < 26) {
      newestFirst.unshift((await World.create(server)).name);
    }
    assert.deepEqual(await listedNames(server), newestFirst.slice(0, 24));
  });

  test('an unlisted world is found by its name only', async (t) => {
    const server = await startServer(t);
    const world = await World.create(server, { listed: false });
    assert.deepEqual(await listedNames(server), []);
    assert.equal((await world.details()).name, world.name);
  });

  test('a world that has been full is never listed again', async (t) => {
    const server = await startServer(t);
    const world = await World.createFull(server);
    assert.deepEqual(await listedNames(server), []);

    await world.askAs('keeper', 'leave');
    const answer = await world.askAs('builder', 'settings', { listed: true });
    assert.deepEqual(answer.world.free, ['keeper']);
    assert.deepEqual(await listedNames(server), []);
  });

  test('the statistics are counts only, and are cached', async (t) => {
    const server = await startServer(t);
    await World.create(server);
    const host = await Peer.enter(await World.createFull(server), 'builder');
    await host.log(ATTEND);
    await host.leave();
    await foldedAll(server);
    await World.create(server, { save: await playedSave(t) });

    const stats = await server.ask('/api/stats');
    assert.deepEqual([stats.worlds, stats.started, stats.together], [3, 1, 1]);
    await World.create(server);
    assert.deepEqual(await server.ask('/api/stats'), stats);
  });
});

describe('seats', () => {
  test('a new device gets the free seat, even if it asks for the taken one', async (t) => {
    const world = await World.create(await startServer(t));
    const answer = await world.join({ role: 'builder' });
    assert.equal(answer.status, 200);
    assert.equal(answer.role, 'keeper');
    assert.equal(answer.full, false);
    assert.deepEqual(answer.world.taken, ROLES);
    assert.deepEqual(answer.world.free, []);
  });

  test('a device that joins again gets its own seat, whichever it asks for', async (t) => {
    const world = await World.create(await startServer(t));
    const answer = await world.askAs('builder', 'join', { role: 'keeper' });
    assert.equal(answer.role, 'builder');
    assert.deepEqual(answer.world.free, ['keeper']);
  });

  test('a full world has no seat for a third device, and evicts nobody', async (t) => {
    const world = await World.createFull(await startServer(t));
    const { status, role, full } = await world.join();
    assert.deepEqual({ status, role, full }, { status: 200, role: null, full: true });

    for (const seat of ROLES) {
      const answer = await world.askAs(seat, 'join');
      assert.equal(answer.role, seat);
      assert.equal(answer.full, false);
    }
  });

  test('of several devices that join at once, one gets the seat', async (t) => {
    const world = await World.create(await startServer(t));
    const answers = await Promise.all(Array.from({ length: 6 }, () => world.join()));
    const seated = answers.filter((answer) => !answer.full);
    assert.equal(seated.length, 1);
  });

  test("only a seat is told the world's id", async (t) => {
    const server = await startServer(t);
    const world = await World.create(server);
    const list = await server.ask('/api/worlds');
    assert.match(world.id, /^\w{32}$/);
    assert.equal((await world.join()).id, world.id);

    const toldToAnyone = [list, await world.details(), await world.join()];
    assert.ok(!JSON.stringify(toldToAnyone).includes(world.id));
  });

  test('seen notes the time of the visit, and nothing else', async (t) => {
    const world = await World.create(await startServer(t));
    const before = await world.details();
    await sleep(5);
    const answer = await world.askAs('builder', 'seen');
    assert.ok(answer.world.seen > before.seen);
    assert.deepEqual(answer, { status: 200, world: { ...before, seen: answer.world.seen } });
  });

  test('leaving frees the seat for another device', async (t) => {
    const world = await World.createFull(await startServer(t));
    const leaver = { device: world.devices.keeper };
    const answer = await world.ask('leave', leaver);
    assert.equal(answer.status, 200);
    assert.deepEqual(answer.world.free, ['keeper']);

    assert.equal((await world.join()).role, 'keeper');
    assertError(await world.ask('seen', leaver), 403, 'no_seat');
  });

  test('a seat in one world gives no right to write in another', async (t) => {
    const server = await startServer(t);
    const world = await World.create(server);
    const { devices } = await World.create(server);
    const before = await world.details();
    const wishes = { listed: false, free_role: 'builder', ...replacement(await playedSave(t), 1) };

    for (const route of ['seen', 'leave', 'settings', 'snapshot']) {
      assertError(await world.ask(route, { device: devices.builder, ...wishes }), 403, 'no_seat');
    }
    assert.deepEqual(await world.details(), before);
  });
});

describe('settings', () => {
  test('a seat takes its world off the list and puts it back', async (t) => {
    const server = await startServer(t);
    const world = await World.create(server);
    await world.askAs('builder', 'settings', { listed: false });
    assert.deepEqual(await listedNames(server), []);
    await world.askAs('builder', 'settings', { listed: true });
    assert.deepEqual(await listedNames(server), [world.name]);
  });

  for (const [founder, other] of [ROLES, [...ROLES].reverse()]) {
    test(`only the founder frees another seat, when that is the ${founder}`, async (t) => {
      const world = await World.createFull(await startServer(t), { role: founder });
      assertError(await world.askAs(other, 'settings', { free_role: founder }), 403, 'not_founder');
      assert.deepEqual((await world.details()).free, []);

      const answer = await world.askAs(founder, 'settings', { free_role: other });
      assert.deepEqual(answer.world.free, [other]);
      assertError(await world.askAs(other, 'seen'), 403, 'no_seat');
    });
  }

  test('any seat may free itself', async (t) => {
    const world = await World.createFull(await startServer(t));
    const answer = await world.askAs('keeper', 'settings', { free_role: 'keeper' });
    assert.deepEqual(answer.world.free, ['keeper']);
  });

  test('any seat adds the cook, once, and the seat outlasts starting over', async (t) => {
    const server = await startServer(t);
    const world = await World.createFull(server);
    for (const role of ['keeper', 'builder']) {
      const answer = await world.askAs(role, 'settings', { add_role: 'cook' });
      assert.deepEqual(answer.world.roles, ['builder', 'keeper', 'cook']);
      assert.deepEqual(answer.world.free, ['cook']);
    }
    assert.equal((await world.askAs('builder', 'lives', {})).status, 200);
    const answer = await server.ask(`/api/worlds/${world.name}/join`, { device: 'third' });
    assert.equal(answer.role, 'cook');
    assert.deepEqual(await listedNames(server), []);
  });

  test('a request with one bad setting applies none', async (t) => {
    const server = await startServer(t);
    const world = await World.create(server);
    for (const bad of [{ free_role: 'cook' }, { add_role: 'dragon' }]) {
      const answer = await world.askAs('builder', 'settings', { listed: false, ...bad });
      assertError(answer, 400, 'bad_request');
    }
    assert.deepEqual(await listedNames(server), [world.name]);
  });
});

// The addresses here are only text that links are made from. Nothing connects to them.
describe('invites', () => {
  const invite = (world, page) => world.ask(`invite?${new URLSearchParams({ page })}`);

  test("the link is the inviter's page, and says how far it reaches", async (t) => {
    const world = await World.create(await startServer(t));
    const pages = {
      'https://example.org/games/': 'anywhere',
      'http://192.168.1.20:8080/': 'wifi',
      'http://laptop.local:8080/': 'wifi',
      'http://localhost:8080/': 'device',
      'http://127.0.0.1:8080/': 'device',
    };
    for (const [page, reach] of Object.entries(pages)) {
      const answer = await invite(world, page);
      assert.equal(answer.link, `${page}#world=${world.name}`);
      assert.equal(answer.reach, reach, page);
      assertQrCode(answer.qr);
    }
  });

  test("the link drops the page's password, query and seat", async (t) => {
    const world = await World.create(await startServer(t));
    const { link } = await invite(world, 'https://me:secret@example.org/?a=1#world=old&seat=mine');
    assert.equal(link, `https://example.org/#world=${world.name}`);
  });

  test('a public URL takes the place of the page', async (t) => {
    const server = await startServer(t, ['--public-url', 'https://example.org/play']);
    const world = await World.create(server);
    for (const answer of [await invite(world, server.url), await world.ask('invite')]) {
      assert.equal(answer.link, `https://example.org/play/#world=${world.name}`);
      assert.equal(answer.reach, 'anywhere');
    }
  });

  test('a page that is no web address gets 400', async (t) => {
    const world = await World.create(await startServer(t));
    const tooLong = `https://example.org/${'a'.repeat(3000)}`;
    for (const page of ['', 'example.org', 'javascript:alert(1)', tooLong]) {
      assertError(await invite(world, page), 400, 'bad_request');
    }
  });
});

describe('device strings', () => {
  function storedBytes(server) {
    const files = readdirSync(server.dataDir).map((name) => join(server.dataDir, name));
    return Buffer.concat(files.map((file) => readFileSync(file)));
  }

  test('they appear in no answer, frame, output or database file', async (t) => {
    const server = await startServer(t);
    const save = await playedSave(t);
    const [builder, keeper, stranger] = [newDevice(), newDevice(), newDevice()];
    const created = await server.ask('/api/worlds', { device: builder });
    const world = new World(server, created.world.name);
    const told = [created, await server.ask('/api/worlds')];

    for (const device of [keeper, builder, stranger]) {
      for (const route of ['join', 'seen', 'settings', 'snapshot']) {
        told.push(await world.ask(route, { device, ...replacement(save, 1) }));
        told.push(await world.ask(route, `{"device": "${device}" oops`));
      }
      const peer = await Peer.open(world);
      peer.sayHello({ device });
      await peer.until('the relay answers', () => peer.frames.length > 0);
      await peer.leave();
      told.push(peer.frames);
    }
    told.push(await world.ask('leave', { device: keeper }));
    told.push(await world.details(), await world.snapshot(), await server.ask('/api/stats'));

    const whileRunning = storedBytes(server);
    await server.stop();
    const places = {
      'an answer': JSON.stringify(told),
      'the output': server.output,
      'the open database': whileRunning,
      'the closed database': storedBytes(server),
    };
    for (const [place, contents] of Object.entries(places)) {
      for (const device of [builder, keeper, stranger]) {
        assert.ok(!contents.includes(device), `A device string is in ${place}.`);
      }
    }
    // This shows that the search reads the files in which seats are kept.
    assert.ok(whileRunning.includes(createHash('sha256').update(builder).digest('hex')));
  });
});

describe('restarting', () => {
  for (const signal of ['SIGTERM', 'SIGKILL']) {
    test(`worlds, seats, settings and saves survive ${signal}`, async (t) => {
      const server = await startServer(t);
      const saved = replacement(await playedSave(t), 5);
      const listed = await World.create(server);
      await World.create(server, { listed: false });
      const played = await World.createFull(server, { role: 'keeper' });
      await played.askAs('keeper', 'snapshot', saved);
      const details = await played.details();

      await server.stop(signal);
      await server.start();

      assert.equal(await worldCount(server), 3);
      assert.deepEqual(await listedNames(server), [listed.name]);
      assert.deepEqual(await played.details(), details);
      assert.deepEqual(await played.snapshot(), saved);
      for (const role of ROLES) {
        assert.equal((await played.askAs(role, 'join')).role, role);
      }
    });
  }
});
