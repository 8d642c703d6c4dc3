import assert from 'node:assert/strict';

import { coastAfter } from '../support/coasts.js';
import { wordsOf } from '../support/data.js';
import { visit } from './coast_player.js';
import { SIZES } from './device.js';
import { faultsOf } from './layout.js';
import { StagedWorld } from './staging.js';
import { story } from './table.js';

const ON_THE_ISLAND = ['guru', 'aina', 'cengal-tree', 'weaving-mat', 'prawn-bed', 'chest', 'jetty'];

for (const language of ['en', 'de']) {
  story(`the Coast's screens fit every size and pass axe, in ${language}`, async (open) => {
    const say = wordsOf('coast', language);
    const server = await open.server();
    const device = await open.device(server, { language, motion: 'reduce' });
    const world = await StagedWorld.from(server, coastAfter('kites'));
    await world.seatAfterReload(device, 'builder');

    const faults = [];
    async function look(screen) {
      for (const size of SIZES) {
        await device.resize(size);
        const found = await faultsOf(device);
        faults.push(...found.map((fault) => `${screen} at ${size.width}: ${fault}`));
      }
    }

    await look('map');
    for (const key of ['journal', 'things', 'name.woodwork', 'pocket.pack', 'name.torn-big-net']) {
      await device.press(`^${say(key)}`);
      await look(key);
      if (key !== 'pocket.pack') {
        await device.page.keyboard.press('Escape');
      }
    }
    await device.press(`^${say('name.woodwork')}`);
    await device.press(`^${say('name.feather')}$`);
    await look('keepsakes');
    for (const id of ON_THE_ISLAND) {
      await visit(device, say(`name.${id}`));
      await look(id);
    }
    await device.press(`^${say('sail.kuala-besut')}(?!.*\\.$)`);
    await device.sprite('coast-person-kak-yah');
    await visit(device, say('name.kak-yah'));
    await device.press(`^${say('name.iron-hatchet')}$`);
    await look('shop');
    assert.deepEqual(faults, []);
  });
}
