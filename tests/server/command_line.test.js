import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, test } from 'node:test';

import { playedSave, ROLES, Sim } from '../support/sim.js';
import { assertFailure, DATABASE, run, serve } from './commands.js';
import { assertQrCode, assertSentence, emptyFolder, fileHolding, startServer } from './fixtures.js';

describe('the command', () => {
  test('--version names the release and the build that /version does', async (t) => {
    const server = await startServer(t);
    const { version, build } = await server.ask('/version');
    const stdout = `littleworld ${version} (build ${build})\n`;
    assert.deepEqual(await run(['--version']), { status: 0, stdout, stderr: '' });
  });

  test('--help lists the commands, and each command its flags and variables', async () => {
    const helps = [
      { args: [], words: ['serve', 'health', 'backup', 'restore', 'worlds', 'sim', '--version'] },
      { args: ['serve'], words: ['--host', '--port', '--data-dir', '--public-url', 'DATA_DIR'] },
      { args: ['sim'], words: ['--scenario', '--seed', '--untrained', '--load'] },
    ];
    for (const { args, words } of helps) {
      const { status, stdout } = await run([...args, '--help']);
      assert.equal(status, 0);
      for (const word of words) {
        assert.match(stdout, new RegExp(`${word}\\b`));
      }
    }
  });

  test('a mistake in the arguments fails, and points to --help', async () => {
    const mistakes = [
      await run([]),
      await run(['dance']),
      await run(['sim', '--seed', 'seven']),
      await run(['sim', '--seed', 2 ** 32]),
      await run(['sim', '--seed', 1, '--load', fileHolding('{}')]),
      await run(['sim', '--load', join(emptyFolder(), 'missing.json')]),
      await serve({ colour: 'blue' }),
      await serve({ port: 2 ** 16 }),
    ];
    for (const { status, stdout, stderr } of mistakes) {
      assert.ok(status > 0, stdout);
      assert.match(stderr, /--help/);
    }
  });
});

