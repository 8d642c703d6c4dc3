// How the game gets into a browser: installed, without a network, after a deploy, or not at all.
import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import * as player from './player.js';
import { BUILT_VERSION } from './site.js';
import { richVillage, ROCKS, StagedWorld } from './staging.js';
import { story } from './table.js';

const NEXT_VERSION = 'f'.repeat(BUILT_VERSION.length);
const SECURE = { host: 'localhost' };

function versionOf(device) {
  // The page may be in the middle of reloading.
  return device.page.evaluate(() => document.documentElement?.dataset.client).catch(() => null);
}

function isCached(device, version) {
  return until(`only version ${version} is cached`, async () => {
    const names = await device.page.evaluate(async () => {
      await navigator.serviceWorker.ready;
      return caches.keys();
    });
    return names.length === 1 && names[0].endsWith(version);
  });
}

async function chooseFelling(device) {
  await player.pickFromList(device, 'Tree');
  await device.press('^Fell it');
}

story('on localhost the game can be installed to the Home Screen', async (open) => {
  const device = await open.device(await open.server(), SECURE);
  await device.visit();
  await isCached(device, BUILT_VERSION);
  const session = await device.page.createCDPSession();
  assert.deepEqual((await session.send('Page.getAppManifest')).errors, []);
  assert.deepEqual(await session.send('Page.getInstallabilityErrors'), {
    installabilityErrors: [],
  });
});

story('it starts with no network, and what was played then reaches the server', async (open) => {
  const server = await open.server();
  const site = await open.site(server);
  const device = await open.device(site, SECURE);
  const name = await player.startWorld(device);
  await isCached(device, BUILT_VERSION);

  site.cut();
  await device.replaceTab();
  await device.visit();
  await device.press(name);
  await device.reaches({ screen: 'play', sync: 'cut_off' });
  await player.takeStone(device, ROCKS[0]);
  await player.signSays(device, 'Offline, Saved here');
  await chooseFelling(device);
  await device.sprite('fell-tree');
  await device.page.keyboard.press('Escape');

  site.mend();
  await player.signSays(device, 'Alone, All saved');
  assert.equal((await server.savedWorld(name)).deeds.builder['stone.take'], 1);
});

story('the village is played without the art of mini-games, which wait for it', async (open) => {
  const site = await open.site(await open.server());
  site.missing = /^village-scenes-/;
  const device = await open.device(site);
  await player.startWorld(device);
  await player.takeStone(device, ROCKS[0]);

  await chooseFelling(device);
  await device.sees('The pictures are on their way');
  assert.deepEqual(await device.sprites('fell-tree'), []);

  site.missing = null;
  await device.sprite('fell-tree');
});

story('a picture on a card appears once its art has come', async (open) => {
  const server = await open.server();
  const site = await open.site(server);
  site.missing = /^village-scenes-/;
  const device = await open.device(site);
  const world = await StagedWorld.from(server, { ...richVillage(), time_of_day: 3000 });
  await world.seat(device, 'builder');
  await device.page.waitForSelector('use[href="#evening-picture"]');
  assert.ok(await device.page.$('symbol#icon-wood'));
  assert.equal(await device.page.$('symbol#evening-picture'), null);

  site.missing = null;
  await device.page.waitForSelector('symbol#evening-picture');
});

story('after a deploy the page updates at a quiet moment, with its outbox', async (open) => {
  const server = await open.server();
  const site = await open.site(server);
  const device = await open.device(site, SECURE);
  const name = await player.startWorld(device);
  await isCached(device, BUILT_VERSION);

  await server.stop();
  await player.takeStone(device, ROCKS[0]);
  await chooseFelling(device);
  site.version = NEXT_VERSION;
  const asked = device.page.waitForResponse((response) => response.url().endsWith('client.json'));
  await device.page.evaluate(() => window.dispatchEvent(new Event('online')));
  await asked;
  // Longer than the page waits for quiet, but a mini-game is open.
  const tick = Number((await device.data()).tick);
  await until('15 s have passed', async () => (await device.data()).tick >= tick + 150);
  assert.equal(await versionOf(device), BUILT_VERSION);

  await device.page.keyboard.press('Escape');
  await until('the page has updated', async () => (await versionOf(device)) === NEXT_VERSION);
  await device.reaches({ screen: 'play' });
  assert.ok((await device.data()).unsaved >= 1);
  await isCached(device, NEXT_VERSION);
  await server.start();
  await device.reaches({ unsaved: '0' });
  assert.equal((await server.savedWorld(name)).deeds.builder['stone.take'], 1);
});

story('a host that gives the wasm the wrong type still serves the game', async (open) => {
  const site = await open.site();
  site.types['.wasm'] = 'application/octet-stream';
  const device = await open.device(site);
  await device.visit();
  assert.equal((await device.data()).screen, 'door');
  // The loader reports that it has fallen back to the slower way.
  device.problems = device.problems.filter((text) => !/streaming|falling back/.test(text));
});

story("without the painter's script there is a message, and no empty canvas", async (open) => {
  const site = await open.site();
  site.missing = /^painter-/;
  const device = await open.device(site);
  await device.visit();
  await device.reaches({ screen: 'failure' });
  // The console has the cause.
  device.problems = [];
});

const OBSTACLES = {
  'has no WebAssembly': {
    prepare: (page) => page.evaluateOnNewDocument(() => delete window.WebAssembly),
    message: /too old for Little World.*iPadOS 16/s,
  },
  'is from before `inert`': {
    prepare: (page) => page.evaluateOnNewDocument(() => delete HTMLElement.prototype.inert),
    message: /too old for Little World.*iPadOS 16/s,
  },
  'is sent the script with the wrong type': {
    prepare: (_page, site) => (site.types['.js'] = 'text/plain'),
    message: /cannot run just now/,
  },
};

for (const [obstacle, { prepare, message }] of Object.entries(OBSTACLES)) {
  story(`a browser that ${obstacle} gets a plain message`, async (open) => {
    const site = await open.site();
    const device = await open.device(site);
    await prepare(device.page, site);
    await device.visit();
    assert.match(await device.page.evaluate(() => document.body.innerText), message);
    // The console has the cause.
    device.problems = [];
  });
}
