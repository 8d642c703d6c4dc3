// Two people on two devices build a house together, and find it again after a restart.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Server } from '../support/server.js';
import { until } from '../support/wait.js';
import { expectAgreement } from './agreement.js';
import { Device, PHONE, TABLET } from './device.js';
import { Hand } from './hand.js';
import { play } from './minigames.js';
import * as player from './player.js';

describe('two devices', () => {
  let server, builder, keeper, name;

  const savedWorld = () => server.savedWorld(name);

  async function tapOn(device, list, matches) {
    await player.tapTile(device, (await savedWorld())[list].find(matches).at);
  }

  async function allIsSaved() {
    await builder.reaches({ unsaved: '0' });
    await keeper.reaches({ unsaved: '0' });
  }

  const expectSameHash = () => expectAgreement(server, name, [builder, keeper]);

  before(async () => {
    server = await Server.start();
    builder = await Device.open(server, { size: TABLET });
    keeper = await Device.open(server, { size: PHONE });
  });

  after(() => Promise.all([builder?.close(), keeper?.close(), server?.stop()]));

  it('one starts a world and the other joins from the list', async () => {
    name = await player.startWorld(builder, 'Builder');
    assert.equal(await builder.page.evaluate(() => isSecureContext), false);
    await keeper.visit();
    await keeper.press(name);
    await keeper.reaches({ screen: 'play', role: 'keeper', sync: 'guest' });
  });

  it('the builder fells a tree and the keeper plants on its stump', async () => {
    const { at } = (await savedWorld()).trees.find((tree) => tree.kind === 'blossom');
    await player.tapTile(builder, at);
    await builder.press('Fell it');
    await play('fell', new Hand(builder));
    assert.ok((await player.holds(builder, 'wood')) >= 3);

    await player.tapTile(keeper, at);
    await keeper.press('^Plant a tree');
    await play('plant', new Hand(keeper));
    await builder.sprite('sapling');
  });

  it('the builder saws planks', async () => {
    for (let log = 0; log < 2; log++) {
      await tapOn(builder, 'buildings', (building) => building.kind === 'workshop');
      await builder.press('^Saw');
      await play('saw', new Hand(builder));
    }
    assert.equal(await player.holds(builder, 'planks'), 7);
  });

  it('the keeper reaps, sows and waters, and gives the wheat to the builder', async () => {
    await tapOn(keeper, 'plots', (plot) => plot.stage === 'ripe');
    for (const job of ['Reap', 'Sow', 'Water']) {
      await keeper.press(`^${job}`);
    }
    await keeper.sees('The wheat is growing.');
    await player.giveAll(keeper, 'wheat$');
    await until('the wheat arrives', async () => (await player.holds(builder, 'wheat')) === 3);
  });

  it('the builder bakes and fills the basket', async () => {
    await tapOn(builder, 'buildings', (building) => building.kind === 'mill');
    await builder.press('^Bake');
    await play('mill', new Hand(builder));
    assert.equal(await player.holds(builder, 'bread'), 3);
    await tapOn(builder, 'buildings', (building) => building.kind === 'basket');
    await builder.press('^Fill the basket');
    assert.equal(await player.holds(builder, 'bread'), 0);
  });

  it('both take stone, and the builder raises a house that somebody moves into', async () => {
    const { rocks } = await savedWorld();
    for (const [index, device] of [builder, keeper].entries()) {
      await player.tapTile(device, rocks[index].at);
      await device.press('Take a stone');
      await device.press('Take a stone');
    }
    await player.giveAll(keeper, 'stones$');
    await player.tapSprite(builder, 'house-site');
    await builder.press('^Build a house[0-9]');
    await builder.press('Blue roof');
    await builder.press('^Build a house[0-9]');
    await allIsSaved();

    const { buildings, villagers } = await savedWorld();
    const house = buildings.find((building) => building.roof === 'blue');
    assert.deepEqual(villagers.find((villager) => villager.id === 'otto').home, house.at);
    await player.tapTile(keeper, house.at);
    await keeper.sees('Otto lives here.');
  });

  it('both end on the same hash with no resync', expectSameHash);

  it('after a restart and a reload both are back in their seats with everything there', async () => {
    const built = ({ buildings, trees, deeds, players }) => ({
      buildings,
      deeds,
      trees: trees.map(({ at, kind }) => ({ at, kind })),
      stocks: [players.builder.stock, players.keeper.stock],
    });
    const earlier = await savedWorld();
    await server.stop('SIGKILL');
    await server.start();
    assert.deepEqual(built(await savedWorld()), built(earlier));

    for (const [role, device] of Object.entries({ builder, keeper })) {
      await device.page.reload();
      await device.reaches({ screen: 'play', role });
    }
    await expectSameHash();
    assert.deepEqual(built(await savedWorld()), built(earlier));
    assert.equal(await player.holds(builder, 'planks'), earlier.players.builder.stock.planks);
    await player.tapTile(keeper, earlier.buildings.at(-1).at);
    await keeper.sprite('house-blue');
  });

  it('neither page reported an error', () => {
    assert.deepEqual([...builder.problems, ...keeper.problems], []);
  });
});
