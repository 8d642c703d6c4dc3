// Run by `./run image`, which builds the image first.
import assert from 'node:assert/strict';
import { chmodSync, chownSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, before, describe, it } from 'node:test';

import { expectAgreement } from '../browser/agreement.js';
import { story } from '../browser/table.js';
import { BUILD } from '../support/server.js';
import { Container, IMAGE, inspect, VOLUME } from './container.js';
import { expectStonesSaved, playTogether } from './playing.js';
import { buildHashOf, run } from './tree.js';

const BASE_IMAGE = 'debian:bookworm-slim';
const CLONE = join(BUILD, 'image/clone');
const MEGABYTE = 1_000_000;
const MOST_ADDED_MEGABYTES = 30;
const BUILD_TOOL = /^(.*-)?(cc|c\+\+|gcc|g\+\+|clang|cc1|cc1plus|as|ld|emcc|cmake|node)(-\d+)?$/;

/** Unpacked, as buildah stores layers. */
function megabytesOf(image) {
  const { layers } = JSON.parse(inspect(image).Manifest);
  return layers.reduce((sum, layer) => sum + layer.size, 0) / MEGABYTE;
}

describe('the image', () => {
  const idle = new Container();
  const [user, group] = idle.config.User.split(':').map(Number);
  const healthCommand = idle.config.Healthcheck.Test.slice(1);
  let root;

  before(async () => {
    await idle.create();
    root = run('buildah', 'mount', idle.name);
  });
  after(() => idle.remove());

  /** Docker gives a new volume the owner of the image's folder. */
  async function startOnNewVolume() {
    const container = new Container();
    const { uid, gid } = statSync(join(root, VOLUME));
    chownSync(container.dataDir, uid, gid);
    await container.start();
    return container;
  }

  it('declares its port and its volume', () => {
    assert.deepEqual(Object.keys(idle.config.ExposedPorts), ['8080/tcp']);
    assert.ok(idle.config.Env.includes('PORT=8080'));
    assert.deepEqual(Object.keys(idle.config.Volumes), [VOLUME]);
  });

  it(`adds under ${MOST_ADDED_MEGABYTES} MB to its base`, (t) => {
    const base = megabytesOf(BASE_IMAGE);
    const added = megabytesOf(IMAGE) - base;
    t.diagnostic(`The base has ${base.toFixed(1)} MB, and the image adds ${added.toFixed(1)} MB.`);
    assert.ok(added > 0 && added < MOST_ADDED_MEGABYTES);
  });

  it('has no compiler', () => {
    const paths = run('find', root, '-executable', '!', '-type', 'd').split('\n');
    const programs = paths.map((path) => basename(path));
    assert.ok(programs.includes('littleworld'));
    assert.deepEqual(
      programs.filter((name) => BUILD_TOOL.test(name)),
      [],
    );
  });

  story('serves the build of its clone, and not as root', async (open) => {
    const container = await open.server(startOnNewVolume);
    assert.equal((await container.ask('/version')).build, buildHashOf(CLONE));
    assert.notEqual(user, 0);
    assert.equal(statSync(join(container.dataDir, 'littleworld.db')).uid, user);
  });

  story('passes its health check only while it serves', async (open) => {
    const container = await open.server(startOnNewVolume);
    assert.equal(container.exec(...healthCommand).status, 0);
    const { status, stderr } = idle.exec(...healthCommand);
    assert.equal(status, 1);
    assert.match(stderr, /Nothing answers/);
  });

  story('keeps a world for the next container on the same volume', async (open) => {
    const container = await open.server(startOnNewVolume);
    const { name, builder, keeper } = await playTogether(open, container);
    // A browser would bring a lost world back, and so hide the loss.
    await builder.replaceTab();
    await keeper.replaceTab();
    assert.equal(await container.stop(), 0);

    await container.start();
    await expectStonesSaved(container, name);
    for (const [role, device] of Object.entries({ builder, keeper })) {
      await device.visit(`/#world=${name}`);
      await device.reaches({ screen: 'play', role });
    }
    await expectAgreement(container, name, [builder, keeper]);
  });

  story('prints the chown that mends a folder of root’s', async (open) => {
    chmodSync(idle.dataDir, 0o755);
    const { status, stderr } = idle.exec(...idle.config.Entrypoint, ...idle.config.Cmd);
    assert.equal(status, 1);
    assert.ok(stderr.includes(`chown -R ${user}:${group} ${VOLUME}`), stderr);
    assert.deepEqual(readdirSync(idle.dataDir), []);

    run('chown', '-R', `${user}:${group}`, idle.dataDir);
    const mended = Object.assign(new Container(), { dataDir: idle.dataDir });
    await open.server(() => mended.start().then(() => mended));
    assert.equal((await mended.ask('/api/health')).ok, true);
  });
});
