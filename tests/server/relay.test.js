import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { playedSave, ROLES, Sim } from '../support/sim.js';
import { assertError, newDevice, startServer, World } from './fixtures.js';
import { Peer } from './peer.js';

/** The builder hosts and the keeper is the guest. The sim holds a twin of their world. */
async function playTogether(t) {
  const server = await startServer(t);
  const sim = Sim.start(t);
  const world = await World.createFull(server, { save: await sim.save() });
  const host = await Peer.enter(world, 'builder');
  const guest = await Peer.enter(world, 'keeper');
  return { server, sim, world, host, guest };
}

/** Plays on in the twin, and has the host log the same. Returns the entry. */
async function hostPlays(host, sim) {
  const { tick } = await sim.ask({ ticks: 20 });
  return host.log(await sim.doSomething(host.start.role), { tick });
}

/** The server's save is the twin's, with that many entries in it. */
async function assertSavedLike(world, sim, seq) {
  const save = await sim.save();
  assert.deepEqual(await world.snapshot(), { seq, tick: save.tick, world: save });
}

describe('starting', () => {
  test('a hello is answered with the seat and a new world, which is then started', async (t) => {
    const world = await World.create(await startServer(t), { role: 'keeper' });
    const { start } = await Peer.enter(world, 'keeper');

    assert.equal(start.role, 'keeper');
    assert.equal(start.saved_seq, 0);
    assert.deepEqual(start.history.log, []);
    assert.equal(start.history.snapshot.save.scenario, 'village');
    assert.deepEqual(start.history.snapshot.save, (await world.snapshot()).world);
    assert.equal((await world.details()).started, true);
  });

  test('a latecomer is given the log so far', async (t) => {
    const { sim, world, host, guest } = await playTogether(t);
    await guest.leave();
    const entry = await hostPlays(host, sim);

    const { start } = await Peer.enter(world, 'keeper');
    assert.equal(start.saved_seq, 1);
    assert.deepEqual(start.history.log, [{ refused: null, ...entry }]);
  });

  test('a player hears when the other takes a seat, arrives and goes', async (t) => {
    const world = await World.create(await startServer(t));
    const host = await Peer.enter(world, 'builder');
    const assertCompany = async (taken, present) => {
      assert.deepEqual(await host.next('company'), { type: 'company', taken, present, knocks: [] });
    };

    await assertCompany(['builder'], ['builder']);
    await world.join();
    await assertCompany(ROLES, ['builder']);
    const guest = await Peer.enter(world, 'keeper');
    await assertCompany(ROLES, ROLES);
    await guest.leave();
    await assertCompany(ROLES, ['builder']);
  });

  test('a request without the upgrade is told that the relay speaks WebSocket', async (t) => {
    const server = await startServer(t);
    const { name } = await World.create(server);
    assertError(await server.ask(`/relay/${name}`), 426, 'websocket_only');
  });
});

describe('choosing the host', () => {
  test('the first player hosts, and the second follows its beats', async (t) => {
    const { host, guest } = await playTogether(t);
    assert.equal(host.start.hosting, true);
    assert.equal(guest.start.hosting, false);
    assert.equal(guest.start.epoch, host.start.epoch);
    assert.equal((await guest.next('beat')).epoch, host.start.epoch);
  });

  test('a hidden player does not host, even if it came first', async (t) => {
    const world = await World.createFull(await startServer(t));
    const hidden = await Peer.enter(world, 'builder', { visible: false });
    assert.equal(hidden.start.hosting, false);
    const visible = await Peer.enter(world, 'keeper');
    assert.equal(visible.start.hosting, true);
  });

  const HANDOVERS = {
    hides: (host) => host.send({ type: 'visibility', visible: false }),
    leaves: (host) => host.leave(),
    'falls silent': (host) => host.stopBeating(),
  };
  for (const [what, giveUp] of Object.entries(HANDOVERS)) {
    test(`when the host ${what}, the guest takes over in a new epoch`, async (t) => {
      const { sim, world, host, guest } = await playTogether(t);
      const { epoch } = host.start;
      await hostPlays(host, sim);
      await giveUp(host);

      const start = await guest.next('start');
      assert.equal(start.hosting, true);
      assert.ok(start.epoch > epoch);
      await guest.next('saved');
      await hostPlays(guest, sim);
      await assertSavedLike(world, sim, 2);
    });
  }

  test("a former host's late entry is ignored, and is not held against it", async (t) => {
    const { sim, world, host } = await playTogether(t);
    const before = await world.snapshot();
    const late = host.entryFrame(await sim.doSomething('builder'));
    host.send({ type: 'visibility', visible: false });
    host.send(late);

    await host.assertConnected();
    assert.deepEqual(await world.snapshot(), before);
  });
});

