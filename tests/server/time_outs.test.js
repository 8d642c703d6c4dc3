// These wait on the real clock. Under libfaketime's faster one, Asio's timer may never fire.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { assertError, assertOnlyPassed, startServer, World } from './fixtures.js';
import { Peer } from './peer.js';
import { exchange, parsed } from './raw_http.js';

/** The longest time-out is 130 s. */
const LONGEST_WAIT_MS = 240_000;

test('time-outs', { concurrency: true, timeout: LONGEST_WAIT_MS }, async (t) => {
  const server = await startServer(t, ['--metrics']);
  const world = await World.createFull(server);
  const watcher = await Peer.enter(world, 'builder', { visible: false });

  const cases = {
    'unfinished headers are answered': async () => {
      assertError(parsed(await exchange(server, 'GET / HTTP/1.1\r\nHo')), 408, 'too_slow');
    },
    'an unfinished body is answered': async () => {
      const request = 'POST /api/worlds HTTP/1.1\r\nContent-Length: 9\r\n\r\n{';
      assertError(parsed(await exchange(server, request)), 408, 'too_slow');
    },
    'a connection that never speaks is closed': async () => {
      assert.equal(await exchange(server, ''), '');
    },
    'an idle connection is closed': async () => {
      assert.equal(parsed(await exchange(server, 'GET /version HTTP/1.1\r\n\r\n')).status, 200);
    },
    'a WebSocket must say hello': async () => {
      await (await Peer.open(world)).assertSentAway('bad_frame', /hello/);
    },
    'a WebSocket that answers no ping is closed': async () => {
      const peer = await Peer.open(world, { autoPong: false });
      peer.sayHello({ device: world.devices.keeper, visible: false });
      await peer.next('start');
      await peer.closed(LONGEST_WAIT_MS);
    },
  };
  await Promise.all(Object.entries(cases).map(([title, run]) => t.test(title, run)));
  await watcher.assertConnected();
  await assertOnlyPassed(server, ['request_time']);
});
