// Browsers that cannot store anything, or that erase what they have.
import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import { eraseStorage } from './browser_storage.js';
import * as player from './player.js';
import { ROCKS } from './staging.js';
import { story } from './table.js';
import { freeze } from './tabs.js';

/** Writes until the browser's own limit refuses even one more letter. */
function fillStorage() {
  let filler = '';
  for (let size = 1 << 22; size >= 1; size >>= 1) {
    try {
      for (;;) {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      }
    } catch {
      // A smaller piece may still fit.
    }
  }
}

const FAULTS = {
  async full(open, host) {
    const device = await open.device(host);
    await device.visit();
    await device.page.evaluate(fillStorage);
    return device;
  },
  blocked: (open, host) => open.device(host, { blocksStorage: true }),
};

for (const [fault, openDevice] of Object.entries(FAULTS)) {
  story(`with storage ${fault}, the game plays, says so, and the server saves`, async (open) => {
    const server = await open.server();
    const device = await openDevice(open, server);
    const name = await player.startWorld(device);
    await device.press('This device cannot save');
    await device.sees('This device cannot save, only the server.');
    await device.press('^Close$');
    await player.takeStone(device, ROCKS[0]);
    await device.reaches({ unsaved: '0' });
    await player.signSays(device, 'Alone, Cannot save');
    assert.equal((await server.savedWorld(name)).deeds.builder['stone.take'], 1);
  });

  story(`with storage ${fault} and no server, both play on one screen`, async (open) => {
    const device = await openDevice(open, await open.site());
    await player.startWorld(device);
    await device.press('This device cannot save');
    await device.sees('Save the world to a file before you go.');
    await device.press('^Close$');
    await player.takeStone(device, ROCKS[0]);
    const stones = await player.holds(device, 'stone');
    for (const role of ['keeper', 'builder']) {
      await device.press(`Play as the ${role}`);
      await device.reaches({ role, sync: 'host' });
    }
    assert.equal(await player.holds(device, 'stone'), stones);
    await player.openFromMenu(device);
    await device.sees('Saving and seats');
    assert.doesNotMatch(await device.text(), /new tab/);
  });
}

story('once there is room again, what was held in memory is stored', async (open) => {
  const device = await FAULTS.full(open, await open.site());
  await player.startWorld(device);
  await player.takeStone(device, ROCKS[0]);
  const stones = await player.holds(device, 'stone');
  await device.page.evaluate(() => localStorage.removeItem('filler'));
  await player.signSays(device, 'Together, All saved');
  await device.page.reload();
  await device.reaches({ screen: 'play' });
  assert.equal(await player.holds(device, 'stone'), stones);
});

async function eraseAndReopen(device, button) {
  await eraseStorage(device);
  await until('it is stored again', () => device.page.evaluate(() => localStorage.length > 0));
  // As a crash would, so that the page has no last chance to write.
  await freeze(device.page);
  await device.replaceTab();
  await device.visit();
  await device.press(button);
  await device.reaches({ screen: 'play' });
}

story('an open page writes its local world and both seats back after an erase', async (open) => {
  const device = await open.device(await open.site());
  await player.startWorld(device);
  await player.takeStone(device, ROCKS[0]);
  await eraseAndReopen(device, 'On this device');
  await device.press('Play as the');
  await device.reaches({ sync: 'host' });
  const held = [await player.holds(device, 'stone')];
  const { role } = await device.data();
  await device.press('Play as the');
  await device.reaches({ role: role === 'keeper' ? 'builder' : 'keeper', sync: 'host' });
  held.push(await player.holds(device, 'stone'));
  assert.deepEqual(held.sort(), [0, 1]);
});

story('it writes its unsent actions back too', async (open) => {
  const server = await open.server();
  const device = await open.device(await open.site(server));
  const name = await player.startWorld(device);
  await server.stop();
  await player.takeStone(device, ROCKS[0]);
  await eraseAndReopen(device, name);
  await server.start();
  await device.reaches({ sync: 'host', unsaved: '0' });
  assert.equal((await server.savedWorld(name)).deeds.builder['stone.take'], 1);
});