describe('serve', () => {
  /** Each character of the drawing is two squares, and its blocks are the light ones. */
  function drawnQrCode(banner) {
    const squares = { '█': '00', '▀': '01', '▄': '10', ' ': '11' };
    const lines = banner.split('\n').filter((line) => line.includes('█'));
    const halfOf = (line, half) => [...line.trim()].map((block) => squares[block][half]).join('');
    const rows = lines.flatMap((line) => [halfOf(line, 0), halfOf(line, 1)]);
    const border = rows.findIndex((row) => row.includes('1'));
    assert.ok(border > 0, 'A QR code needs a light border.');
    return rows.filter((row) => row.includes('1')).map((row) => row.slice(border, -border));
  }

  test('the banner gives an address that works, and a QR code', async (t) => {
    const { output } = await startServer(t);
    const [, address] = output.match(/On this computer: +(http:\/\/127\.0\.0\.1:\d+\/)\n/);
    assert.match(await (await fetch(address)).text(), /<title>Little World/);
    assertQrCode(drawnQrCode(output));
  });

  test('the banner on loopback says that other devices cannot join', async () => {
    const { stdout } = await serve();
    assert.match(stdout, /On this Wi-Fi: +no address/);
    assert.doesNotMatch(stdout, /In invites/);
  });

  test('the banner has no colour codes when it goes to a log', async () => {
    assert.ok(!(await serve()).stdout.includes('\x1b'));
  });

  test('a public URL is in the banner, and alone decides its QR code', async () => {
    const bannerFor = async (url) => (await serve({ 'public-url': url })).stdout;
    const banner = await bannerFor('https://example.org/');
    assert.match(banner, /In invites: +https:\/\/example\.org\/\n/);

    const code = drawnQrCode(banner);
    assert.deepEqual(drawnQrCode(await bannerFor('https://example.org/')), code);
    assert.notDeepEqual(drawnQrCode(await bannerFor('https://example.net/')), code);
  });

  test('it makes its data folder, and Ctrl+C leaves one file there', async () => {
    const folder = join(emptyFolder(), 'not', 'there yet');
    const { status, stderr } = await serve({ 'data-dir': folder });
    assert.deepEqual({ status, stderr }, { status: 0, stderr: '' });
    assert.deepEqual(readdirSync(folder), [DATABASE]);
  });

  test('a taken port is named, and its server is left alone', async (t) => {
    const first = await startServer(t);
    assertFailure(await serve({ port: first.port }), `port ${first.port}`, 'in use');
    assert.equal((await first.ask('/api/health')).ok, true);
  });

  test('a public URL that is no full web address is refused', async () => {
    for (const url of ['example.org', 'ftp://example.org/', 'https://', 'https://exa mple.org/']) {
      assertFailure(await serve({ 'public-url': url }), 'public URL', 'https://');
    }
  });

  test('each bad setting stops the start with one line that names it', async () => {
    const settings = {
      PORT: ['eighty', '--port'],
      WORLD_TTL_DAYS: ['-1', '--world-ttl-days'],
      WORLD_KEEP_DAYS: ['a year', '--world-keep-days'],
      MAX_CONNECTIONS: ['0', '--max-connections'],
      METRICS: ['perhaps', '--metrics'],
      TRUSTED_PROXY: ['10.0.0.0/33', 'trusted proxy'],
    };
    for (const [variable, [value, name]] of Object.entries(settings)) {
      const env = { PORT: '0', [variable]: value };
      const { status, stdout, stderr } = await serve({ port: null }, env);
      assert.ok(status > 0, `${variable} was accepted: ${stdout}`);
      assert.match(stderr, new RegExp(`^littleworld: .*${name}.*\\.\\n$`));
    }
  });

  test('a second server on the same data folder is refused', async (t) => {
    const { dataDir } = await startServer(t);
    assertFailure(await serve({ 'data-dir': dataDir }), dataDir, 'a server is running');
  });

  test('a data folder that cannot be made is named', async () => {
    const folder = join(fileHolding('a file, not a folder'), 'data');
    assertFailure(await serve({ 'data-dir': folder }), folder);
  });

  test('a damaged database is named, and kept as it is', async () => {
    const damage = 'These are not the pages of a database.\n'.repeat(100);
    const file = fileHolding(damage, DATABASE);
    assertFailure(await serve({ 'data-dir': dirname(file) }), file);
    assert.equal(readFileSync(file, 'utf8'), damage);
  });

  test('HOST, DATA_DIR and PUBLIC_URL stand in for their flags', async () => {
    const env = { HOST: '127.0.0.1', DATA_DIR: emptyFolder(), PUBLIC_URL: 'https://example.org/' };
    const { stdout } = await serve({ host: null }, env);
    assert.match(stdout, /On this computer: +http:\/\/127\.0\.0\.1:/);
    assert.match(stdout, /In invites: +https:\/\/example\.org\//);
    assert.deepEqual(readdirSync(env.DATA_DIR), [DATABASE]);
  });

  test('PORT stands in for its flag, and the flag wins over it', async (t) => {
    const taken = (await startServer(t)).port;
    assertFailure(await serve({ port: null }, { PORT: taken }), `port ${taken}`);
    assert.equal((await serve({ port: 0 }, { PORT: taken })).status, 0);
  });
});

test('a command reads only its own variables, and --data-dir wins over DATA_DIR', async (t) => {
  const { dataDir } = await startServer(t);
  const env = { DATA_DIR: emptyFolder(), WORLD_TTL_DAYS: 'never' };
  const flag = ['--data-dir', dataDir];
  for (const args of [
    ['backup', ...flag],
    ['worlds', ...flag, 'list'],
    ['worlds', 'list', ...flag],
  ]) {
    const { status, stderr } = await run(args, env);
    assert.equal(status, 0, stderr);
  }
  assert.equal((await serve({ 'data-dir': emptyFolder() }, { DATA_DIR: dataDir })).status, 0);
});

describe('sim', () => {
  /** Plays a little of everything, and returns each line with its answer. */
  async function play(sim) {
    for (const role of ROLES) {
      await sim.doSomething(role);
      await sim.ask({ ticks: 200 });
    }
    await sim.ask({ away_minutes: 90 });
    return sim.transcript;
  }

  test('ticks move the clock, and the answer is the tick and the hash', async (t) => {
    const sim = Sim.start(t);
    const start = await sim.state();
    assert.equal(start.tick, 0);
    assert.match(start.hash, /^[0-9a-f]{8,}$/);

    await sim.ask({ ticks: 30 });
    const { hash, ...rest } = await sim.ask({ ticks: 12 });
    assert.deepEqual(rest, { tick: 42 });
    assert.notEqual(hash, start.hash);
  });

  test('asking for offers or a save changes nothing', async (t) => {
    const sim = Sim.start(t);
    const before = await sim.state();
    for (const command of [{ offers: 'builder' }, { offers: 'keeper' }, { save: true }]) {
      const { tick, hash } = await sim.ask(command);
      assert.deepEqual({ tick, hash }, before);
    }
  });

  for (const role of ROLES) {
    test(`each type of offer to the ${role} is ready to send, and tells the truth`, async (t) => {
      const offers = await Sim.start(t).offers(role);
      const oneOfEachType = new Map(offers.map((offer) => [offer.action.type, offer]));
      assert.ok(oneOfEachType.size > 1);

      for (const { action, allowed, reason } of oneOfEachType.values()) {
        const sim = Sim.start(t);
        const before = await sim.state();
        const answer = await sim.ask({ as: role, do: action });
        assert.deepEqual([answer.ok, answer.reason], [allowed, reason], action.type);
        assert.equal(answer.hash !== before.hash, allowed, action.type);
      }
    });
  }

  test("the engine refuses one role the other's job, and says whose it is", async (t) => {
    const sim = Sim.start(t);
    const before = await sim.state();
    const offers = await sim.offers('keeper');
    const { action } = offers.find((offer) => offer.whose === 'builder');

    const answer = await sim.ask({ as: 'keeper', do: action });
    assert.deepEqual(answer, { ok: false, reason: 'not_your_job', whose: 'builder', ...before });
    assert.notEqual((await sim.ask({ as: 'builder', do: action })).reason, 'not_your_job');
  });

  test('an action that is unknown, malformed or not for players is refused', async (t) => {
    const sim = Sim.start(t);
    const before = await sim.state();
    const refusals = [
      [{ type: 'dragon.tame' }, 'unknown_action'],
      [{ type: 'time.away', from_minute: 0, until_minute: 600 }, 'unknown_action'],
      [{ ...(await sim.allowedAction('builder')), surprise: 1 }, 'malformed'],
    ];
    for (const [action, reason] of refusals) {
      const answer = await sim.ask({ as: 'builder', do: action });
      assert.deepEqual([answer.ok, answer.reason, answer.hash], [false, reason, before.hash]);
    }
  });

  test('every role is present until a line says otherwise', async (t) => {
    const sim = Sim.start(t);
    assert.deepEqual((await sim.save()).present, ROLES);
    for (const present of [['keeper'], [], ROLES]) {
      assert.deepEqual(Object.keys(await sim.ask({ present })), ['tick', 'hash']);
      assert.deepEqual((await sim.save()).present, present);
    }
  });

  test('time away adds up, and takes no ticks', async (t) => {
    const sim = Sim.start(t);
    await sim.ask({ away_minutes: 60 });
    const answer = await sim.ask({ away_minutes: 30 });
    assert.deepEqual(answer, { tick: 0, hash: answer.hash });
    assert.equal((await sim.save()).away_until_minute, 90);
  });

  test('a bad line gets an error and changes nothing, and play goes on', async (t) => {
    const sim = Sim.start(t);
    const before = await sim.state();
    const badLines = [
      '',
      'ticks 5',
      '[]',
      '['.repeat(200_000),
      '{"ticks": 1e999}',
      {},
      { dance: true },
      { ticks: -1 },
      { ticks: 1.5 },
      { ticks: '5' },
      { ticks: 2 ** 32 + 1 },
      { ticks: 5, save: true },
      { away_minutes: -1 },
      { offers: 'dragon' },
      { offers: 'cook' },
      { present: 'builder' },
      { present: ['builder', 'builder'] },
      { as: 'builder' },
      { as: 'builder', do: 'something' },
      { as: 'builder', do: {} },
      { save: false },
    ];
    for (const line of badLines) {
      const { error, ...state } = await sim.ask(line);
      assert.deepEqual(state, before, JSON.stringify(line));
      assertSentence(error);
    }
    assert.equal((await sim.ask({ ticks: 1 })).tick, 1);
    assert.equal(await sim.stop(), 0);
  });

  test('the same seed gives the same answers, and another seed another world', async (t) => {
    const first = await play(Sim.start(t, { seed: 7 }));
    assert.deepEqual(await play(Sim.start(t, { seed: 7 })), first);
    const other = await play(Sim.start(t, { seed: 8 }));
    assert.notEqual(other.at(-1).answer, first.at(-1).answer);
  });

  test('an unknown scenario fails, and the known ones are named', async () => {
    assertFailure(await run(['sim', '--scenario', 'moon']), 'village');
  });

  test('castaways arrive with the skills of their role, or with --untrained with none', async (t) => {
    const practiceWith = async (...flags) => {
      const { castaways } = await new Sim(t, ['--scenario', 'island', ...flags]).save();
      const { builder, keeper } = castaways;
      return [builder.body.practice.building ?? 0, keeper.body.practice.foraging ?? 0];
    };
    assert.deepEqual(await practiceWith(), [200, 200]);
    assert.deepEqual(await practiceWith('--untrained'), [0, 0]);
    assertFailure(await run(['sim', '--untrained']), 'island');
  });

  test('a loaded save plays on exactly as the world it came from', async (t) => {
    const original = Sim.start(t, { seed: 7 });
    await play(original);
    const twin = Sim.load(t, fileHolding(JSON.stringify(await original.save(), null, 2)));
    assert.deepEqual(await twin.state(), await original.state());

    await play(original);
    await play(twin);
    assert.deepEqual(await twin.ask({ save: true }), await original.ask({ save: true }));
  });

  const BAD_SAVES = [
    { what: 'an empty', spoil: () => '', phrase: 'is empty' },
    {
      what: 'a cut-off',
      spoil: (save) => JSON.stringify(save).slice(0, -100),
      phrase: 'cut off',
    },
    {
      what: 'a too-new',
      spoil: (save) => JSON.stringify({ ...save, schema: save.schema + 1 }),
      phrase: 'newer version',
    },
    { what: 'a damaged', spoil: (save) => JSON.stringify({ ...save, tick: -1 }), phrase: 'tick' },
  ];
  for (const { what, spoil, phrase } of BAD_SAVES) {
    test(`${what} save is reported, and kept as it is`, async (t) => {
      const text = spoil(await playedSave(t));
      const file = fileHolding(text);
      assertFailure(await run(['sim', '--load', file]), file, phrase);
      assert.equal(readFileSync(file, 'utf8'), text);
    });
  }
});
