import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';

import { freePort } from '../support/ports.js';
import { scratchFolder } from '../support/server.js';
import { until } from '../support/wait.js';
import { readShipped, unitEnvironment } from './tree.js';

const TEMPORARY_FOLDERS = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];

function replaced(text, old, replacement) {
  assert.ok(text.includes(old), `The configuration has no "${old}".`);
  return text.replace(old, replacement);
}

/** The shipped file, which must point to where the shipped unit listens. */
function shippedFor(server, file) {
  const { HOST, PORT } = unitEnvironment();
  return replaced(readShipped(`deploy/nginx/${file}`), `http://${HOST}:${PORT}`, server.url);
}

/** A real nginx as a child process. Only the ports in the shipped files are changed. */
export class Nginx {
  base = '';

  static async atRoot(server) {
    const nginx = Object.assign(new Nginx(), { port: await freePort() });
    const ipv4Only = replaced(shippedFor(server, 'root.conf'), 'listen [::]:80;', '');
    await nginx.#start(replaced(ipv4Only, 'listen 80;', `listen 127.0.0.1:${nginx.port};`));
    return nginx;
  }

  /** In a site that has a rule of its own for scripts and styles, as many have. */
  static async underSubPath(server) {
    const nginx = Object.assign(new Nginx(), { port: await freePort(), base: '/little-world' });
    await nginx.#start(`server {
      listen 127.0.0.1:${nginx.port};
      location ~ [.](js|css)$ { return 410; }
      ${shippedFor(server, 'sub-path.conf')}
    }`);
    return nginx;
  }

  async #start(site) {
    const folder = scratchFolder();
    const temporaryPaths = TEMPORARY_FOLDERS.map((name) => `${name}_temp_path ${name};`);
    writeFileSync(
      join(folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; events {}
       http { access_log off; ${temporaryPaths.join(' ')} ${site} }`,
    );
    this.process = spawn('nginx', ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    // It writes the file once it listens.
    await until('nginx has started', () => {
      assert.equal(this.process.exitCode, null, 'nginx has stopped.');
      return existsSync(join(folder, 'nginx.pid'));
    });
  }

  async stop() {
    this.process.kill();
    await once(this.process, 'exit');
  }

  get url() {
    return `http://127.0.0.1:${this.port}${this.base}`;
  }

  /** The status of a GET. Any address in 127.0.0.0/8 may be the visitor's. */
  async statusFor(visitor, path, headers = {}) {
    const request = get(this.url + path, { localAddress: visitor, headers, agent: false });
    const [response] = await once(request, 'response');
    response.resume();
    return response.statusCode;
  }
}
