import assert from 'node:assert/strict';

import { setTime, settledIsland } from '../support/islands.js';
import { PHONE, TABLET } from './device.js';
import { hold, islandWords } from './island_player.js';
import { faultsOf } from './layout.js';
import { StagedWorld } from './staging.js';
import { story } from './table.js';

const SIZES = [
  { width: 360, height: 640 },
  PHONE,
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  TABLET,
];

/** The canvas and the style sheet each work out where the scene ends. */
async function stageFaultsOf(device) {
  const stage = await device.page.$eval('.stage', (element) =>
    element.getBoundingClientRect().toJSON(),
  );
  const { x, y } = await device.sprite('island-backdrop-camp');
  const isAligned = Math.hypot(x - stage.width / 2, y - stage.bottom) < 2;
  return isAligned ? [] : ['the scene is not on its stage'];
}

// Between them they have both languages, and the lightest and the darkest colours.
for (const [language, hour] of Object.entries({ en: 22, de: 12 })) {
  story(`the Island's screens fit every size and pass axe, in ${language}`, async (open) => {
    const say = islandWords(language);
    const server = await open.server();
    const device = await open.device(server, { language, motion: 'reduce' });
    const save = settledIsland();
    setTime(save, 15, hour);
    const fight = { animal: 'monitor-lizard', health: 90, at: 9, has_seen: true, appetite: 0 };
    save.sites.camp.fight = {
      ...fight,
      fighters: { keeper: { at: 2, has_acted: false, is_protecting: false } },
    };
    await (await StagedWorld.from(server, save)).seatAfterReload(device, 'builder');

    const faults = [];
    async function look(screen) {
      for (const size of SIZES) {
        await device.resize(size);
        const found = [...(await faultsOf(device)), ...(await stageFaultsOf(device))];
        faults.push(...found.map((fault) => `${screen} at ${size.width}: ${fault}`));
      }
    }
    async function lookAtSheet(screen) {
      await look(screen);
      await device.page.keyboard.press('Escape');
    }

    await device.press(`^${say('build_here')}`);
    await look('explore');
    await hold(device, `^${say('name.house')}`);
    await lookAtSheet('details');
    for (const tab of ['craft', 'body', 'bag']) {
      await device.press(`^${say(`tab.${tab}`)}`);
      await look(tab);
    }
    await device.press(`^${say('name.raw-fish')}`);
    await lookAtSheet('item');
    await device.press(say('name.melee'));
    await lookAtSheet('breakdown');
    await device.press(`^${say('do.join')}`);
    await look('fight');
    assert.deepEqual(faults, []);
  });
}
