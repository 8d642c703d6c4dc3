// Saving a world to a file, and opening one.
import assert from 'node:assert/strict';

import { until } from '../support/wait.js';
import * as player from './player.js';
import { richVillage, ROCKS } from './staging.js';
import { story } from './table.js';
import { pickFile, saveToFile } from './world_files.js';

const BYTE_ORDER_MARK = '\uFEFF';

/** What does not change by itself while a page is open. */
function built({ seed, buildings, deeds, players }) {
  return { seed, buildings, deeds, stocks: Object.values(players).map(({ stock }) => stock) };
}

story('a saved file opens the same, whatever an editor or a mail did to it', async (open) => {
  const first = await open.device(await open.site());
  const worldName = await player.startWorld(first);
  await player.takeStone(first, ROCKS[0]);
  const { name, text } = await saveToFile(first);
  assert.equal(name, `${worldName}.json`);
  assert.equal(JSON.parse(text).deeds.builder['stone.take'], 1);
  await first.close();

  const server = await open.server();
  const second = await open.device(server);
  const files = {
    [name]: text,
    'with-mark.json': BYTE_ORDER_MARK + text,
    'crlf.json': text.replaceAll('\n', '\r\n'),
    'indented.json': JSON.stringify(JSON.parse(text), null, '\t'),
    'utf-16.txt': Buffer.from(BYTE_ORDER_MARK + text, 'utf16le'),
    'ATT00001 (2)': text,
  };
  for (const [fileName, contents] of Object.entries(files)) {
    await second.replaceTab();
    await second.visit();
    await pickFile(second, 'Open a world file', contents, fileName);
    await second.press('^Keeper');
    await second.reaches({ screen: 'play', role: 'keeper', sync: 'host' });
    const opened = await server.savedWorld(second.page.url().split('=').at(-1));
    assert.deepEqual(built(opened), built(JSON.parse(text)), fileName);
  }
});

story(
  'a bad file is told by its cause and replaces nothing, and a good one can be undone',
  async (open) => {
    const server = await open.server();
    const device = await open.device(server);
    const name = await player.startWorld(device);
    await player.takeStone(device, ROCKS[0]);
    await device.reaches({ unsaved: '0' });
    const before = built(await server.savedWorld(name));

    const save = richVillage();
    const text = JSON.stringify(save);
    const badFiles = {
      'is cut off before its end': text.slice(0, text.length / 2),
      'is not a world from Little World': '{"shopping": ["bread"]}',
      'is from a newer Little World': JSON.stringify({ ...save, schema: save.schema + 1 }),
      'is damaged': JSON.stringify({ ...save, trees: 7 }),
      'is empty': '',
    };
    await player.openFromMenu(device, 'Start over');
    await player.solveRiddle(device);
    for (const [cause, contents] of Object.entries(badFiles)) {
      await pickFile(device, 'Go on from a file', contents);
      await device.sees(`${cause}. Nothing was changed.`);
    }
    assert.deepEqual(built(await server.savedWorld(name)), before);

    const shows = (stones) =>
      until(
        'the other village is shown',
        async () => (await player.holds(device, 'stone')) === stones,
      );
    await pickFile(device, 'Go on from a file', text);
    await shows(save.players.builder.stock.stone);
    await player.openFromMenu(device, 'Start over');
    await player.solveRiddle(device);
    await device.press('Bring back the village');
    await shows(before.stocks[0].stone);
    assert.deepEqual(built(await server.savedWorld(name)), before);
  },
);
