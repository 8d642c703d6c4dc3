import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';

import { coastAfter, newCoast, RULES } from '../support/coasts.js';
import { scratchFolder, Server } from '../support/server.js';
import { until } from '../support/wait.js';
import { expectAgreement } from './agreement.js';
import { followGuideUntil, hurryUntil, visit } from './coast_player.js';
import { Device, PHONE, TABLET } from './device.js';
import { nextLoad, pressAndReload } from './reloading.js';
import { StagedWorld } from './staging.js';
import { story } from './table.js';

const BOAT_QUESTS = ['hut', 'keel', 'hull', 'boat'];

function wasmLoadedBy({ page }) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .map(({ name }) => name.match(/(\w+)-\w+\.wasm$/)?.[1])
      .filter(Boolean),
  );
}

describe("Castaway's Training on two devices", () => {
  let server, builder, keeper, name;

  const saved = () => server.savedWorld(name);
  const hasMetTwo = (role) => async () => (await saved()).players[role].met.length >= 2;
  const hasLearned = (role) => async () => (await saved()).players[role].learned.length > 0;

  before(async () => {
    server = await Server.start();
    builder = await Device.open(server, { size: TABLET });
    keeper = await Device.open(server, { size: PHONE });
  });

  after(async () => {
    await Promise.all([builder?.close(), keeper?.close(), server?.stop()]);
    assert.deepEqual([...builder.problems, ...keeper.problems], []);
  });

  it('one starts it and the other joins, and only then do they load its code', async () => {
    await builder.visit();
    await builder.press('Start a world');
    assert.deepEqual(await wasmLoadedBy(builder), ['game']);
    await pressAndReload(builder, '^The Coast');
    await builder.press('^Builder');
    await builder.reaches({ screen: 'play', sync: 'host' });
    assert.deepEqual(await wasmLoadedBy(builder), ['places']);
    name = new URL(builder.page.url()).hash.replace('#world=', '');

    await keeper.visit();
    await pressAndReload(keeper, name);
    await keeper.reaches({ screen: 'play', role: 'keeper', sync: 'guest' });
  });

  it('Guru sends each to a teacher, who gives a tool and a lesson', async () => {
    await Promise.all([
      followGuideUntil(builder, 'the builder has met two people', hasMetTwo('builder')),
      followGuideUntil(keeper, 'the keeper has met two people', hasMetTwo('keeper')),
    ]);
    const greeted = (await saved()).players;
    assert.deepEqual(greeted.builder.met, ['guru', 'pak-mat']);
    assert.deepEqual(greeted.keeper.met, ['guru', 'esah']);

    await Promise.all([
      hurryUntil(builder, 'the builder has had a lesson', hasLearned('builder')),
      hurryUntil(keeper, 'the keeper has had a lesson', hasLearned('keeper')),
    ]);
    const taught = (await saved()).players;
    assert.deepEqual(taught.builder.kit.belt, { 'old-hatchet': 1 });
    assert.deepEqual(taught.keeper.kit.belt, { 'old-net': 1, 'squid-jig': 1 });
  });

  it('one hands the other a fish', async () => {
    await keeper.press('^Sardine: ');
    await keeper.press('^Give 1 to');
    await until('the builder has it', () => builder.findButton('^Sardine: 1$'));
    await expectAgreement(server, name, [builder, keeper]);
  });

  it('they gather, make and bring all that the boat takes, and sail to the town', async () => {
    const hasSailed = (role) => async () => (await saved()).players[role].zone === 'kuala-besut';
    const hasBoat = async () => (await saved()).finished.includes('boat');
    await Promise.all(
      [builder, keeper].map((each) => hurryUntil(each, 'the boat is built', hasBoat)),
    );
    assert.deepEqual((await saved()).finished, BOAT_QUESTS);

    await visit(keeper, 'Jetty');
    await keeper.press('^Sail to the town(?!.*Show me)');
    await until('the keeper has sailed', hasSailed('keeper'));
    await keeper.sprite('coast-person-kak-yah');
    assert.equal(await hasSailed('builder')(), false);
    await expectAgreement(server, name, [builder, keeper]);
  });

  it('/stats counts the lesson', async () => {
    await builder.page.goto(`${builder.origin}/stats`);
    await until('the Coast has a chapter', async () =>
      /First lesson/.test(await builder.text('#coast')),
    );
  });
});

