// /stats on the real server, over worlds that were played on different days.
import assert from 'node:assert/strict';

import { fileHolding, foldedAll, World } from '../server/fixtures.js';
import { ATTEND, Peer } from '../server/peer.js';
import { dateDaysAgo, daysAgo } from '../support/clocks.js';
import { Sim } from '../support/sim.js';
import { PHONE } from './device.js';
import { story } from './table.js';

const TICKS_PER_MINUTE = 600;
const MINUTES_PER_VILLAGE_DAY = 5;

/** The builder hosts, and a copy of the engine says what is on offer. */
class Sitting {
  static async in(t, world) {
    const host = await Peer.enter(world, 'builder');
    const sim = Sim.load(t, fileHolding(JSON.stringify(host.start.history.snapshot.save)));
    const guest = world.devices.keeper && (await Peer.enter(world, 'keeper'));
    return Object.assign(new Sitting(), { world, host, guest, sim });
  }

  async act(role, type) {
    const { action } = (await this.sim.offers(role)).find(
      (offer) => offer.allowed && offer.action.type === type,
    );
    await this.sim.ask({ as: role, do: action });
    if (role === 'builder') {
      await this.host.log(action);
    } else {
      const { id } = this.guest.act(action);
      await this.host.next('request');
      await this.host.log(action, { role, id });
    }
  }

  /** Plays for so long, sleeps through each night that comes, and leaves. */
  async leaveAfter(minutes) {
    for (let minute = 1; minute <= minutes; minute++) {
      this.host.tick = (await this.sim.ask({ ticks: TICKS_PER_MINUTE })).tick;
      const isEvening = minute % MINUTES_PER_VILLAGE_DAY === 0;
      await (isEvening ? this.act('builder', 'day.begin') : this.host.log(ATTEND));
    }
    await this.guest?.leave();
    await this.host.leave();
    await foldedAll(this.world.server);
  }
}

async function playHistory(t, server) {
  const goTo = async (days) => {
    await server.stop();
    server.env = daysAgo(days);
    await server.start();
  };
  const play = async (world, deeds, minutes) => {
    const sitting = await Sitting.in(t, world);
    for (const [role, type] of deeds) {
      await sitting.act(role, type);
    }
    await sitting.leaveAfter(minutes);
  };
  const fell = ['builder', 'tree.fell'];
  const stone = ['keeper', 'stone.take'];

  await goTo(30);
  // Nothing is built in this one, so it has been forgotten by today.
  await play(await World.create(server), [], 2);
  await goTo(10);
  await play(await World.createFull(server), [fell, stone], 6);
  const lasting = await World.createFull(server);
  await play(lasting, [fell], 5);
  await goTo(2);
  await play(lasting, [fell, stone], 11);
  await goTo(0);
  await play(await World.create(server), [fell], 1);
  // A copy, which is no new beginning and brings no deeds.
  await World.create(server, { save: await server.savedWorld(lasting.name) });
}

function figuresOn({ page }) {
  return page.$$eval('data[data-figure]', (figures) =>
    Object.fromEntries(figures.map(({ dataset, value }) => [dataset.figure, Number(value)])),
  );
}

function rowsOf({ page }, table) {
  return page.$$eval(`${table} tr[data-row]`, (rows) =>
    rows.map((row) => [
      row.dataset.row,
      ...[...row.querySelectorAll('td')].map((cell) => cell.textContent),
    ]),
  );
}

story('/stats counts worlds of different ages', async (open, t) => {
  const server = await open.server();
  await playHistory(t, server);
  const device = await open.device(server, { size: PHONE });
  await device.visit();
  await device.followLink('stats');
  await device.reaches({ state: 'ready' });

  const figures = Object.entries(await figuresOn(device)).filter(([, value]) => value !== 0);
  assert.deepEqual(Object.fromEntries(figures), {
    'week.started': 1,
    'week.played': 2,
    'week.together': 1,
    'week.minutes': 12,
    'village.step.started': 4,
    'village.step.partner': 2,
    'village.step.tree': 3,
    'village.median.resting': 1.5,
    'village.median.active': 2.5,
    'village.deed.tree.fell': 4,
    'village.deed.stone.take': 2,
    started: 4,
    together: 2,
    worlds: 4,
  });
  assert.match(await device.text('#answer-playing'), /^Yes, 2\sworlds were played.* 1\sof them/);

  const days = await rowsOf(device, '#days-table');
  assert.equal(days.length, 31);
  assert.deepEqual(
    days.filter(([, , played]) => played !== '0'),
    [
      [dateDaysAgo(0), '1', '1', '0', '1'],
      [dateDaysAgo(2), '0', '1', '1', '11'],
      [dateDaysAgo(10), '2', '2', '1', '11'],
      [dateDaysAgo(30), '1', '1', '0', '2'],
    ],
  );
});
