// The opening minutes by touch, in two Firefox profiles.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { Server } from '../support/server.js';
import { until } from '../support/wait.js';
import { expectAgreement } from './agreement.js';
import { PHONE, TABLET } from './device.js';
import { FirefoxDevice } from './firefox_device.js';
import { Hand } from './hand.js';
import { play } from './minigames.js';
import * as player from './player.js';

describe('the opening minutes in Firefox', () => {
  let server, builder, keeper, name;

  async function savedWorld() {
    await builder.reaches({ unsaved: '0' });
    return server.savedWorld(name);
  }

  before(async () => {
    server = await Server.start();
    builder = await FirefoxDevice.open(server, { size: TABLET });
    keeper = await FirefoxDevice.open(server, { size: PHONE });
  });

  after(() => Promise.all([builder?.close(), keeper?.close(), server?.stop()]));

  it('the door loads over plain http', async () => {
    await builder.visit();
    await builder.sees('Start a world');
    assert.equal(await builder.page.evaluate(() => isSecureContext), false);
  });

  it('one starts a world and the other joins from the list', async () => {
    name = await player.startWorld(builder, 'Builder');
    await keeper.visit();
    await keeper.press(name);
    await keeper.reaches({ screen: 'play', role: 'keeper', sync: 'guest' });
  });

  it('the guide leads the builder to saw a log', async () => {
    await player.followGuide(builder);
    await builder.press('^Saw');
    await play('saw', new Hand(builder));
    assert.equal((await savedWorld()).deeds.builder['wood.saw'], 1);
  });

  it('the guide leads the builder to fell a tree', async () => {
    await player.followGuide(builder);
    await builder.press('^Fell it');
    await play('fell', new Hand(builder));
    assert.equal((await savedWorld()).deeds.builder['tree.fell'], 1);
  });

  it('the keeper takes a stone and gives it to the builder', async () => {
    await player.tapTile(keeper, (await savedWorld()).rocks[0].at);
    await keeper.press('Take a stone');
    await until('the keeper has it', async () => (await player.holds(keeper, 'stone')) === 1);
    await player.giveAll(keeper, 'stones?$');
    await until('it arrives', async () => (await player.holds(builder, 'stone')) === 1);
    assert.equal(await player.holds(keeper, 'stone'), 0);
  });

  it('both end on the same hash with no resync', () =>
    expectAgreement(server, name, [builder, keeper]));

  it('after a reload both are back in their seats with the work there', async () => {
    const earlier = await savedWorld();
    for (const [role, device] of Object.entries({ builder, keeper })) {
      await device.page.reload();
      await device.reaches({ screen: 'play', role });
    }
    await expectAgreement(server, name, [builder, keeper]);
    assert.deepEqual((await savedWorld()).deeds, earlier.deeds);
    for (const good of ['wood', 'planks', 'stone']) {
      assert.equal(await player.holds(builder, good), earlier.players.builder.stock[good]);
    }
  });

  it('neither page reported an error', () => {
    assert.deepEqual([...builder.problems, ...keeper.problems], []);
  });
});
