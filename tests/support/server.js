import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BUILD = fileURLToPath(new URL('../../build', import.meta.url));
export const BINARY = join(BUILD, 'bin/littleworld');

const SCRATCH = mkdtempSync(join(tmpdir(), 'littleworld-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

export function scratchFolder() {
  return mkdtempSync(join(SCRATCH, 'folder-'));
}

/** The real binary on a free loopback port, with a data folder of its own. */
export class Server {
  port = 0;
  dataDir = scratchFolder();
  flags = [];
  /** The binary, after whatever is to run it. */
  command = [BINARY];
  env = {};
  output = '';

  static async start(flags = []) {
    const server = new Server();
    server.flags = flags;
    await server.start();
    return server;
  }

  /** After a stop, it comes back on the same port with the same data. */
  async start() {
    const flags = ['--host', '127.0.0.1', '--port', this.port, '--data-dir', this.dataDir];
    const [program, ...args] = [...this.command, 'serve', ...flags, ...this.flags];
    this.process = spawn(program, args, { env: this.env });
    this.output = '';
    await new Promise((resolve, reject) => {
      const collect = (chunk) => {
        this.output += chunk;
        if (this.output.includes('Ctrl+C')) {
          resolve();
        }
      };
      this.process.stdout.on('data', collect);
      this.process.stderr.on('data', collect);
      this.process.on('exit', () => reject(new Error(`The server stopped: ${this.output}`)));
    });
    this.port = Number(this.output.match(/127\.0\.0\.1:(\d+)/)[1]);
  }

  async stop(signal = 'SIGTERM') {
    if (this.process.exitCode === null && this.process.signalCode === null) {
      this.process.kill(signal);
      await once(this.process, 'exit');
    }
    return this.process.exitCode;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** A GET, or with a body a POST. */
  async ask(path, body, headers = {}) {
    const post = { method: 'POST', body: typeof body === 'string' ? body : JSON.stringify(body) };
    const response = await fetch(this.url + path, { headers, ...(body === undefined ? {} : post) });
    return { status: response.status, ...(await response.json()) };
  }

  /** By name, without the common prefix. It needs the flag --metrics. */
  async metrics() {
    const text = await (await fetch(`${this.url}/metrics`)).text();
    const lines = [...text.matchAll(/^littleworld_(\S+) (\d+)$/gm)];
    return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
  }

  /** Runs SQL on the server's database, as an operator could. */
  sql(statements) {
    const file = join(this.dataDir, 'littleworld.db');
    return execFileSync('sqlite3', ['-bail', '-cmd', '.timeout 5000', file], {
      input: statements,
      encoding: 'utf8',
    });
  }

  /** Makes it seem that nobody has opened any world for that long. */
  passDays(days) {
    const minutes = days * 24 * 60;
    this.sql(`UPDATE seats SET used = used - ${minutes * 60_000};
              UPDATE worlds SET played = played - ${minutes};`);
  }

  async savedWorld(name) {
    return (await this.ask(`/api/worlds/${name}/snapshot`)).world;
  }
}
