// The shipped nginx configurations, before a server that is set up as the shipped unit does it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';

import WebSocket from 'ws';

import { story } from '../browser/table.js';
import { Server } from '../support/server.js';
import { Nginx } from './nginx.js';
import { playTogether } from './playing.js';
import { unitEnvironment } from './tree.js';

const [GUESSER, NEIGHBOUR] = ['127.0.0.2', '127.0.0.3'];
const MORE_GUESSES_THAN_ALLOWED = 1000;
const WRONG_NAME = '/api/worlds/no-such-world';

const startServer = () =>
  Server.start(['--trusted-proxy', unitEnvironment().TRUSTED_PROXY, '--metrics']);

story('two browsers play through nginx under a sub-path', async (open) => {
  const server = await open.server(startServer);
  const nginx = await open.server(() => Nginx.underSubPath(server));
  await playTogether(open, server, nginx);
});

for (const layout of ['atRoot', 'underSubPath']) {
  describe(`nginx ${layout}`, () => {
    async function startBoth(t) {
      const server = await startServer();
      t.after(() => server.stop());
      const nginx = await Nginx[layout](server);
      t.after(() => nginx.stop());
      return { server, nginx };
    }

    it('leads to the page from its address without the last slash', async (t) => {
      const { nginx } = await startBoth(t);
      const response = await fetch(nginx.url);
      assert.equal(response.url, `${nginx.url}/`);
      assert.match(await response.text(), /<title>Little World/);
    });

    it('passes WebSockets on', async (t) => {
      const { nginx } = await startBoth(t);
      const socket = new WebSocket(`${nginx.url}/relay/any-world`);
      await once(socket, 'open');
      socket.terminate();
    });

    it('tells the server each visitor’s own address', async (t) => {
      const { nginx } = await startBoth(t);
      let status = 404;
      for (let guess = 0; guess < MORE_GUESSES_THAN_ALLOWED && status === 404; guess++) {
        status = await nginx.statusFor(GUESSER, WRONG_NAME);
      }
      assert.equal(status, 429);
      assert.equal(await nginx.statusFor(NEIGHBOUR, WRONG_NAME), 404);
      // The guesser's allowance grows back, so it is the neighbour who claims to be the other.
      const claim = { 'X-Forwarded-For': GUESSER };
      assert.equal(await nginx.statusFor(NEIGHBOUR, WRONG_NAME, claim), 404);
    });

    it('keeps the metrics from visitors', async (t) => {
      const { server, nginx } = await startBoth(t);
      assert.equal((await fetch(`${server.url}/metrics`)).status, 200);
      assert.equal((await fetch(`${nginx.url}/metrics`)).status, 404);
    });
  });
}
