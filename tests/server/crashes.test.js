import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { connect } from 'node:net';
import { test } from 'node:test';

import { sleep } from '../support/wait.js';
import { DATABASE } from './commands.js';
import { startServer } from './fixtures.js';
import { ATTEND, Peer } from './peer.js';
import { assertWhole, fullWorlds, startTraffic } from './traffic.js';

const KILLS = 50;
const WORLDS = 3;

test(`killed ${KILLS} times under traffic, the server loses nothing that it called saved`, async (t) => {
  const server = await startServer(t);
  const worlds = await fullWorlds(t, server, WORLDS);

  let killsInMidWrite = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const traffic = await startTraffic(worlds);
    // A different moment each time, from one commit to just after the next.
    await sleep((kill * 13) % 220);
    await server.stop('SIGKILL');
    await traffic.ended;
    await server.start();

    for (const [index, reached] of traffic.progress().entries()) {
      const seq = await assertWhole(worlds[index], reached);
      killsInMidWrite += seq < reached.sent ? 1 : 0;
    }
  }
  assert.ok(killsInMidWrite > 0);
  assert.equal(server.sql('PRAGMA integrity_check').trim(), 'ok');
});

test('SIGTERM commits all that has arrived, and waits for no client', async (t) => {
  const server = await startServer(t);
  const [world] = await fullWorlds(t, server, 1);
  const dawdler = connect(server.port, '127.0.0.1').on('error', () => {});
  dawdler.write('GET / HT');
  const host = await Peer.enter(world, 'builder');
  const deaf = await Peer.enter(world, 'keeper');
  deaf.stopReading();

  await host.log(ATTEND);
  // The last commit is so recent that these are still being gathered for the next.
  host.sendEntries(20);
  await host.assertConnected();
  assert.equal(await server.stop('SIGTERM'), 0);
  await host.assertSentAway('try_again', /stopping/);
  assert.deepEqual(readdirSync(server.dataDir), [DATABASE]);

  await server.start();
  await assertWhole(world, { saved: 21, sent: 21 });
  deaf.hangUp();
});
