import assert from 'node:assert/strict';

import { wordsOf } from '../support/data.js';
import { setTime, settledIsland } from '../support/islands.js';
import { inspectBoard } from './board_layout.js';
import { hold } from './island_player.js';
import { StagedWorld } from './staging.js';
import { story } from './table.js';

// Between them they have both languages, and the lightest and the darkest colours.
for (const [language, hour] of Object.entries({ en: 22, de: 12 })) {
  story(`the Island's screens fit every size and pass axe, in ${language}`, async (open) => {
    const say = wordsOf('island', language);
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

    const { faults, look, lookAtSheet } = inspectBoard(device);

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
