// The same requests to a server with many stored worlds, and to one with ten times as many.
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';

import WebSocket from 'ws';

import { DATABASE } from '../server/commands.js';
import { newDevice } from '../server/fixtures.js';
import { daysAgo } from '../support/clocks.js';
import { forEachIndex, homeOf, startServerBehindProxy } from './crowd.js';
import { KB, median, millisecondsFor } from './figures.js';

const SIZES = [10_000, 100_000];
/** Fewer than a bare world is kept for. */
const DAYS = 10;
const ARRIVING_AT_ONCE = 64;
const REQUESTS = 500;
const RESTARTS = 31;
const TARGET_RATIO = 1.5;

/** Makes a world and opens it, which gives it a snapshot and puts it into the counts. */
async function startWorld(server, rules, index) {
  const [device, headers] = [newDevice(), homeOf(index)];
  const { name } = (await server.ask('/api/worlds', { device }, headers)).world;
  const socket = new WebSocket(`ws://127.0.0.1:${server.port}/relay/${name}`, { headers });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'hello', device, rules, visible: false }));
  await once(socket, 'message');
  socket.terminate();
  return name;
}

async function restart(server, env = {}) {
  await server.stop();
  server.env = env;
  await server.start();
  await server.ask('/api/health');
}

async function serverHolding(count) {
  const server = await startServerBehindProxy();
  const { rules } = await server.ask('/version');
  const names = [];
  for (let day = 1; day <= DAYS; day++) {
    await restart(server, daysAgo(DAYS - day));
    await forEachIndex(names.length, (count * day) / DAYS, ARRIVING_AT_ONCE, async (index) => {
      names[index] = await startWorld(server, rules, index);
    });
  }
  await restart(server);
  return { server, names };
}

async function timed(server, path, body, headers) {
  return millisecondsFor(async () => {
    const { status, message } = await server.ask(path, body, headers);
    if (status !== 200) {
      throw new Error(`${path}: ${message}`);
    }
  });
}

const list = ({ server }, round) => timed(server, '/api/worlds', undefined, homeOf(round));

function joinWorld({ server, names }, round) {
  const name = names[Math.floor((round * names.length) / REQUESTS)];
  return timed(server, `/api/worlds/${name}/join`, { device: newDevice() }, homeOf(round));
}

/** The answer is cached, so only the first after a start shows what it costs. */
async function stats({ server }) {
  await restart(server);
  return timed(server, '/api/stats');
}

/** The two servers take turns, so that both meet the same noise. */
async function compare(sites, title, rounds, request) {
  const times = sites.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, site] of sites.entries()) {
      times[index].push(await request(site, round));
    }
  }
  const [few, many] = times.map(median);
  return {
    measure: `${title} with ${SIZES[1]} worlds, beside ${SIZES[0]}`,
    figure: `${many.toFixed(2)} ms beside ${few.toFixed(2)} ms, a ratio of ${(many / few).toFixed(2)}`,
    target: `at most ${TARGET_RATIO}`,
    met: many / few <= TARGET_RATIO,
  };
}

export async function measure() {
  const sites = [];
  try {
    for (const size of SIZES) {
      sites.push(await serverHolding(size));
    }
    const bytes = statSync(join(sites[1].server.dataDir, DATABASE)).size;
    return [
      await compare(sites, 'Listing', REQUESTS, list),
      await compare(sites, 'Joining', REQUESTS, joinWorld),
      await compare(sites, '/api/stats', RESTARTS, stats),
      {
        measure: 'Disk for a world just begun',
        figure: `${(bytes / SIZES[1] / KB).toFixed(0)} KB`,
      },
    ];
  } finally {
    await Promise.all(sites.map(({ server }) => server.stop()));
  }
}