describe('the log', () => {
  test("the host's entry reaches the guest, and both are told that it is saved", async (t) => {
    const { sim, world, host, guest } = await playTogether(t);
    const entry = await hostPlays(host, sim);

    assert.deepEqual((await guest.next('entry')).entry, { refused: null, ...entry });
    assert.equal((await guest.next('saved')).seq, 1);
    await assertSavedLike(world, sim, 1);
  });

  test("a guest's action reaches the host with the seat's role, and may be logged", async (t) => {
    const { sim, world, host, guest } = await playTogether(t);
    const item = guest.act(await sim.doSomething('keeper'));
    assert.deepEqual(await host.next('request'), { type: 'request', role: 'keeper', item });

    await host.log(item.action, { role: 'keeper', id: item.id });
    await assertSavedLike(world, sim, 1);
  });

  for (const signal of ['SIGKILL', 'SIGTERM']) {
    test(`what was called saved is in the snapshot after ${signal}, and play goes on`, async (t) => {
      const { server, sim, world, host } = await playTogether(t);
      await hostPlays(host, sim);
      await hostPlays(host, sim);
      await server.stop(signal);
      await server.start();
      await assertSavedLike(world, sim, 2);

      await hostPlays(await Peer.enter(world, 'keeper'), sim);
      await assertSavedLike(world, sim, 3);
    });
  }

  test("the host's snapshot is kept, and one that does not load is not", async (t) => {
    const { sim, world, host } = await playTogether(t);
    const sendSnapshot = (save) => {
      const snapshot = { seq: 0, tick: save.tick, ledger: { streams: {}, refused: [] }, save };
      host.tick = save.tick;
      host.send({ type: 'snapshot', epoch: host.start.epoch, snapshot });
      return host.assertConnected();
    };

    await sim.ask({ ticks: 100 });
    await sendSnapshot(await sim.save());
    await assertSavedLike(world, sim, 0);

    await sendSnapshot({ ...(await sim.save()), roles: [] });
    await assertSavedLike(world, sim, 0);
  });
});

describe('a connection that is not let in', () => {
  const FIRST_FRAMES = [
    { what: 'a malformed frame', say: (peer) => peer.send('hello'), wording: /not valid JSON/ },
    {
      what: 'a first frame that is no hello',
      say: (peer) => peer.send({ type: 'ping' }),
      wording: /must be a hello/,
    },
    { what: 'a hello without a device', say: (peer) => peer.sayHello({}), wording: /"device"/ },
    {
      what: 'a device without a seat',
      say: (peer) => peer.sayHello({ device: newDevice() }),
      error: 'no_seat',
    },
    {
      what: 'a seated device with outdated rules',
      say: (peer, device) => peer.sayHello({ device, rules: 'of last year' }),
      error: 'outdated',
    },
  ];
  for (const { what, say, error = 'bad_frame', wording } of FIRST_FRAMES) {
    test(`${what} gets a goodbye, and disturbs nobody`, async (t) => {
      const { sim, world, host, guest } = await playTogether(t);
      const newcomer = await Peer.open(world);
      say(newcomer, world.devices.builder);

      await newcomer.assertSentAway(error, wording);
      assert.equal(newcomer.frames.length, 1);
      for (const player of [host, guest]) {
        await player.assertConnected();
        assert.equal(player.received('start').length, 1);
      }
      await assertSavedLike(world, sim, 0);
    });
  }

  test('a hello to a world that does not exist gets a goodbye', async (t) => {
    const peer = await Peer.open(new World(await startServer(t), 'sunny-otter'));
    peer.sayHello({ device: newDevice() });
    await peer.assertSentAway('no_world');
  });
});

