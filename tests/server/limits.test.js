// Each limit is passed. The answer must be clear, and a world beside it must play on.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, test } from 'node:test';

import { until } from '../support/wait.js';
import { assertError, assertOnlyPassed, newDevice, startServer, World } from './fixtures.js';
import { ATTEND, Peer } from './peer.js';
import { exchange, openSocket, parsed } from './raw_http.js';

const KB = 1024;
const MB = 1024 * KB;
const FLAGS = ['--metrics', '--trusted-proxy', '127.0.0.1'];
const GREEDY = { 'X-Forwarded-For': '192.0.2.1' };

/** `overstep` gets a world of its own. The limit's metric, and no other, must count it. */
function passing(limit, title, overstep, flags = FLAGS) {
  test(title, async (t) => {
    const server = await startServer(t, flags);
    const bystander = await Peer.enter(await World.create(server), 'builder');
    await overstep({ t, server, world: await World.createFull(server) });
    await bystander.log(ATTEND);
    assert.equal(bystander.received('start').length, 1);
    await assertOnlyPassed(server, [limit]);
  });
}

/** Repeats a request until it is refused, which must not be before the burst is used up. */
async function assertRunsOut(burst, status, ask) {
  let granted = 0;
  let answer = await ask();
  for (; answer.status === status && granted < 2 * burst; answer = await ask()) {
    granted++;
  }
  assertError(answer, 429, 'too_many');
  assert.ok(granted >= burst, `Only ${granted} were granted.`);
}

describe('sizes', () => {
  passing('header_size', 'headers may take 8 KB', async ({ server }) => {
    const padded = (bytes) => server.ask('/version', undefined, { 'X-Padding': 'x'.repeat(bytes) });
    assert.equal((await padded(7 * KB)).status, 200);
    assertError(await padded(8 * KB), 431, 'too_large');
  });

  passing(
    'body_size',
    'a body may take 1 MB, and a longer one is not waited for',
    async ({ server }) => {
      const body = JSON.stringify({ device: newDevice() }).padEnd(MB);
      assert.equal((await server.ask('/api/worlds', body)).status, 201);
      const head = `POST /api/worlds HTTP/1.1\r\nContent-Length: ${MB + 1}\r\n\r\n`;
      assertError(parsed(await exchange(server, head)), 413, 'too_large');
    },
  );

  passing('frame_size', 'a frame may take 1 MB', async ({ world }) => {
    const peer = await Peer.enter(world, 'builder');
    peer.send('{"type":"ping"}'.padEnd(MB));
    await peer.next('ping');
    peer.send('{"type":"ping"}'.padEnd(MB + 1));
    await peer.assertSentAway('bad_frame', /1 MB/);
  });

  test('JSON may nest 48 levels', async (t) => {
    const server = await startServer(t);
    const nested = (depth) =>
      `{"device":"d","extra":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
    assert.equal((await server.ask('/api/worlds', nested(48))).status, 201);
    assertError(await server.ask('/api/worlds', nested(49)), 400, 'bad_request');
  });

  passing('queue', 'a peer that does not read is dropped at 4 MB', async ({ server, world }) => {
    const deaf = await Peer.enter(world, 'keeper', { visible: false });
    deaf.stopReading();
    // Each change of host sends everybody the whole world.
    const host = await Peer.enter(world, 'builder');
    await until('the queue is full', async () => {
      for (let change = 0; change < 100; change++) {
        host.send({ type: 'visibility', visible: change % 2 === 1 });
        await host.next('start');
      }
      return (await server.metrics())['refusals_total{limit="queue"}'];
    });
    deaf.readAgain();
    await deaf.closed();
    await host.log(ATTEND);
  });
});

describe('rates', () => {
  passing('messages', 'a socket may send 5,000 messages at once', async ({ world }) => {
    const peer = await Peer.enter(world, 'builder');
    for (let count = 0; count < 10_000; count++) {
      peer.send({ type: 'ping' });
    }
    await peer.assertSentAway('try_again', /Too many messages/);
    assert.ok(peer.received('ping').length > 4_990);
    await Peer.enter(world, 'builder');
  });

  passing('requests', 'an address may make 3,000 requests at once', async ({ server }) => {
    const request = 'GET /version HTTP/1.1\r\nX-Forwarded-For: 192.0.2.1\r\n';
    const pipelined = `${request}\r\n`.repeat(6_000) + `${request}Connection: close\r\n\r\n`;
    const answers = (await exchange(server, pipelined)).split(/(?=HTTP\/1\.1 )/);
    const granted = answers.findIndex((answer) => parsed(answer).status !== 200);
    assert.ok(granted >= 3_000);
    assertError(parsed(answers[granted]), 429, 'too_many');
    assert.match(answers[granted], /Retry-After: 1\r\n/);
  });

  passing(
    'new_worlds',
    'an address may start or replace 300 worlds at once',
    async ({ server, world }) => {
      const create = (body) => server.ask('/api/worlds', body, GREEDY);
      assertError(await create({}), 400, 'bad_request');
      await assertRunsOut(300, 201, () => create({ device: newDevice() }));
      const startOver = server.ask(
        `${world.path}/lives`,
        { device: world.devices.builder },
        GREEDY,
      );
      assertError(await startOver, 429, 'too_many');
      await World.create(server);
    },
  );

  passing(
    'wrong_names',
    'an address may try 300 wrong names, and its seats still get in',
    async ({ server, world }) => {
      const look = (name) => server.ask(`/api/worlds/${name}`, undefined, GREEDY);
      for (let count = 0; count < 400; count++) {
        assert.equal((await look(world.name)).status, 200);
      }
      await assertRunsOut(300, 404, () => look('no-such-name'));
      assertError(await look(world.name), 429, 'too_many');

      const guesser = await Peer.open(world, { headers: GREEDY });
      guesser.sayHello({ device: newDevice() });
      await guesser.assertSentAway('try_again', /wrong names/);
      const seat = await Peer.open(world, { headers: GREEDY });
      seat.sayHello({ device: world.devices.keeper, world: world.id });
      await seat.next('start');
    },
  );

  test('X-Forwarded-For is not believed unless its sender is a trusted proxy', async (t) => {
    const server = await startServer(t);
    let count = 0;
    const disguise = () => ({ 'X-Forwarded-For': `2001:db8:${count++}::1` });
    await assertRunsOut(300, 404, () => server.ask('/api/worlds/no-such', undefined, disguise()));
  });
});

describe('connections', () => {
  /** Opens sockets until one is answered unasked, and then closes them all. */
  async function crowdIn(server, count) {
    const sockets = [];
    while (sockets.length < count) {
      sockets.push(await openSocket(server));
    }
    const answer = parsed(await exchange(server, ''));
    await Promise.all(sockets.map((socket) => once(socket.resume().end(), 'close')));
    return answer;
  }

  passing(
    'connections',
    'the server takes no more than --max-connections',
    async ({ server }) => assertError(await crowdIn(server, 20), 503, 'busy'),
    [...FLAGS, '--max-connections', 20],
  );

  passing(
    'connections_per_address',
    'an address may open 500',
    async ({ server }) => assertError(await crowdIn(server, 500), 429, 'too_many'),
    ['--metrics'],
  );

  passing(
    'connections_per_address',
    'behind a proxy, each visitor may open 500',
    async ({ world }) => {
      const peers = [];
      while (peers.length < 500) {
        peers.push(await Peer.open(world, { headers: GREEDY }));
      }
      await assert.rejects(Peer.open(world, { headers: GREEDY }), /429/);
      await Peer.enter(world, 'builder');
      peers.forEach((peer) => peer.hangUp());
    },
  );
});
