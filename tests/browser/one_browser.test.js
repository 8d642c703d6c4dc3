// Both players in one browser: in two tabs, or on one screen.
import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import * as player from './player.js';
import { ROCKS } from './staging.js';
import { story } from './table.js';
import { freeze, freezeAtNextWrite, pressForNewTab, switchTo } from './tabs.js';

async function openOtherPlayer(device) {
  const builder = device.page;
  await player.openFromMenu(device);
  const keeper = await pressForNewTab(device, 'Open the other player in a new tab');
  await device.reaches({ screen: 'play', role: 'keeper', sync: 'host' });
  return { builder, keeper };
}

function comesToHold(device, stones) {
  return until(`${stones} stones are held`, async () => {
    await device.reaches({ screen: 'play' });
    return (await player.holds(device, 'stone')) === stones;
  });
}

/** The keeper takes a stone and gives all that it has. Returns what the builder then holds. */
async function keeperGivesStones(device, rock, builderHad) {
  await player.takeStone(device, rock);
  const given = await player.holds(device, 'stone');
  await player.giveAll(device, 'stones?$');
  await comesToHold(device, 0);
  await device.reaches({ unsaved: '0' });
  return builderHad + given;
}

const HOSTS = {
  'a plain static host': (open) => open.site(),
  'a server': (open) => open.server(),
};

for (const [host, start] of Object.entries(HOSTS)) {
  story(`two tabs play together from ${host}, and keep their roles`, async (open) => {
    const device = await open.device(await start(open));
    await device.visit();
    await device.sees(host === 'a server' ? 'Join a world' : 'Open a world file');
    await player.startWorld(device, 'Builder');
    await player.takeStone(device, ROCKS[0]);
    let stones = await player.holds(device, 'stone');

    const tabs = await openOtherPlayer(device);
    await player.signSays(device, 'Together, All saved');
    stones = await keeperGivesStones(device, ROCKS[0], stones);
    await switchTo(device, tabs.builder);
    await comesToHold(device, stones);

    // A browser freezes a tab that it has hidden.
    await switchTo(device, tabs.keeper);
    const thaw = await freeze(tabs.builder);
    stones = await keeperGivesStones(device, ROCKS[1], stones);
    await thaw();

    for (const [role, held] of Object.entries({ builder: stones, keeper: 0 })) {
      await switchTo(device, tabs[role]);
      await comesToHold(device, held);
      await device.page.reload();
      await device.reaches({ screen: 'play', role, sync: 'host', resyncs: '0' });
      assert.equal(await player.holds(device, 'stone'), held);
    }
  });
}

const FREEZES = { 'while it hosts': freeze, 'in the middle of a write': freezeAtNextWrite };

for (const [moment, freezeTab] of Object.entries(FREEZES)) {
  story(`without a server, a tab frozen ${moment} is overtaken by the other`, async (open) => {
    const device = await open.device(await open.site());
    await player.startWorld(device, 'Builder');
    const stones = await player.holds(device, 'stone');
    const tabs = await openOtherPlayer(device);
    await switchTo(device, tabs.builder);
    await device.reaches({ sync: 'host' });
    await player.takeStone(device, ROCKS[0]);
    await device.reaches({ unsaved: '0' });

    const thaw = await freezeTab(tabs.builder);
    await switchTo(device, tabs.keeper);
    const expected = await keeperGivesStones(device, ROCKS[1], stones + 1);
    await thaw();
    await switchTo(device, tabs.builder);
    await comesToHold(device, expected);
  });
}

story('a duplicate tab takes the seat, and the first one can take it back', async (open) => {
  const device = await open.device(await open.server());
  const name = await player.startWorld(device, 'Builder');
  const first = device.page;
  await device.openTab();
  await device.visit(`/#world=${name}`);
  await device.reaches({ role: 'builder', sync: 'host' });
  await player.takeStone(device, ROCKS[0]);
  const stones = await player.holds(device, 'stone');

  await switchTo(device, first);
  await device.sees('You are playing this seat somewhere else now.');
  await device.press('Play here');
  await device.reaches({ sync: 'host' });
  assert.equal(await player.holds(device, 'stone'), stones);
});

story('both roles play on one screen, and the world moves to a second device', async (open) => {
  const server = await open.server();
  const device = await open.device(server);
  await device.visit();
  await device.press('Start a world');
  await device.press('Both play on this screen');
  await device.press('^Builder');
  await device.reaches({ screen: 'play', role: 'builder' });
  const stones = await player.holds(device, 'stone');

  await device.press('Play as the keeper');
  await device.reaches({ role: 'keeper', sync: 'host' });
  const expected = await keeperGivesStones(device, ROCKS[0], stones);
  await player.takeStone(device, ROCKS[1]);
  await device.press('Play as the builder');
  await device.reaches({ role: 'builder', sync: 'host' });
  assert.equal(await player.holds(device, 'stone'), expected);
  assert.equal((await server.ask('/api/stats')).worlds, 0);

  await player.openFromMenu(device, 'Play on two devices', 'Move it and invite');
  const link = new URL(await until('the link is shown', () => device.text('.link')));
  const second = await open.device(server);
  await second.visit(`/${link.hash}`);
  await second.reaches({ screen: 'play', role: 'keeper', sync: 'guest' });
  assert.equal(await player.holds(second, 'stone'), 1);
  await player.giveAll(second, 'stones?$');
  await comesToHold(device, expected + 1);
});

story('what a hidden tab did offline is not called saved, and stays as a copy', async (open) => {
  const server = await open.server();
  const site = await open.site(server);
  const device = await open.device(site);
  const name = await player.startWorld(device, 'Builder');
  const tabs = await openOtherPlayer(device);
  site.cut();
  await player.takeStone(device, ROCKS[0]);
  await switchTo(device, tabs.builder);
  site.mend();
  await player.signSays(device, 'Together, Saved here');
  await player.openFromMenu(device, 'Start over');
  await player.solveRiddle(device);
  await device.press('Begin a new village');
  await device.sees('Tap their picture first.');

  // Another device of the founder's cannot know that something waits here.
  const founder = await device.page.evaluate(() => sessionStorage.getItem('littleworld/seat'));
  await server.ask(`/api/worlds/${name}/lives`, { device: founder });
  await player.signSays(device, 'Together, All saved');
  await switchTo(device, tabs.keeper);
  await device.press('Your version is kept');
  await device.press('Another village has begun');
  assert.equal(await player.holds(device, 'stone'), 0);
  await player.openFromMenu(device, 'Back to our worlds', 'Your own copy');
  await comesToHold(device, 1);
});