describe('a player who breaks the protocol', () => {
  /** `frame` is given the offender and an action that its role could do. */
  const OFFENCES = [
    { what: 'sends a malformed frame', by: 'guest', frame: () => '{"type": ', wording: /JSON/ },
    { what: 'sends a malformed frame', by: 'host', frame: () => '{"type": ', wording: /JSON/ },
    {
      what: 'sends bytes that are no text',
      by: 'guest',
      frame: () => Buffer.from([0xff, 0xfe]),
      wording: /JSON/,
    },
    {
      what: 'sends a frame over 1 MB',
      by: 'guest',
      frame: () => '{"type": "ping"}'.padEnd(3 * 1024 * 1024),
      wording: /larger than 1 MB/,
    },
    {
      what: 'sends deep nesting',
      by: 'guest',
      frame: () => '['.repeat(200_000),
      wording: /nests deeper/,
    },
    {
      what: 'sends a frame that only the relay sends',
      by: 'host',
      frame: () => ({ type: 'saved', seq: 2 }),
      wording: /type is not known/,
    },
    {
      what: 'says hello again',
      by: 'guest',
      frame: () => ({ type: 'hello', device: newDevice(), rules: '', visible: true }),
      wording: /first frame/,
    },
    {
      what: 'sends an entry',
      by: 'guest',
      frame: (guest, action) => guest.entryFrame(action),
      wording: /Only the host/,
    },
    {
      what: 'skips a seq',
      by: 'host',
      frame: (host, action) => host.entryFrame(action, { seq: host.seq + 2 }),
      wording: /next seq/,
    },
    {
      what: 'repeats a seq',
      by: 'host',
      frame: (host, action) => host.entryFrame(action, { seq: host.seq }),
      wording: /next seq/,
    },
    {
      what: 'turns the clock back',
      by: 'host',
      frame: (host, action) => host.entryFrame(action, { tick: host.tick - 1 }),
      wording: /tick/,
    },
    {
      what: 'leaps years ahead',
      by: 'host',
      frame: (host, action) => host.entryFrame(action, { tick: 2 ** 32 + host.tick }),
      wording: /tick/,
    },
    {
      what: "forges the other role's entry",
      by: 'host',
      frame: (host, action) => host.entryFrame(action, { role: 'keeper' }),
      wording: /role of the seat/,
    },
  ];
  for (const { what, by, frame, wording } of OFFENCES) {
    test(`a ${by} that ${what} gets a goodbye, and the other plays on`, async (t) => {
      const { sim, world, host, guest } = await playTogether(t);
      const [offender, other] = by === 'host' ? [host, guest] : [guest, host];
      await hostPlays(host, sim);
      await guest.next('saved');
      const entriesBefore = other.received('entry');

      offender.send(frame(offender, await sim.allowedAction(offender.start.role)));
      await offender.assertSentAway('bad_frame', wording);

      await other.assertConnected();
      assert.deepEqual(other.received('entry'), entriesBefore);
      await assertSavedLike(world, sim, 1);
      await hostPlays(other, sim);
      await assertSavedLike(world, sim, 2);
    });
  }

  test('a host that alters what the guest asked for gets a goodbye', async (t) => {
    const { sim, world, host, guest } = await playTogether(t);
    const { id, action } = guest.act(await sim.allowedAction('keeper'));
    await host.next('request');
    host.send(host.entryFrame({ ...action, altered: true }, { role: 'keeper', id }));

    await host.assertSentAway('bad_frame', /role of the seat/);
    await guest.assertConnected();
    await assertSavedLike(world, sim, 0);
  });
});

describe('being sent away', () => {
  for (const role of ROLES) {
    test(`the ${role}'s newer connection displaces the older`, async (t) => {
      const { world, host, guest } = await playTogether(t);
      const [older, other] = role === 'builder' ? [host, guest] : [guest, host];
      const newer = await Peer.enter(world, role);

      await older.assertSentAway('displaced');
      await newer.assertConnected();
      await other.assertConnected();
      assert.equal(newer.start.role, role);
      assert.equal(newer.start.epoch, other.start.epoch);
      assert.notEqual(newer.start.hosting, other.start.hosting);
    });
  }

  test('a player whose seat is freed is told so', async (t) => {
    const { world, host, guest } = await playTogether(t);
    await world.askAs('builder', 'settings', { free_role: 'keeper' });
    await guest.assertSentAway('no_seat');
    await host.assertConnected();
  });

  test('a hidden player whose world is replaced comes back to its next life', async (t) => {
    const world = await World.createFull(await startServer(t));
    const save = await playedSave(t);
    const hidden = await Peer.enter(world, 'keeper', { visible: false });
    await world.askAs('builder', 'snapshot', { seq: 0, tick: save.tick, world: save });
    await hidden.assertSentAway('try_again');

    const { start } = await Peer.enter(world, 'keeper');
    assert.equal(start.life, hidden.start.life + 1);
    assert.deepEqual(start.history.snapshot.save, save);
  });

  test('a stopping server says goodbye, and keeps the tick of the last beat', async (t) => {
    const { server, sim, world, host, guest } = await playTogether(t);
    host.tick = (await sim.ask({ ticks: 30 })).tick;
    await guest.until('the beat arrives', () => guest.received('beat').at(-1)?.tick === host.tick);

    assert.equal(await server.stop('SIGTERM'), 0);
    await host.assertSentAway('try_again');
    await guest.assertSentAway('try_again');
    await server.start();
    await assertSavedLike(world, sim, 0);
  });
});
