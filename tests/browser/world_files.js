import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { scratchFolder } from '../support/server.js';
import { until } from '../support/wait.js';
import * as player from './player.js';

export async function saveToFile(device) {
  const folder = scratchFolder();
  const session = await device.browser.target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
  await player.openFromMenu(device, 'Saving and seats', 'Save to a file');
  const name = await until('the file is there', () =>
    readdirSync(folder).find((each) => each.endsWith('.json')),
  );
  return { name, text: readFileSync(join(folder, name), 'utf8') };
}

export async function pickFile(device, button, contents, name = 'world.json') {
  const file = join(scratchFolder(), name);
  writeFileSync(file, contents);
  const [chooser] = await Promise.all([device.page.waitForFileChooser(), device.press(button)]);
  await chooser.accept([file]);
}
