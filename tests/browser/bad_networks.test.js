// Two devices, whose pages are hidden, frozen, reloaded and cut off.
import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import { expectAgreement } from './agreement.js';
import * as player from './player.js';
import { richVillage, ROCKS, StagedWorld } from './staging.js';
import { story } from './table.js';
import { freeze, switchTo } from './tabs.js';

const MS_PER_TICK = 100;

/** The builder hosts. Each device has its own way to the server. */
async function sitDownTogether(open) {
  const server = await open.server();
  const world = await StagedWorld.from(server, richVillage());
  const table = { server, world, ways: {} };
  for (const role of ['builder', 'keeper']) {
    table.ways[role] = await open.site(server);
    table[role] = await open.device(table.ways[role]);
    await world.seat(table[role], role);
  }
  await table.builder.reaches({ sync: 'host' });
  await table.keeper.reaches({ sync: 'guest' });
  return table;
}

/** The page's clock and the real time, when one of the body's attributes next changes. */
function nextChange(device, attribute) {
  return device.page.evaluate(
    (name) =>
      new Promise((resolve) => {
        const report = () => resolve({ time: Date.now(), ...document.body.dataset });
        const before = document.body.getAttribute(name);
        new MutationObserver(() => document.body.getAttribute(name) !== before && report()).observe(
          document.body,
          { attributeFilter: [name] },
        );
      }),
    attribute,
  );
}

/** The longer of two times: the partner's wait for a host, and what its clock fell behind. */
async function costToPartner(partner, fault) {
  const before = await nextChange(partner, 'data-tick');
  const takingOver = nextChange(partner, 'data-sync');
  const struckAt = Date.now();
  await fault();
  const { sync, time } = await takingOver;
  assert.equal(sync, 'host');
  await nextChange(partner, 'data-tick');
  const after = await nextChange(partner, 'data-tick');
  const behind = after.time - before.time - (after.tick - before.tick) * MS_PER_TICK;
  return Math.max(time - struckAt, behind);
}

async function assertAgreement({ world, builder, keeper }, stones) {
  await expectAgreement(world.server, world.name, [builder, keeper]);
  assert.deepEqual([await world.stonesTaken('builder'), await world.stonesTaken('keeper')], stones);
}

story('a hidden host costs the partner under 1 s of play', async (open) => {
  const table = await sitDownTogether(open);
  const { builder, keeper } = table;
  const game = builder.page;
  const elsewhere = await builder.openTab();
  await switchTo(builder, game);
  // Looking away has moved the clock to the keeper, who must give it back.
  await keeper.page.reload();
  await builder.reaches({ sync: 'host' });
  await keeper.reaches({ sync: 'guest' });

  const cost = await costToPartner(keeper, () => elsewhere.bringToFront());
  console.log(`A hidden host cost ${cost} ms.`);
  assert.ok(cost < 1000);
  await player.takeStone(keeper, ROCKS[0]);
  await switchTo(builder, game);
  await assertAgreement(table, [0, 1]);
});

story('a frozen host costs under 5 s, and overwrites nothing when it wakes', async (open) => {
  const table = await sitDownTogether(open);
  const { builder, keeper } = table;
  let thaw;
  const cost = await costToPartner(keeper, async () => (thaw = await freeze(builder.page)));
  console.log(`A frozen host cost ${cost} ms.`);
  assert.ok(cost < 5000);

  await player.takeStone(keeper, ROCKS[0]);
  await thaw();
  await player.takeStone(builder, ROCKS[1]);
  await assertAgreement(table, [1, 1]);
});

story('when the host closes its page, the partner plays on alone', async (open) => {
  const { world, builder, keeper } = await sitDownTogether(open);
  await player.signSays(keeper, 'Together, All saved');
  await builder.replaceTab();
  await keeper.reaches({ sync: 'host' });
  await player.signSays(keeper, 'Alone, All saved');
  await player.takeStone(keeper, ROCKS[0]);
  await keeper.reaches({ unsaved: '0' });
  assert.equal(await world.stonesTaken('keeper'), 1);
});

story('a stalled socket is replaced without a reload', async (open) => {
  const table = await sitDownTogether(open);
  for (const [index, role] of ['keeper', 'builder'].entries()) {
    const loadedAt = () => table[role].page.evaluate(() => performance.timeOrigin);
    const before = await loadedAt();
    table.ways[role].stall();
    await player.takeStone(table[role], ROCKS[index]);
    await assertAgreement(table, [index, 1]);
    assert.equal(await loadedAt(), before);
  }
});

story('a reload in the middle of an action neither loses nor doubles it', async (open) => {
  const table = await sitDownTogether(open);
  const { world, keeper, ways } = table;
  const takeStoneWhile = async (fault, rock) => {
    await player.tapTile(keeper, rock.at);
    fault();
    await keeper.press('Take a stone');
    await keeper.reaches({ unsaved: '1' });
  };

  await takeStoneWhile(() => ways.keeper.stall(), ROCKS[0]);
  assert.equal(await world.stonesTaken('keeper'), 0);
  await keeper.page.reload();
  await assertAgreement(table, [0, 1]);

  await takeStoneWhile(() => ways.keeper.stallAnswers(), ROCKS[1]);
  await until('the server has it', async () => (await world.stonesTaken('keeper')) === 2);
  await keeper.page.reload();
  await assertAgreement(table, [0, 2]);
  assert.equal(await player.holds(keeper, 'stone'), richVillage().players.keeper.stock.stone + 2);
});

story('both act while cut off from each other, and then meet again', async (open) => {
  const table = await sitDownTogether(open);
  for (const [index, role] of ['builder', 'keeper'].entries()) {
    table.ways[role].cut();
    await player.takeStone(table[role], ROCKS[index]);
    await player.takeStone(table[role], ROCKS[index]);
    await player.signSays(table[role], 'Offline, Saved here');
  }
  table.ways.builder.mend();
  table.ways.keeper.mend();
  await assertAgreement(table, [2, 2]);
  await player.signSays(table.builder, 'Together, All saved');
});

story('what the partner did first is told kindly, and the own version opens', async (open) => {
  const { world, builder, keeper, ways } = await sitDownTogether(open);
  ways.keeper.cut();
  const ripe = richVillage().plots.find((plot) => plot.stage === 'ripe');
  await player.tapTile(keeper, ripe.at);
  await keeper.press('^Reap');
  const goods = () => Promise.all(['wheat', 'stone'].map((good) => player.holds(keeper, good)));
  const [wheat, stones] = await goods();
  await builder.close();

  // The keeper's seat is also played on another device, which gets there first.
  const other = await open.device(world.server);
  await world.seat(other, 'keeper');
  await player.tapTile(other, ripe.at);
  await other.press('^Reap');
  await player.takeStone(other, ROCKS[0]);
  await other.reaches({ unsaved: '0' });
  await other.close();

  ways.keeper.mend();
  await keeper.press('Your version is kept');
  assert.deepEqual(await goods(), [wheat, stones + 1]);
  await player.openFromMenu(keeper, 'Back to our worlds', 'Your own copy');
  await keeper.reaches({ screen: 'play', sync: 'host' });
  assert.deepEqual(await goods(), [wheat, stones]);
  assert.ok(!keeper.page.url().endsWith(world.name));
});