async function seatOnCoast(open, save, options) {
  const server = await open.server();
  const device = await open.device(server, options);
  const world = await StagedWorld.from(server, save);
  await device.visit();
  await device.press('Start a world');
  await pressAndReload(device, '^The Coast');
  await world.seat(device, 'builder');
  return { device, world };
}

story('the Coast is played by keys, and by taps on the ground and on a tree', async (open) => {
  const { device, world } = await seatOnCoast(open, coastAfter('hut'));
  const me = async () => (await world.saved(device)).players.builder;
  const goal = async () => (({ walker }) => walker.path.at(-1) ?? walker.at)(await me());
  const start = await goal();

  await device.page.keyboard.down('ArrowRight');
  await until('the builder sets out', async () => (await goal()).x === start.x + 12);
  await until(
    'the chest is near',
    async () =>
      (await device.sprite('builder')).x > (await device.sprite('coast-station-chest')).x - 60,
  );
  await device.page.keyboard.up('ArrowRight');
  await until('the builder has stopped', async () => (await goal()).x < start.x + 12);
  await device.page.keyboard.press('Enter');
  await device.page.waitForSelector('#card');
  await device.page.keyboard.press('Escape');

  // The camera follows the builder, so only the palms show when both have come to rest.
  await device.spritesAtRest('coast-node-palm');
  const [builder] = await device.spritesAtRest('builder');
  const atChest = await goal();
  await device.tap({ x: builder.x - 100, y: builder.y });
  await until('the builder walks back', async () => (await goal()).x < atChest.x);
  await until(
    'the builder has left the chest',
    async () =>
      (await device.sprite('builder')).x < (await device.sprite('coast-station-chest')).x - 100,
  );

  const palm = (await device.spritesAtRest('coast-node-palm')).find(
    ({ x, y }) => x > 50 && x < 1000 && y > 200 && y < 650,
  );
  await device.tap({ x: palm.x, y: palm.y - 40 });
  await until('a coconut is held', () => device.findButton('^Coconut: 1$'), 60_000);
});

story(
  'a Coast file opens in a browser that has only seen the Village, with no server',
  async (open) => {
    const device = await open.device(await open.site());
    const file = join(scratchFolder(), 'coast.json');
    writeFileSync(file, JSON.stringify(newCoast()));
    await device.visit();
    const [chooser] = await Promise.all([
      device.page.waitForFileChooser(),
      device.press('Open a world file'),
    ]);
    const isLoaded = nextLoad(device);
    await chooser.accept([file]);
    await isLoaded;
    await device.press('^Keeper');
    await device.sees('Talk to Guru');

    await device.replaceTab();
    await device.visit();
    assert.deepEqual(await wasmLoadedBy(device), ['places']);
  },
);

story('a double tap in a shop buys once', async (open) => {
  const save = coastAfter('boat');
  Object.assign(save.players.builder, {
    zone: 'kuala-besut',
    walker: { at: { x: 34, y: 26 }, path: [], effort: 0 },
  });
  const { device, world } = await seatOnCoast(open, save);
  await visit(device, 'Kak Yah');
  await device.press('^Squid jig$');
  const buy = await until('it can be bought', () => device.findButton('^Buy from(?!.*Show me)'));
  await device.tap(buy);
  await device.tap(buy);
  await until('it is bought', async () => (await world.saved(device)).deeds.builder['shop.buy']);
  assert.equal((await world.saved(device)).players.builder.kit.pack['squid-jig'], 1);
});

story('with storage blocked, the Coast starts without a reload', async (open) => {
  const device = await open.device(await open.server(), { blocksStorage: true });
  await device.visit();
  await device.press('Start a world');
  await device.press('^The Coast');
  await device.press('^Builder');
  await device.sprite('coast-person-guru');
});

story('a keepsake turns up at work, and its sign gives way to its card', async (open) => {
  const server = await open.server();
  const device = await open.device(server);
  const save = coastAfter('kites');
  save.players.builder.xp.woodwork = RULES.keepsakes.find(({ id }) => id === 'resin').xp - 1;
  const world = await StagedWorld.from(server, save);
  await device.visit();
  const isLoaded = nextLoad(device);
  await device.page.goto(`${device.origin}/#world=${world.name}&seat=${world.devices.builder}`);
  await isLoaded;
  await device.reaches({ screen: 'play' });

  await visit(device, 'Casuarina tree');
  await device.press('^Chop timber');
  await device.press('^Found: ');
  await device.page.waitForSelector('#card [href="#coast-keepsake-resin"]');
  assert.doesNotMatch(await device.page.$eval('#page', (page) => page.innerText), /Found: /);
});
