import assert from 'node:assert/strict';
import { chownSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';

import { EXAMPLES } from '../saves/examples.js';
import { Server } from '../support/server.js';
import { assertFailure, DATABASE, operate, run, serve } from './commands.js';
import { emptyFolder, fileHolding, startServer, World } from './fixtures.js';
import { assertWhole, fullWorlds, startTraffic } from './traffic.js';

const IS_ROOT = process.getuid() === 0;
const OTHER_USER = 1234;

const backUp = async (server) => (await operate(server, 'backup')).trim();
const databaseOf = (server) => readFileSync(join(server.dataDir, DATABASE));

describe('backup and restore', () => {
  test('a backup taken under traffic restores whole on another machine', async (t) => {
    const server = await startServer(t);
    const worlds = await fullWorlds(t, server, 10);
    const traffic = await startTraffic(worlds);
    const before = traffic.progress();
    const backup = await backUp(server);
    await server.stop('SIGKILL');
    await traffic.ended;
    assert.equal(dirname(backup), join(server.dataDir, 'backups'));

    server.dataDir = join(emptyFolder(), 'new');
    await operate(server, 'restore', backup);
    await server.start();
    for (const [index, world] of worlds.entries()) {
      await assertWhole(world, {
        saved: before[index].saved,
        sent: traffic.progress()[index].sent,
      });
      assert.equal((await world.askAs('keeper', 'join')).role, 'keeper');
    }
    assert.equal(server.sql('PRAGMA integrity_check').trim(), 'ok');
  });

  test('a restore keeps what it replaces, even the commits of a killed server', async (t) => {
    const server = await startServer(t);
    const backup = await backUp(server);
    const later = await World.create(server);
    await server.stop('SIGKILL');

    const [, replaced] = (await operate(server, 'restore', backup)).match(/kept as (.*)\.\n/);
    await server.start();
    assert.equal((await server.ask(later.path)).status, 404);
    await server.stop();
    // That one file is all that an operator would carry away.
    await operate(server, 'restore', fileHolding(readFileSync(replaced)));
    await server.start();
    assert.equal((await server.ask(later.path)).status, 200);
  });

  test('a restore says where it went, and whether a database was there', async (t) => {
    const backup = await backUp(await startServer(t));
    const elsewhere = new Server();
    const said = await operate(elsewhere, 'restore', backup);
    assert.ok(said.includes(`to ${join(elsewhere.dataDir, DATABASE)}.`), said);
    assert.match(said, /no database there/);
  });

  test('a restore keeps even a file that is no database', async (t) => {
    const backup = await backUp(await startServer(t));
    const dataDir = dirname(fileHolding('scrambled '.repeat(100), DATABASE));
    const [, kept] = (await operate({ dataDir }, 'restore', backup)).match(/kept as (.*)\.\n/);
    assert.equal(readFileSync(kept, 'utf8'), 'scrambled '.repeat(100));
  });

  test("what root makes goes to the folder's owner", { skip: !IS_ROOT }, async (t) => {
    const server = await startServer(t);
    await server.stop();
    chownSync(server.dataDir, OTHER_USER, OTHER_USER);
    await operate(server, 'restore', await backUp(server));
    for (const name of ['backups', DATABASE]) {
      assert.equal(statSync(join(server.dataDir, name)).uid, OTHER_USER, name);
    }
  });

  test('a restore is refused while the server runs', async (t) => {
    const server = await startServer(t);
    const answer = await run(['restore', await backUp(server)], { DATA_DIR: server.dataDir });
    assertFailure(answer, 'a server is running');
  });

  test('a file that is no whole backup of this version replaces nothing', async (t) => {
    const server = await startServer(t);
    await fullWorlds(t, server, 3);
    const whole = readFileSync(await backUp(server));
    await server.stop();
    const before = databaseOf(server);
    const databaseAfter = (statements, bytes = '') => {
      const file = fileHolding(bytes, DATABASE);
      Object.assign(new Server(), { dataDir: dirname(file) }).sql(statements);
      return file;
    };
    const badFiles = [
      [join(emptyFolder(), 'missing.db'), 'No such file'],
      [fileHolding(''), 'not a backup'],
      [fileHolding('Dear diary,\n'.repeat(100)), 'not a database'],
      [fileHolding(whole.subarray(0, whole.length / 2)), 'malformed'],
      [databaseAfter('CREATE TABLE recipes (name)'), 'not a backup'],
      [databaseAfter('PRAGMA user_version = 999', whole), 'newer version'],
    ];
    for (const [file, cause] of badFiles) {
      assertFailure(await run(['restore', file], { DATA_DIR: server.dataDir }), file, cause);
      assert.ok(databaseOf(server).equals(before));
    }
  });

  test('a backup overwrites nothing, and says when it has nothing to copy', async (t) => {
    const { dataDir } = await startServer(t);
    const precious = fileHolding('precious');
    assertFailure(await run(['backup', precious], { DATA_DIR: dataDir }), 'exists already');
    assert.equal(readFileSync(precious, 'utf8'), 'precious');

    const typo = join(emptyFolder(), 'typo');
    assertFailure(await run(['backup'], { DATA_DIR: typo }), typo, '--data-dir');
    assert.ok(!existsSync(typo));
  });
});

describe('upgrades', () => {
  test('an older database is backed up before it is migrated, and only then', async (t) => {
    const server = new Server();
    server.sql(EXAMPLES[0].database);
    const original = server.sql('.dump');
    t.after(() => server.stop());
    for (let start = 0; start < 2; start++) {
      await server.start();
      await server.stop();
    }
    const backups = readdirSync(join(server.dataDir, 'backups'));
    assert.match(backups.join(), /^before-upgrade-[\d-]+\.db$/);
    assert.notEqual(server.sql('.dump'), original);

    await operate(server, 'restore', join(server.dataDir, 'backups', backups[0]));
    assert.equal(server.sql('.dump'), original);
  });

  test('an export that has to migrate first is still a world file', async () => {
    const server = new Server();
    server.sql(EXAMPLES[0].database);
    const name = server.sql('SELECT name FROM worlds ORDER BY key LIMIT 1').trim();
    assert.equal(JSON.parse(await operate(server, 'worlds', 'export', name)).scenario, 'village');
  });

  test('a newer database is left untouched by every command', async (t) => {
    const server = await startServer(t);
    const world = await World.create(server);
    await server.stop();
    server.sql('PRAGMA user_version = 999');
    const before = databaseOf(server);

    const env = { DATA_DIR: server.dataDir };
    assertFailure(await serve({}, env), 'newer version');
    assertFailure(await run(['worlds', 'delete', world.name], env), 'newer version');
    assert.ok(databaseOf(server).equals(before));
    assert.deepEqual(readdirSync(server.dataDir), [DATABASE]);
  });
});
