import { newDevice } from '../server/fixtures.js';
import { Server } from '../support/server.js';
import { PlayingWorld, SECONDS_PER_SNAPSHOT } from './playing_world.js';

const SECOND_MS = 1000;
const ARRIVING_AT_ONCE = 8;
/** It shares no factor with the seconds between snapshots, so worlds take every phase in turn. */
const PHASE_STEP = 127;

/** As the shipped configurations run it. */
export function startServerBehindProxy(flags = []) {
  return Server.start(['--trusted-proxy', '127.0.0.1', ...flags]);
}

/** Each world comes from a home of its own. */
export function homeOf(index) {
  return { 'X-Forwarded-For': `10.${index >> 16}.${(index >> 8) & 255}.${index & 255}` };
}

/** Calls `work(index)` for each index in the range, some at a time. */
export async function forEachIndex(from, to, atOnce, work) {
  let next = from;
  const lane = async () => {
    while (next < to) {
      await work(next++);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
}

/** Seats a world's two peers on the real server. */
export async function seatingOn(server, save) {
  const { rules } = await server.ask('/version');
  return async (world, index) => {
    const home = homeOf(index);
    const devices = { builder: newDevice(), keeper: newDevice() };
    const seat = await server.ask('/api/worlds', { device: devices.builder, save }, home);
    const { name } = seat.world;
    await server.ask(`/api/worlds/${name}/join`, { device: devices.keeper }, home);
    // The host comes last, so that its lease does not run out while the guest arrives.
    for (const role of ['keeper', 'builder']) {
      const hello = { type: 'hello', device: devices[role], rules, visible: role === 'builder' };
      await world.connect(role, `ws://127.0.0.1:${server.port}/relay/${name}`, home, hello);
    }
  };
}

/** Worlds that play, with their beats, actions and snapshots spread evenly over time. */
export class Crowd {
  results = { delays: [], upsets: 0 };
  #worlds = [];
  #timers = [];
  #save;
  #seat;

  constructor(save, seat) {
    this.#save = save;
    this.#seat = seat;
  }

  growTo(count) {
    return forEachIndex(this.#worlds.length, count, ARRIVING_AT_ONCE, async (index) => {
      const world = new PlayingWorld(this.#save, this.results);
      this.#worlds.push(world);
      await this.#seat(world, index);
      world.beginAt((index * PHASE_STEP) % SECONDS_PER_SNAPSHOT);
      this.#keepPlaying(world);
    });
  }

  leave() {
    this.#timers.forEach(clearInterval);
    this.#worlds.forEach((world) => world.hangUp());
  }

  #keepPlaying(world) {
    const begin = () => {
      this.#timers.push(setInterval(() => world.playHalfASecond(), SECOND_MS / 2));
    };
    this.#timers.push(setTimeout(begin, Math.random() * SECOND_MS));
  }
}
