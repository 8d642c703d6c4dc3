// Hosts that act as fast as the server saves.
import assert from 'node:assert/strict';

import { Sim } from '../support/sim.js';
import { World } from './fixtures.js';
import { ATTEND, Peer } from './peer.js';

const ENTRIES_IN_FLIGHT = 8;

export async function fullWorlds(t, server, count) {
  const save = await Sim.start(t).save();
  const worlds = [];
  while (worlds.length < count) {
    worlds.push(await World.createFull(server, { save }));
  }
  return worlds;
}

function progressOf(host) {
  return { saved: host.received('saved').at(-1)?.seq ?? host.start.saved_seq, sent: host.seq };
}

/** Logs actions without waiting for answers, until the socket dies. */
async function flood(host) {
  while (!host.closeCode) {
    const { saved } = progressOf(host);
    host.sendEntries(saved + ENTRIES_IN_FLIGHT - host.seq);
    await host.until('more is saved', () => progressOf(host).saved > saved || host.closeCode);
  }
}

/** Returns once each world has had something saved. The traffic ends with the server. */
export async function startTraffic(worlds) {
  const hosts = await Promise.all(worlds.map((world) => Peer.enter(world, 'builder')));
  const ended = Promise.all(hosts.map(flood));
  await Promise.all(hosts.map((host) => host.next('saved')));
  return { ended, progress: () => hosts.map(progressOf) };
}

/** The world holds each entry up to its seq once, and that seq is in the range. Returns it. */
export async function assertWhole(world, { saved, sent }) {
  const { seq, world: save } = await world.snapshot();
  assert.ok(seq >= saved && seq <= sent, `${saved} were saved and ${sent} sent, ${seq} are there.`);
  assert.equal(save.deeds.builder[ATTEND.type], seq);
  return seq;
}
