// The server is replaced by a real build with other rules, while two devices play.
import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import { expectAgreement } from './agreement.js';
import { buildNextRelease } from './next_release.js';
import * as player from './player.js';
import { richVillage, ROCKS, StagedWorld } from './staging.js';
import { story } from './table.js';

const UPDATE_LIMIT_MS = 90_000;
const nextRelease = buildNextRelease();

function runsBuild(device, build) {
  // The page may be in the middle of reloading.
  const shown = () =>
    device.page.evaluate(() => document.documentElement?.dataset.build).catch(() => null);
  return until(`the page is ${build}`, async () => (await shown()) === build, UPDATE_LIMIT_MS);
}

for (const signal of ['SIGTERM', 'SIGKILL']) {
  story(`new rules after ${signal} lose neither saved nor unsent actions`, async (open) => {
    const server = await open.server();
    const before = await server.ask('/version');
    const world = await StagedWorld.from(server, richVillage());
    // Only the page on localhost has a service worker, which holds on to the old client.
    const builder = await open.device(server, { host: 'localhost' });
    const keeper = await open.device(server);
    await world.seat(builder, 'builder');
    await world.seat(keeper, 'keeper');
    await player.takeStone(builder, ROCKS[0]);
    await player.takeStone(keeper, ROCKS[1]);
    await expectAgreement(server, world.name, [builder, keeper]);
    await runsBuild(keeper, before.build);

    server.process.kill('SIGSTOP');
    await player.takeStone(keeper, ROCKS[1]);
    assert.equal((await keeper.data()).unsaved, '1');
    const stopped = server.stop(signal);
    server.process.kill('SIGCONT');
    await stopped;
    await player.takeStone(keeper, ROCKS[1]);

    server.command = [nextRelease];
    await server.start();
    const after = await server.ask('/version');
    assert.notEqual(after.rules, before.rules);
    for (const device of [builder, keeper]) {
      await runsBuild(device, after.build);
      await device.reaches({ screen: 'play' });
    }
    await player.takeStone(builder, ROCKS[0]);
    await player.signSays(keeper, 'Together, All saved');
    await expectAgreement(server, world.name, [builder, keeper]);

    assert.equal(await world.stonesTaken('builder'), 2);
    assert.equal(await world.stonesTaken('keeper'), 3);
    assert.equal(await player.holds(keeper, 'stone'), richVillage().players.keeper.stock.stone + 3);
    // A killed server has had no time to fold its log, so the new rules replay it.
    const originals = server.sql('SELECT rules FROM originals').trim();
    assert.equal(originals, signal === 'SIGKILL' ? before.rules : '');
  });
}
