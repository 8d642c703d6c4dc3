import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { BINARY } from '../support/server.js';
import { emptyFolder } from './fixtures.js';

export const DATABASE = 'littleworld.db';

/** Runs the binary to its end. A server that gets as far as its banner is sent Ctrl+C. */
export async function run(args, env = {}) {
  const child = spawn(BINARY, args, { env, cwd: emptyFolder(), stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { stdout: '', stderr: '' };
  child.stderr.setEncoding('utf8').on('data', (chunk) => (printed.stderr += chunk));
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    printed.stdout += chunk;
    if (printed.stdout.includes('Press Ctrl+C')) {
      child.kill('SIGINT');
    }
  });
  const [status] = await once(child, 'close');
  return { status, ...printed };
}

/** Serves on a free loopback port, unless `options` says otherwise. Null leaves a flag out. */
export function serve(options = {}, env = {}) {
  const flags = Object.entries({ host: '127.0.0.1', port: 0, ...options })
    .filter(([, value]) => value !== null)
    .flatMap(([name, value]) => [`--${name}`, value]);
  return run(['serve', ...flags], env);
}

/** The command failed, and all it printed is one sentence that holds each of the phrases. */
export function assertFailure({ status, stdout, stderr }, ...phrases) {
  assert.equal(status, 1, stderr);
  assert.equal(stdout, '');
  assert.match(stderr, /^littleworld: .*\.\n$/);
  for (const phrase of phrases) {
    assert.ok(stderr.includes(phrase), `"${phrase}" is missing from: ${stderr}`);
  }
}

/** Runs a command on the server's data folder, which must succeed. Returns what it printed. */
export async function operate(server, ...args) {
  const { status, stdout, stderr } = await run(args, { DATA_DIR: server.dataDir });
  assert.equal(status, 0, stderr);
  return stdout;
}
