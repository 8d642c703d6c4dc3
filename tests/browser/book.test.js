import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { bundlePages } from '../../tools/bundle/pages.js';
import { BUILD, scratchFolder } from '../support/server.js';
import { until } from '../support/wait.js';
import { PHONE, TABLET } from './device.js';
import { findAccessFaults } from './layout.js';
import { story } from './table.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Only what is on the page, and not what is folded away. */
function shown({ page }, selector = 'main') {
  return page.$eval(selector, (element) => element.innerText.replace(/\s+/g, ' '));
}

async function openPage(device, path) {
  await device.page.goto(device.origin + path);
  await device.page.waitForSelector('nav');
}

async function follow(device, selector) {
  const before = device.page.url();
  await device.page.click(selector);
  await until('the address has changed', () => device.page.url() !== before);
  await device.nextFrames();
}

async function search(device, text) {
  await device.page.click('input', { count: 3 });
  await device.page.type('input', text);
  return device.page.$$eval('.results b', (titles) => titles.map((title) => title.textContent));
}

function labelsOn({ page }) {
  return page.$$eval('.paper a', (boxes) => boxes.map((box) => box.textContent).sort());
}

function countOverlaps({ page }) {
  return page.$$eval('.paper rect', (shapes) => {
    const boxes = shapes.map((each) => each.getBoundingClientRect());
    const overlap = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes.filter((one) => boxes.some((other) => other !== one && overlap(one, other)))
      .length;
  });
}

async function assertFitsAndPassesAxe(device) {
  assert.ok(await device.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  assert.deepEqual(await findAccessFaults(device.page), []);
}

story('the door leads to the book, whose first page is for parents', async (open) => {
  const device = await open.device(await open.server(), { size: PHONE });
  await device.visit();
  await device.followLink('book.html');
  await device.page.waitForSelector('nav');
  const text = await shown(device);
  for (const topic of [
    /The Village/,
    /The Coast/,
    /The Wilds/,
    /The Island/,
    /two homes/,
    /stored/,
  ]) {
    assert.match(text, topic);
  }
  await assertFitsAndPassesAxe(device);
});

story('the book keeps spoilers folded, and its search opens what was asked for', async (open) => {
  const device = await open.device(await open.server(), { size: PHONE });
  await openPage(device, '/book#island');
  assert.doesNotMatch(await shown(device), /Monitor lizard/);

  assert.equal((await search(device, 'monitor liz'))[0], 'Monitor lizard');
  await follow(device, '.results a');
  assert.match(await shown(device, '.found'), /Monitor lizard.*Health 120/);
  await assertFitsAndPassesAxe(device);

  assert.ok(!(await search(device, 'honey')).includes('Lighthouse'));
  assert.ok((await search(device, 'honey')).includes('Something for later'));
  assert.deepEqual(await search(device, '<img src=x>'), []);
  assert.match(await shown(device, '.search'), /0 results/);
});

story('the German book finds the end of a word, and without its dots', async (open) => {
  const device = await open.device(await open.server(), { size: TABLET, language: 'de' });
  await openPage(device, '/book');
  assert.ok((await search(device, 'schlussel')).includes('Bronzeschlüssel'));
  await follow(device, '.results a');
  assert.equal(await shown(device, 'h2'), 'Die Wildnis');
});

story(
  'a box that is picked on the map shows only what feeds it and what it feeds',
  async (open) => {
    const device = await open.device(await open.server(), { size: TABLET });
    await openPage(device, '/map');
    const whole = await labelsOn(device);
    for (const label of [
      'Wood',
      'tree.fell',
      'Builder',
      'saw',
      'bridge',
      'saplings grow',
      'Kiln',
    ]) {
      assert.ok(whole.includes(label), label);
    }
    await follow(device, 'a[href="#village/action%3Awood.saw"]');
    assert.deepEqual(await labelsOn(device), ['Builder', 'Planks', 'Wood', 'saw', 'wood.saw']);
    await assertFitsAndPassesAxe(device);

    await follow(device, 'a[href="#village/good%3Aplanks"]');
    assert.equal(await countOverlaps(device), 0);

    await follow(device, 'nav a[href="#island"]');
    await device.page.select('select', 'creature:civet');
    await until('the civet is picked', async () => (await labelsOn(device)).length === 4);
    assert.deepEqual(await labelsOn(device), ['Civet', 'Leather', 'Raw meat', 'nights']);
    await device.resize(PHONE);
    await assertFitsAndPassesAxe(device);
  },
);

/** Takes the build's own steps from a copy of data/ to the pages. */
async function pagesAfter(change) {
  const folder = scratchFolder();
  const [data, atlas, contents] = ['data', 'atlas.json', 'contents.json'].map((name) =>
    join(folder, name),
  );
  cpSync(join(ROOT, 'data'), data, { recursive: true });
  const file = join(data, 'village/rules.json');
  const rules = JSON.parse(readFileSync(file));
  change(rules);
  writeFileSync(file, JSON.stringify(rules));
  execFileSync(join(BUILD, 'bin/atlas'), [data, atlas]);
  execFileSync(process.execPath, [join(ROOT, 'tools/bundle/atlas/main.js'), data, atlas, contents]);
  for (const [name, bytes] of await bundlePages(JSON.parse(readFileSync(contents)))) {
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

story('a figure that is changed in data/ is changed on both pages', async (open) => {
  const site = await open.site();
  const device = await open.device(site, { size: TABLET });
  async function planksForAHouse() {
    await openPage(device, '/book.html#village/all-buildings');
    const [, inBook] = (await shown(device)).match(/House Planks ×(\d+)/);
    await openPage(device, '/map.html#village/action:house.raise');
    const onMap = await device.page.$$eval('.amount', (all) => all.map((each) => each.textContent));
    return [inBook, onMap.sort()];
  }
  assert.deepEqual(await planksForAHouse(), ['6', ['4', '6']]);
  site.folder = await pagesAfter((rules) => (rules.house.costs.planks = 77));
  assert.deepEqual(await planksForAHouse(), ['77', ['4', '77']]);
});
