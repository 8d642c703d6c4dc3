// Worlds that are further along, so that a test need not play for an hour to get there.
import { randomUUID } from 'node:crypto';

import { newSave } from '../support/sim.js';
import { nextLoad } from './reloading.js';

const GOODS = ['wood', 'planks', 'stone', 'wheat', 'bread', 'fish', 'wool'];

/** A new world's save in which both players have plenty, and nothing happens by chance. */
export function richVillage(scenario = 'village') {
  const save = newSave(scenario);
  for (const player of Object.values(save.players)) {
    player.stock = Object.fromEntries(GOODS.map((good) => [good, 50]));
  }
  return Object.assign(save, { ticks_until_event: 100_000 });
}

/** Every village has its rocks in these places. */
export const ROCKS = richVillage().rocks;

/** A world on the server with every seat taken. The builder founded it. */
export class StagedWorld {
  static async from(server, save) {
    const devices = { builder: randomUUID(), keeper: randomUUID() };
    if (save.roles.includes('cook')) {
      devices.cook = randomUUID();
    }
    const { world } = await server.ask('/api/worlds', {
      device: devices.builder,
      role: 'builder',
      save,
    });
    for (const role of save.roles.slice(1)) {
      await server.ask(`/api/worlds/${world.name}/join`, { device: devices[role], role });
    }
    return Object.assign(new StagedWorld(), { server, devices, name: world.name });
  }

  async seat(device, role) {
    await device.replaceTab();
    await device.visit(`/#world=${this.name}&seat=${this.devices[role]}`);
    await device.reaches({ screen: 'play', role });
  }

  /** A browser's first world outside the Village reloads the page, with the module for every place. */
  async seatAfterReload(device, role) {
    await device.visit();
    const isLoaded = nextLoad(device);
    await device.page.goto(`${device.origin}/#world=${this.name}&seat=${this.devices[role]}`);
    await isLoaded;
    await device.reaches({ screen: 'play', role });
  }

  /** How often the server has that role taking a stone. */
  async stonesTaken(role) {
    return (await this.server.savedWorld(this.name)).deeds[role]?.['stone.take'] ?? 0;
  }

  /** As the server has it, once it has all that the device did. */
  async saved(device) {
    await device.reaches({ unsaved: '0' });
    return this.server.savedWorld(this.name);
  }
}
