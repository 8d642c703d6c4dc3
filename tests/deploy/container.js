// The image of `./run image`, run by buildah. That shares the machine's network and process ids.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

import { freePort } from '../support/ports.js';
import { Server } from '../support/server.js';
import { until } from '../support/wait.js';
import { run } from './tree.js';

export const IMAGE = 'littleworld';
export const VOLUME = '/app/data';

export function inspect(image) {
  return JSON.parse(run('buildah', 'inspect', '--type', 'image', image));
}

/** Each start makes a new container, so that only the volume carries anything over. */
export class Container extends Server {
  config = inspect(IMAGE).Docker.config;

  async create() {
    this.port ||= await freePort();
    this.name = run('buildah', 'from', '--pull-never', IMAGE);
  }

  remove() {
    run('buildah', 'rm', this.name);
  }

  #argumentsFor(command) {
    const settings = ['--env', 'HOST=127.0.0.1', '--env', `PORT=${this.port}`];
    const volume = ['--volume', `${this.dataDir}:${VOLUME}`];
    return ['run', ...settings, ...volume, this.name, '--', ...command];
  }

  exec(...command) {
    return spawnSync('buildah', this.#argumentsFor(command), { encoding: 'utf8' });
  }

  async start() {
    await this.create();
    // A signal to buildah would kill the server outright, so a shell tells the server's own id.
    const { Entrypoint, Cmd } = this.config;
    const command = ['sh', '-c', 'echo $$; exec "$@"', 'sh', ...Entrypoint, ...Cmd];
    this.process = spawn('buildah', this.#argumentsFor(command), {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.output = '';
    this.process.stdout.on('data', (chunk) => (this.output += chunk));
    await until('the container serves', () => {
      assert.equal(this.process.exitCode, null, 'The container has stopped.');
      return this.output.includes('Ctrl+C');
    });
    this.pid = Number.parseInt(this.output);
  }

  async stop() {
    if (this.process.exitCode === null) {
      process.kill(this.pid, 'SIGTERM');
      await once(this.process, 'exit');
      this.remove();
    }
    return this.process.exitCode;
  }
}
