import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { playedSave } from '../support/sim.js';
import { assertError, newDevice, startServer, World, worldCount } from './fixtures.js';

const MEGABYTE = 1024 * 1024;

describe('malformed bodies', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  const withExtra = (device, json) => `{"device": "${device}", "extra": ${json}}`;

  /** Each makes a body from a seated device, so that being let through would show. */
  const BODIES = [
    { what: 'an empty body', make: () => '', wording: /not valid JSON/ },
    { what: 'a form', make: (device) => `device=${device}`, wording: /not valid JSON/ },
    { what: 'cut-off JSON', make: (device) => `{"device": "${device}"`, wording: /not valid JSON/ },
    { what: 'a list', make: (device) => `["${device}"]`, wording: /must be an object/ },
    { what: 'a body without a device', make: () => '{}', wording: /lacks "device"/ },
    { what: 'a number for a device', make: () => '{"device": 7}', wording: /device must be text/ },
    { what: 'an empty device', make: () => '{"device": ""}', wording: /device must be 1 to/ },
    {
      what: 'an overlong device',
      make: (device) => `{"device": "${device.repeat(100)}"}`,
      wording: /device must be 1 to/,
    },
    {
      what: 'deep nesting',
      make: (device) => withExtra(device, nested(200_000)),
      wording: /nests deeper/,
    },
    { what: 'a huge number', make: (device) => withExtra(device, '1e999'), wording: /too large/ },
    {
      what: 'broken UTF-8',
      make: (device) => Buffer.from(withExtra(device, '"\xc3\x28"'), 'latin1'),
      wording: /not valid JSON/,
    },
    {
      what: 'half a surrogate pair',
      make: (device) => withExtra(device, '"\\ud83d"'),
      wording: /not valid JSON/,
    },
    {
      what: 'a body over 1 MB',
      make: (device) => `{"device": "${device}"}`.padEnd(MEGABYTE + 1),
      wording: /1 MB/,
      status: 413,
      error: 'too_large',
    },
  ];

  async function post(server, path, body) {
    const response = await fetch(server.url + path, { method: 'POST', body });
    return { status: response.status, ...(await response.json()) };
  }

  for (const { what, make, wording, status = 400, error = 'bad_request' } of BODIES) {
    test(`${what} gets a clear error from every route, and changes nothing`, async (t) => {
      const server = await startServer(t);
      const world = await World.create(server);
      const before = await world.details();
      const routes = ['join', 'seen', 'leave', 'settings', 'snapshot'];

      for (const path of ['/api/worlds', ...routes.map((route) => `${world.path}/${route}`)]) {
        const answer = await post(server, path, make(world.devices.builder));
        assertError(answer, status, error);
        assert.match(answer.message, wording);
      }
      assert.deepEqual(await world.details(), before);
      assert.equal(await worldCount(server), 1);
    });
  }

  test('a body of exactly 1 MB is read', async (t) => {
    const server = await startServer(t);
    const body = JSON.stringify({ device: newDevice() }).padEnd(MEGABYTE);
    assert.equal((await server.ask('/api/worlds', body)).status, 201);
  });

  test('a field of the wrong type is named in the error', async (t) => {
    const server = await startServer(t);
    const wrong = { role: 1, scenario: [], listed: 'no', id: 7, name: {} };
    for (const [field, value] of Object.entries(wrong)) {
      const answer = await server.ask('/api/worlds', { device: newDevice(), [field]: value });
      assertError(answer, 400, 'bad_request');
      assert.match(answer.message, new RegExp(`^${field} must`));
    }
    assert.equal(await worldCount(server), 0);
  });

  test('a seq that is not a whole number in range is refused, never wrapped around', async (t) => {
    const world = await World.create(await startServer(t));
    const save = JSON.stringify(await playedSave(t));
    const device = world.devices.builder;
    for (const seq of ['-1', '1.5', '"1"', 2n ** 53n - 1n, 2n ** 63n + 1n, 2n ** 64n + 1n]) {
      const body = `{"device": "${device}", "seq": ${seq}, "tick": 0, "world": ${save}}`;
      const answer = await world.ask('snapshot', body);
      assertError(answer, 400, 'bad_request');
      assert.match(answer.message, /^seq /);
    }
    assert.equal((await world.snapshot()).world, null);
  });
});
