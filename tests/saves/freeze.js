// Plays the built game, and writes what it has stored into a new folder of examples.
// Usage: node tests/saves/freeze.js
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { dumpStorage } from '../browser/browser_storage.js';
import { Device, TABLET } from '../browser/device.js';
import * as player from '../browser/player.js';
import { Site } from '../browser/site.js';
import { ROCKS, StagedWorld } from '../browser/staging.js';
import { pickFile, saveToFile } from '../browser/world_files.js';
import { Server } from '../support/server.js';
import { builtUpVillage } from './built_up_village.js';
import { EXAMPLES, SAVES } from './examples.js';

const server = await Server.start();
const site = await Site.start(server);
const device = await Device.open(site, { size: TABLET });
const save = await builtUpVillage();
const stones = {};

async function takeStone(rock) {
  await player.takeStone(device, rock);
  return player.holds(device, 'stone');
}

async function playOnOneScreen() {
  await device.visit();
  await pickFile(device, 'Open a world file', JSON.stringify(save));
  await device.press('Both play on this screen');
  await device.press('^Keeper');
  await device.reaches({ sync: 'host' });
  stones.local = await takeStone(ROCKS[0]);
  await device.reaches({ unsaved: '0' });
  return (await saveToFile(device)).text;
}

/** The world is replaced while the device is cut off, which leaves an earlier life and a copy. */
async function playThroughAReplacement(world) {
  await world.seat(device, 'keeper');
  site.cut();
  await takeStone(ROCKS[0]);
  stones.copy = await takeStone(ROCKS[0]);
  await server.ask(`/api/worlds/${world.name}/lives`, { device: world.devices.builder, save });
  site.mend();
  await device.press('Your version is kept');
}

/** This leaves an entry in the log that no snapshot holds, and actions in the outbox. */
async function playThroughACrash() {
  stones.server = await takeStone(ROCKS[0]);
  await device.reaches({ unsaved: '0' });
  await server.stop('SIGKILL');
  await takeStone(ROCKS[1]);
  stones.withOutbox = await takeStone(ROCKS[1]);
}

try {
  const worldFile = await playOnOneScreen();
  const world = await StagedWorld.from(server, save);
  await playThroughAReplacement(world);
  await playThroughACrash();

  const json = (value) => `${JSON.stringify(value, null, 1)}\n`;
  const version = server.sql('PRAGMA user_version').trim();
  const files = {
    'world.json': worldFile,
    'database.sql': `${server.sql('.dump')}PRAGMA user_version = ${version};\n`,
    'device.json': json(await dumpStorage(device.page)),
    'facts.json': json({ name: world.name, devices: world.devices, keeperStones: stones }),
  };
  const folder = join(SAVES, String(EXAMPLES.length + 1));
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, name), text);
  }
  console.log(`Wrote ${folder}.`);
} finally {
  await Promise.all([device.close(), site.stop(), server.stop()]);
}
