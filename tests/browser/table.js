import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';

import { Server } from '../support/server.js';
import { Device, TABLET } from './device.js';
import { Site } from './site.js';
import { StagedWorld } from './staging.js';

/** One server and one device for the tests of a suite. The page may report no error in any of them. */
export function useDevice(options, Engine = Device) {
  const table = {
    /** Puts the device into a seat of a new world made from a save. */
    async begin(save, role) {
      table.world = await StagedWorld.from(table.server, save);
      await table.sitAs(role);
    },
    async sitAs(role) {
      await table.world.seat(table.device, role);
    },
    saved: () => table.world.saved(table.device),
  };
  before(async () => {
    table.server = await Server.start();
    table.device = await Engine.open(table.server, options);
  });
  after(async () => {
    await Promise.all([table.device?.close(), table.server?.stop()]);
    assert.deepEqual(table.device?.problems ?? [], []);
  });
  return table;
}

/** A test whose servers, sites and devices end with it. No page may report an error. */
export function story(name, tell) {
  test(name, async (t) => {
    const devices = [];
    await tell(openingFor(t, devices), t);
    assert.deepEqual(
      devices.flatMap((device) => device.problems),
      [],
    );
  });
}

function openingFor(t, devices) {
  return {
    async server(start = Server.start) {
      const server = await start();
      t.after(() => server.stop());
      return server;
    },
    async site(server) {
      const site = await Site.start(server);
      t.after(() => site.stop());
      return site;
    },
    async device(serverOrSite, options) {
      const device = await Device.open(serverOrSite, { size: TABLET, ...options });
      t.after(() => device.close());
      devices.push(device);
      return device;
    },
  };
}
