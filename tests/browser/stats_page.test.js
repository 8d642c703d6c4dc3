// The /stats page over made-up answers, in a subfolder of a site.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import axe from 'axe-core';

import { until } from '../support/wait.js';
import { Device, PHONE, TABLET } from './device.js';
import { BUSY_YEAR, DEEDS, EMPTY, MadeUpApi, ONE_WORLD, STEPS, village } from './made_up_stats.js';
import { Site } from './site.js';
import { story } from './table.js';

const SMALL_PHONE = { width: 320, height: 568 };
const UPRIGHT_TABLET = { width: 744, height: 1133 };

const plain = (text) => text.replace(/\s/g, ' ');

/** Runs in the page. */
function findLayoutFaults() {
  const faults = [];
  const name = (element) => `${element.tagName} "${element.textContent.slice(0, 30)}"`;
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth) {
    faults.push('The page scrolls sideways.');
  }
  for (const element of shown('h1, h2, h3, p, .tile, .bar-label, .bar-figure, .panel, .banner')) {
    if (element.scrollWidth > element.clientWidth + 1) {
      faults.push(`${name(element)} overflows`);
    }
  }
  for (const target of shown('a, button, summary, .bar')) {
    const { width, height } = target.getBoundingClientRect();
    if (Math.min(width, height) < 47.5) {
      faults.push(`${name(target)} is smaller than 48 px`);
    }
  }
  for (const use of document.querySelectorAll('use')) {
    if (!document.getElementById(use.getAttribute('href').slice(1))) {
      faults.push(`${use.getAttribute('href')} has no picture`);
    }
  }
  return [...faults, ...(document.body.innerText.match(/undefined|null|NaN|[{}]/g) ?? [])];
}

