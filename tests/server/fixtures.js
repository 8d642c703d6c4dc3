import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { scratchFolder, Server } from '../support/server.js';
import { until } from '../support/wait.js';

const scratch = scratchFolder();

/** A server that ends with the test `t`. */
export async function startServer(t, flags = [], fields = {}) {
  const server = Object.assign(new Server(), { flags, ...fields });
  await server.start();
  t.after(() => server.stop('SIGKILL'));
  return server;
}

/** Waits until the rooms that have emptied have put their logs into snapshots. */
export function foldedAll(server) {
  const unfolded = `SELECT count(*) FROM worlds
                    WHERE seq > (SELECT max(seq) FROM snapshots WHERE world = worlds.key)`;
  return until('every log is folded', () => server.sql(unfolded).trim() === '0');
}

export function emptyFolder() {
  return mkdtempSync(join(scratch, 'folder-'));
}

export function fileHolding(text, name = 'save.json') {
  const file = join(emptyFolder(), name);
  writeFileSync(file, text);
  return file;
}

export function newDevice() {
  return randomBytes(16).toString('hex');
}

/** One world on a server, and the devices in its seats. */
export class World {
  devices = {};

  /** The builder founds it, unless `options` names another role. */
  static async create(server, options = {}) {
    const device = newDevice();
    const answer = await server.ask('/api/worlds', { device, ...options });
    assert.equal(answer.status, 201, answer.message);
    const world = new World(server, answer.world.name, answer.id);
    world.devices[answer.role] = device;
    return world;
  }

  static async createFull(server, options = {}) {
    const world = await World.create(server, options);
    await world.join();
    return world;
  }

  constructor(server, name, id) {
    this.server = server;
    this.name = name;
    this.id = id;
  }

  get path() {
    return `/api/worlds/${this.name}`;
  }

  /** A GET, or with a body a POST, to one of the world's own routes. */
  ask(route, body) {
    return this.server.ask(`${this.path}/${route}`, body);
  }

  /** A POST from the device in that role's seat. */
  askAs(role, route, body = {}) {
    return this.ask(route, { device: this.devices[role], ...body });
  }

  /** A new device asks for a seat. */
  async join(options = {}) {
    const device = newDevice();
    const answer = await this.ask('join', { device, ...options });
    if (answer.role) {
      this.devices[answer.role] = device;
    }
    return answer;
  }

  async details() {
    return (await this.server.ask(this.path)).world;
  }

  async snapshot() {
    const { status, ...snapshot } = await this.ask('snapshot');
    assert.equal(status, 200, snapshot.message);
    return snapshot;
  }
}

export function assertSentence(text) {
  assert.match(text, /^\S.* .*\.$/);
}

/** The answer has that status, and a body of just that code and a sentence. */
export function assertError(answer, status, error) {
  const { message, ...rest } = answer;
  assert.deepEqual(rest, { status, error });
  assertSentence(message);
}

const FINDER_PATTERN = [
  '1111111',
  '1000001',
  '1011101',
  '1011101',
  '1011101',
  '1000001',
  '1111111',
];

/** Rows of '1' and '0' make a square of a legal size, with a finder pattern in three corners. */
export function assertQrCode(rows) {
  const size = rows.length;
  assert.ok(size >= 21 && size % 4 === 1, `No QR code has ${size} rows.`);
  for (const row of rows) {
    assert.match(row, new RegExp(`^[01]{${size}}$`));
  }
  const side = FINDER_PATTERN.length;
  const squareAt = (x, y) => rows.slice(y, y + side).map((row) => row.slice(x, x + side));
  assert.deepEqual(squareAt(0, 0), FINDER_PATTERN);
  assert.deepEqual(squareAt(size - side, 0), FINDER_PATTERN);
  assert.deepEqual(squareAt(0, size - side), FINDER_PATTERN);
}

export async function listedNames(server) {
  const { worlds } = await server.ask('/api/worlds');
  return worlds.map((world) => world.name);
}

/** Counts are cached, so only a server's first answer is sure to be fresh. */
export async function worldCount(server) {
  return (await server.ask('/api/stats')).worlds;
}

export function replacement(save, seq) {
  return { seq, tick: save.tick, world: save };
}

/** These limits, and no others, have been counted in the server's metrics. */
export async function assertOnlyPassed(server, limits) {
  const counted = Object.entries(await server.metrics()).filter(([, count]) => count > 0);
  const passed = counted.flatMap(([name]) => name.match(/limit="(\w+)"/)?.[1] ?? []);
  assert.deepEqual(passed, limits);
}
