// The game outside the checkout: from `cmake --install` and from the .deb.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';

import { story } from '../browser/table.js';
import { BUILD, scratchFolder, Server } from '../support/server.js';
import { playTogether } from './playing.js';
import { run } from './tree.js';

const BESIDE_THE_BINARY = [
  'lib/systemd/system/littleworld.service',
  'share/doc/littleworld/copyright',
  'share/doc/littleworld/credits.md',
  'share/doc/littleworld/licences.html',
  'share/littleworld/nginx/root.conf',
  'share/littleworld/nginx/sub-path.conf',
];

function testInstalled(prefix) {
  it('has the unit, the nginx files, the licence and the credits', () => {
    const missing = BESIDE_THE_BINARY.filter((file) => !existsSync(join(prefix, file)));
    assert.deepEqual(missing, []);
  });

  story('serves a game that two can play', async (open) => {
    const server = await open.server(async () => {
      const installed = Object.assign(new Server(), { command: [join(prefix, 'bin/littleworld')] });
      await installed.start();
      return installed;
    });
    await playTogether(open, server);
  });
}

describe('cmake --install', () => {
  const prefix = scratchFolder();
  before(() => run('cmake', '--install', BUILD, '--prefix', prefix));
  testInstalled(prefix);
});

describe('the .deb', () => {
  const [output, root] = [scratchFolder(), scratchFolder()];
  let deb;

  before(() => {
    run('cpack', '--config', join(BUILD, 'CPackConfig.cmake'), '-B', output);
    deb = join(
      output,
      readdirSync(output).find((name) => name.endsWith('.deb')),
    );
    run('dpkg-deb', '--raw-extract', deb, root);
  });

  testInstalled(join(root, 'usr'));

  it('depends on the package of each library that the binary names', () => {
    const depends = run('dpkg-deb', '--field', deb, 'Depends');
    const headers = run('objdump', '--private-headers', join(root, 'usr/bin/littleworld'));
    const libraries = [...headers.matchAll(/NEEDED +(\S+)/g)].map(([, library]) => library);
    assert.ok(libraries.length > 0);
    for (const library of libraries) {
      const owners = run('dpkg-query', '--search', `*/${library}`).match(/^[^:]+/gm);
      // A package may go by a longer name that it provides, as libspdlog1.10-fmt9.
      assert.ok(
        owners.some((owner) => depends.includes(owner)),
        `${library} is in none of ${depends}.`,
      );
    }
  });

  it('owns nothing outside /usr, so that removing it leaves worlds and settings', () => {
    assert.deepEqual(readdirSync(root).sort(), ['DEBIAN', 'usr']);
  });
});