/** The page on one device, for the tests of a suite. It may report no error in any of them. */
function useStatsPage(options) {
  const stats = {
    async open(report, status) {
      stats.api.answer(report, status);
      await stats.page.goto(`${stats.device.origin}/stats.html`);
      await stats.settle();
    },
    settle: () =>
      stats.page.waitForFunction(() => {
        const count = (selector) => document.querySelectorAll(selector).length;
        const { state = 'loading' } = document.body.dataset;
        return state !== 'loading' && count('.plot canvas') === count('.plot');
      }),
    text: async (selector) => plain(await stats.device.text(selector)),
    answers: () => Promise.all(['#answer-playing', '#answer-far'].map(stats.text)),
    async lines(selector) {
      const texts = await stats.page.$$eval(selector, (all) => all.map((each) => each.innerText));
      return texts.map((text) => plain(text).replace(/ +/g, ' '));
    },
    tip: () => stats.lines('#tip:not([hidden]) > *'),
    unfoldTables: () =>
      stats.page.$$eval('summary', (all) => all.forEach((summary) => summary.click())),
    /** A place within an element, which is first scrolled into view. */
    async pointIn(selector, share) {
      const point = await stats.page.$eval(
        selector,
        (element, along) => {
          element.scrollIntoView({ block: 'center' });
          const { x, y, width, height } = element.getBoundingClientRect();
          return { x: x + width * along, y: y + height / 2 };
        },
        share,
      );
      await stats.device.nextFrames();
      return point;
    },
    async accessFaults() {
      await stats.page.evaluate(axe.source);
      const { violations } = await stats.page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'], preload: false }),
      );
      return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}`);
    },
  };
  before(async () => {
    stats.api = await MadeUpApi.start();
    stats.site = await Site.start(stats.api);
    stats.device = await Device.open(stats.site, options);
    stats.page = stats.device.page;
  });
  after(async () => {
    await stats.device?.close();
    stats.site.stop();
    stats.api.stop();
    assert.deepEqual(stats.device.problems, []);
  });
  return stats;
}

function itFitsAndIsAccessible(stats) {
  const states = { empty: EMPTY, 'one world': ONE_WORLD, busy: BUSY_YEAR, failed: 'Oh dear' };
  for (const [name, report] of Object.entries(states)) {
    it(`fits every screen and passes axe: ${name}`, async () => {
      await stats.open(report);
      await stats.unfoldTables();
      for (const size of [TABLET, UPRIGHT_TABLET, SMALL_PHONE, PHONE]) {
        await stats.device.resize(size);
        assert.deepEqual(await stats.page.evaluate(findLayoutFaults), [], `at ${size.width} px`);
      }
      const wideTables = await stats.page.$$eval('table', (tables) =>
        tables
          .filter((each) => each.offsetWidth > each.parentElement.clientWidth)
          .map(({ id }) => id),
      );
      assert.deepEqual(wideTables, []);
      assert.deepEqual(await stats.accessFaults(), []);
    });
  }
}

describe('in English', () => {
  const stats = useStatsPage({ language: 'en-GB' });
  itFitsAndIsAccessible(stats);

  it('invites the first players, and leads them to the game', async () => {
    await stats.open(EMPTY);
    assert.deepEqual(await stats.answers(), [
      'Not yet, so yours could be the very first world.',
      'That will show once a world has been started here.',
    ]);
    assert.equal(await stats.page.$('table'), null);
    assert.match(await stats.text('#counted'), /no name, device, address or time of day/);
    const links = await stats.page.$$eval('a', (all) => all.map((link) => link.href));
    assert.deepEqual(links, [`${stats.device.origin}/`, `${stats.device.origin}/`]);
  });

  it('speaks of one world in the singular', async () => {
    await stats.open(ONE_WORLD);
    assert.deepEqual(await stats.answers(), [
      'Yes, one world was played in the last 7 days, by two players.',
      'Nobody has stopped yet: the first world is on village day 1 and got as far as the first tree.',
    ]);
    assert.deepEqual(await stats.lines('#week li'), [
      '1 world started',
      '1 world played',
      '1 played by two',
      '1 minute played',
    ]);
    assert.deepEqual(await stats.lines('#village-medians-chart li'), [
      'Resting worlds None',
      'Active worlds Day 1',
    ]);
  });

  it('answers both questions on the first screen of a phone', async () => {
    await stats.open(BUSY_YEAR);
    assert.deepEqual(await stats.answers(), [
      'Yes, 263 worlds were played in the last 7 days, 181 of them by two players.',
      'A typical world stops on village day 4.5, and 58% of all worlds get as far as the first house.',
    ]);
    const end = await stats.page.$eval('#answer-far', (p) => p.getBoundingClientRect().bottom);
    assert.ok(end < PHONE.height, `The answers end at ${end} px.`);
  });

  it('says when somebody last played, and names a step that few have taken', async () => {
    const resting = { worlds: 5, median_days: 2 };
    await stats.open({
      ...EMPTY,
      days: [{ date: '2031-03-01', started: 5, played: 5, together: 0, minutes: 40 }],
      places: [village({ steps: { started: 5, partner: 4, tree: 2, bread: 1 }, resting })],
    });
    assert.deepEqual(await stats.answers(), [
      'Not in the last 7 days: somebody last played on 1 March 2031.',
      'A typical world stops on village day 2, and 2 of 5 worlds got as far as the first tree.',
    ]);
  });

  it('shows the deeds of a world that was brought in, and no funnel of nothing', async () => {
    await stats.open({
      ...ONE_WORLD,
      week: { started: 0, played: 1, together: 0, minutes: 3 },
      places: [village({ deeds: { 'fish.catch': 2 } })],
    });
    assert.deepEqual(await stats.answers(), [
      'Yes, one world was played in the last 7 days.',
      'That will show once a world has been started here.',
    ]);
    assert.equal((await stats.lines('#village-deeds-chart li'))[0], 'Fishing 2');
    assert.equal(await stats.page.$('#village-funnel-chart'), null);
  });

  it('has a table for each chart, in which a day without play is zero', async () => {
    await stats.open(BUSY_YEAR);
    await stats.unfoldTables();
    const days = await stats.lines('#days-table tbody tr');
    assert.equal(days.length, 365);
    assert.equal(days[0], '17 May 2031 24 97 58 2,231');
    assert.equal(days[3], '14 May 2031 0 0 0 0');
    const funnel = await stats.lines('#village-funnel-table tbody tr');
    assert.equal(funnel.length, STEPS.length);
    assert.deepEqual(
      [funnel[0], funnel[2], funnel[4], funnel[STEPS.indexOf('outhouse')]],
      [
        'Started 3,812 100%',
        'First tree felled 3,790 >99%',
        'First house built 2,210 58%',
        'Outhouse built 12 <1%',
      ],
    );
    assert.deepEqual(await stats.lines('#village-medians-table tbody tr'), [
      'Resting worlds 3,549 4.5',
      'Active worlds 263 9',
    ]);
    const deeds = await stats.lines('#village-deeds-table tbody tr');
    assert.equal(deeds.length, DEEDS.length);
    assert.equal(deeds[0], 'Felling trees 48,211 31%');
  });

  it('charts only the steps that somebody has taken', async () => {
    await stats.open(ONE_WORLD);
    assert.deepEqual(await stats.lines('#village-funnel-chart .bar-label'), [
      'Started',
      'Partner joined',
      'First tree felled',
    ]);
  });

  it('draws bars as long as their figures', async () => {
    await stats.open(BUSY_YEAR);
    const lengths = await stats.page.$$eval('#village-medians-chart .fill', (fills) =>
      fills.map((fill) => Math.round((100 * fill.offsetWidth) / fill.parentElement.offsetWidth)),
    );
    assert.deepEqual(lengths, [50, 100]);
  });

  it('paints a bar on the day that was played, and none on the next', async () => {
    await stats.open(ONE_WORLD);
    const isPainted = (day) =>
      stats.page.$eval(
        '.plot.played',
        (plot, share) => {
          const canvas = plot.querySelector('canvas');
          const whole = canvas.getBoundingClientRect();
          const days = plot.querySelector('.days').getBoundingClientRect();
          const x = days.left - whole.left + days.width * share;
          const y = days.bottom - whole.top - days.height / 4;
          const [, , , opacity] = canvas.getContext('2d').getImageData(x, y, 1, 1).data;
          return opacity > 0;
        },
        (day + 0.5) / 14,
      );
    assert.deepEqual([await isPainted(11), await isPainted(12)], [true, false]);
  });

  it('gives details under the mouse, until it leaves', async () => {
    await stats.open(BUSY_YEAR);
    const hover = async (selector, share) => {
      const { x, y } = await stats.pointIn(selector, share);
      await stats.page.mouse.move(x, y);
      return stats.tip();
    };
    await stats.device.press('^30 days$');
    await stats.settle();
    assert.deepEqual(await hover('.plot.minutes .days', 29.5 / 30), [
      'Sat, 17 May 2031',
      '24 worlds started',
      '97 worlds played',
      '58 played by two',
      '2,231 minutes played',
    ]);
    assert.equal((await hover('.plot.started .days', 0.5 / 30))[0], 'Fri, 18 Apr 2031');
    assert.deepEqual(await hover('#village-funnel-chart li:nth-child(2)', 0.5), [
      'Partner joined',
      '2,744 of 3,812 worlds (72%)',
    ]);
    assert.deepEqual(await hover('#village-medians-chart li', 0.5), [
      'Resting worlds',
      '3,549 worlds not played in the last 7 days',
      'Median: village day 4.5',
    ]);
    assert.deepEqual(await hover('#village-deeds-chart li', 0.5), [
      'Felling trees',
      '48,211 times, 31% of all deeds',
    ]);
    assert.deepEqual(await hover('h1', 0.5), []);
  });

  it('gives details to a finger, and keeps them until it taps elsewhere', async () => {
    await stats.open(ONE_WORLD);
    const tap = async (selector, share) => {
      await stats.device.tap(await stats.pointIn(selector, share));
      return stats.tip();
    };
    assert.equal((await tap('.plot.played .days', 11.5 / 14))[0], 'Thu, 15 May 2031');
    assert.equal((await tap('.plot.minutes .days', 13.5 / 14))[0], 'Sat, 17 May 2031');
    assert.deepEqual(await stats.page.evaluate(findLayoutFaults), []);
    assert.deepEqual(await tap('#village-deeds-chart li', 0.5), [
      'Felling trees',
      'Once, 100% of all deeds',
    ]);
    assert.deepEqual(await stats.accessFaults(), []);
    assert.deepEqual(await tap('h1', 0.5), []);
  });

  it('gives details to a keyboard', async () => {
    await stats.open(ONE_WORLD);
    const press = async (...keys) => {
      for (const key of keys) {
        await stats.page.keyboard.press(key);
      }
      return (await stats.tip())[0];
    };
    assert.equal(await press('Tab', 'Tab', 'Tab', 'Tab'), 'Sat, 17 May 2031');
    assert.equal(await press('ArrowRight', 'ArrowLeft', 'ArrowLeft'), 'Thu, 15 May 2031');
    assert.equal(
      await stats.page.evaluate(() => document.activeElement.ariaValueText),
      'Thu, 15 May 2031: 1 world started, 1 world played, 1 played by two, 1 minute played',
    );
    assert.equal(await press('Home'), 'Sun, 4 May 2031');
    assert.equal(await press('Escape'), undefined);
    assert.equal(await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab'), 'Started');
  });

  it('says that the figures could not be loaded, and tries again', async () => {
    const failures = [
      [{ error: 'busy' }, 503],
      ['<h1>Welcome to the hotel</h1>'],
      [{ ...ONE_WORLD, places: null }],
    ];
    for (const [body, status] of failures) {
      await stats.open(body, status);
      assert.match(await stats.text('[role=alert]'), /^The figures could not be loaded/);
    }
    stats.api.answer(ONE_WORLD);
    await stats.device.press('Try again');
    await stats.device.reaches({ state: 'ready' });
  });

  it('says that a static host counts nothing', async () => {
    await stats.open('Not found', 404);
    assert.match(await stats.text('main'), /runs without a server, so nothing is counted/);
  });
});

describe('in German', () => {
  const stats = useStatsPage({ language: 'fr,de-DE' });
  itFitsAndIsAccessible(stats);

  it('writes sentences, numbers and dates the German way', async () => {
    await stats.open(BUSY_YEAR);
    assert.equal(await stats.page.title(), 'Little World in Zahlen');
    assert.equal(await stats.page.$eval('html', (html) => html.lang), 'de');
    assert.deepEqual(await stats.answers(), [
      'Ja, in den letzten 7 Tagen wurden 263 Welten gespielt, 181 davon zu zweit.',
      'Eine typische Welt kommt bis Dorftag 4,5, und 58 % aller Welten schaffen es bis zum ersten Haus.',
    ]);
    await stats.unfoldTables();
    assert.equal((await stats.lines('#days-table tbody tr'))[0], '17.05.2031 24 97 58 2.231');
  });

  it('speaks of one world in the singular', async () => {
    await stats.open(ONE_WORLD);
    assert.deepEqual(await stats.lines('#week li'), [
      '1 Welt begonnen',
      '1 Welt gespielt',
      '1 zu zweit gespielt',
      '1 Minute gespielt',
    ]);
  });

  it('shares the choice of language with the game', async () => {
    await stats.open(BUSY_YEAR);
    await stats.device.press('^English$');
    assert.match(await stats.text('#answer-playing'), /^Yes, 263 worlds/);
    await stats.device.visit();
    await stats.device.sees('Start a world');
    await stats.device.press('^Deutsch$');
    await stats.open(BUSY_YEAR);
    assert.match(await stats.text('#answer-playing'), /^Ja, /);
    await stats.device.press('^English$');
    await stats.open(BUSY_YEAR);
    assert.match(await stats.text('#answer-playing'), /^Yes, /);
  });
});

story('the game neither fetches nor caches the page, and lets it through', async (open) => {
  const device = await open.device(await open.site(), { host: 'localhost' });
  await device.visit();
  await until('the service worker is in charge', () =>
    device.page.evaluate(() => navigator.serviceWorker.controller !== null),
  );
  const addresses = await device.page.evaluate(async () => {
    const [name] = await caches.keys();
    const cached = (await (await caches.open(name)).keys()).map((request) => request.url);
    return [...cached, ...performance.getEntriesByType('resource').map((entry) => entry.name)];
  });
  assert.ok(addresses.some((address) => address.endsWith('.wasm')));
  assert.deepEqual(
    addresses.filter((address) => /stats|banner/.test(address)),
    [],
  );
  await device.page.goto(`${device.origin}/stats.html`);
  assert.equal(await device.page.title(), 'Little World in numbers');
});
