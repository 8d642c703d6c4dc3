// What an operator sees of a server: its health, its metrics and its log.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { BINARY } from '../support/server.js';
import { until } from '../support/wait.js';
import { assertFailure, run } from './commands.js';
import { assertError, emptyFolder, newDevice, startServer, World } from './fixtures.js';
import { ATTEND, Peer } from './peer.js';
import { assertWhole } from './traffic.js';

const DISK_BYTES = 8 * 1024 * 1024;
const env = { PATH: process.env.PATH };

const health = (server) => run(['health', '--host', '127.0.0.1', '--port', server.port]);

/** The server's data folder is a small file system that only it sees. */
async function serverOnSmallDisk(t) {
  const dataDir = emptyFolder();
  const mountAndRun = `mount -t tmpfs -o size=${DISK_BYTES} none "$0" && exec "$@"`;
  const command = [
    'unshare',
    '--map-root-user',
    '--mount',
    'sh',
    '-c',
    mountAndRun,
    dataDir,
    BINARY,
  ];
  const server = await startServer(t, ['--metrics'], { dataDir, command, env });
  const ballast = join(`/proc/${server.process.pid}/root`, dataDir, 'ballast');
  return {
    server,
    fillDisk: () => assert.throws(() => writeFileSync(ballast, Buffer.alloc(DISK_BYTES)), /ENOSPC/),
    freeDisk: () => rmSync(ballast),
  };
}

describe('health', () => {
  test('the command succeeds while the server answers, and fails once it is gone', async (t) => {
    const server = await startServer(t);
    assert.equal((await health(server)).status, 0);
    await server.stop();
    assertFailure(await health(server), `${server.port}`);
  });

  test('a server that is merely full passes the check', async (t) => {
    const server = await startServer(t, ['--max-connections', 1]);
    const visitor = connect(server.port, '127.0.0.1');
    t.after(() => visitor.destroy());
    await once(visitor, 'connect');
    const { status, stdout } = await health(server);
    assert.equal(status, 0);
    assert.match(stdout, /no room/);
  });

  test('a full disk refuses saves and fails the check, until there is space again', async (t) => {
    const { server, fillDisk, freeDisk } = await serverOnSmallDisk(t);
    const world = await World.create(server);
    const host = await Peer.enter(world, 'builder');
    await host.log(ATTEND);

    fillDisk();
    host.sendEntries(1);
    const { hosting, saved_seq } = await host.next('start');
    assert.deepEqual({ hosting, saved_seq }, { hosting: false, saved_seq: 1 });
    assertError(await server.ask('/api/worlds', { device: newDevice() }), 503, 'unavailable');
    assertError(await server.ask('/api/health'), 503, 'disk_full');
    assertFailure(await health(server), 'disk', 'full');
    await assertWhole(world, { saved: 1, sent: 1 });
    assert.equal(host.received('saved').length, 1);
    assert.ok((await server.metrics()).failed_commits_total >= 2);
    assert.equal(server.output.match(/Cannot save/g).length, 1);

    freeDisk();
    await until('it is healthy', async () => (await health(server)).status === 0);
    await host.until('it hosts again', () => host.start.hosting);
    await host.log(ATTEND);
    await assertWhole(world, { saved: 2, sent: 2 });
  });

  test('a folder of another user stops the start with the exact chown', () => {
    const folder = emptyFolder();
    chmodSync(folder, 0o555);
    // In a namespace of its own, even root is an ordinary user.
    const asUser = ['--map-user=1234', '--map-group=5678', BINARY];
    const serve = ['serve', '--host', '127.0.0.1', '--port', '0', '--data-dir', folder];
    assert.throws(
      () =>
        execFileSync('unshare', [...asUser, ...serve], { env, encoding: 'utf8', stdio: 'pipe' }),
      (result) => {
        assertFailure(result, `chown -R 1234:5678 ${folder}`);
        return true;
      },
    );
  });
});

describe('metrics', () => {
  test('are off unless asked for', async (t) => {
    assertError(await (await startServer(t)).ask('/metrics'), 404, 'not_found');
  });

  test('count players, worlds and resyncs, in the format of Prometheus', async (t) => {
    const server = await startServer(t, [], { env: { METRICS: 'true' } });
    const world = await World.createFull(server);
    const host = await Peer.enter(world, 'builder');
    const guest = await Peer.enter(world, 'keeper');
    assert.equal((await server.metrics()).resyncs_total, 0);
    guest.send({ type: 'resync' });
    await host.next('resync');

    const { players, open_worlds, resyncs_total } = await server.metrics();
    assert.deepEqual([players, open_worlds, resyncs_total], [2, 1, 1]);
    const text = await (await fetch(`${server.url}/metrics`)).text();
    assert.match(
      text,
      /^(# HELP (\w+) .+\n# TYPE \2 (counter|gauge)\n(\2(\{\w+="\w+"\})? \d+\n)+)+$/,
    );
  });
});

test('play, and even bad requests, add nothing to the log', async (t) => {
  const server = await startServer(t, ['--trusted-proxy', 'private']);
  const banner = server.output;
  const world = await World.createFull(server);
  const host = await Peer.enter(world, 'builder');
  await host.log(ATTEND);
  host.send('nonsense');
  await host.assertSentAway('bad_frame');
  await server.ask('/api/worlds', '{', { 'X-Forwarded-For': '192.0.2.1' });
  await world.ask('seen', { device: newDevice() });
  await server.stop();
  assert.equal(server.output, banner);
});
