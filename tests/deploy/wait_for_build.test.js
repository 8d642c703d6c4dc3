import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';

import { scratchFolder, Server } from '../support/server.js';
import { sleep } from '../support/wait.js';
import { buildHashOf, inTree } from './tree.js';

const SCRIPT = 'deploy/wait_for_build.sh';
const THIS_TREE = inTree('.');
const THIS_BUILD = buildHashOf(THIS_TREE);
const LONGER_THAN_ONE_TRY_MS = 2000;

async function waitForBuild(tree, ...args) {
  const script = spawn(join(tree, SCRIPT), args, { cwd: scratchFolder() });
  const [stdout, stderr, [status]] = await Promise.all([
    text(script.stdout),
    text(script.stderr),
    once(script, 'exit'),
  ]);
  return { status, stdout, stderr };
}

async function startServer(t) {
  const server = await Server.start();
  t.after(() => server.stop());
  return server;
}

test('it succeeds when the site serves this tree, with or without a last slash', async (t) => {
  const server = await startServer(t);
  for (const url of [server.url, `${server.url}/`]) {
    const { status, stdout, stderr } = await waitForBuild(THIS_TREE, url, '0');
    assert.equal(status, 0, stderr);
    assert.ok(stdout.includes(`shows build ${THIS_BUILD}`));
  }
});

test('it gives up on a site that serves another build, and names both', async (t) => {
  const server = await startServer(t);
  const otherTree = scratchFolder();
  for (const path of [SCRIPT, 'cmake']) {
    cpSync(inTree(path), join(otherTree, path), { recursive: true });
  }
  const { status, stderr } = await waitForBuild(otherTree, server.url, '1');
  assert.equal(status, 1);
  assert.match(stderr, new RegExp(`build ${buildHashOf(otherTree)}: .* shows build ${THIS_BUILD}`));
});

test('it gives up on a site that stays down', async (t) => {
  const server = await startServer(t);
  await server.stop();
  const { status, stderr } = await waitForBuild(THIS_TREE, server.url, '1');
  assert.equal(status, 1);
  assert.match(stderr, /gives no version/);
});

test('it waits for a site that comes back', async (t) => {
  const server = await startServer(t);
  await server.stop();
  const waiting = waitForBuild(THIS_TREE, server.url, '60');
  await sleep(LONGER_THAN_ONE_TRY_MS);
  await server.start();
  assert.equal((await waiting).status, 0);
});

test('it explains itself when the address or the time is wrong', async () => {
  for (const args of [[], [''], ['127.0.0.1'], ['http://127.0.0.1/', 'soon']]) {
    const { status, stderr } = await waitForBuild(THIS_TREE, ...args);
    assert.equal(status, 2);
    assert.match(stderr, /^Usage/);
  }
});
