// A village that grows, by touch: regions, people, the players' own things, the book and the voice.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import { until } from '../support/wait.js';
import { TABLET } from './device.js';
import { grownVillage } from './grown_village.js';
import { Hand } from './hand.js';
import { play } from './minigames.js';
import * as player from './player.js';
import { richVillage } from './staging.js';
import { story, useDevice } from './table.js';

describe('a growing village', () => {
  const table = useDevice({ size: TABLET });
  const press = (name) => player.pressOnCard(table.device, name);

  async function choose(thing, ...buttons) {
    await player.pickFromList(table.device, thing);
    for (const button of buttons) {
      await press(button);
    }
  }

  async function pointAt(tile) {
    await table.device.tap(await player.bringIntoView(table.device, tile));
  }

  it('a region says how many people it waits for', async () => {
    await table.begin(richVillage(), 'builder');
    await choose('Orchard');
    await table.device.sees('6/10');
  });

  it('the cloud lifts from the orchard, with its good, building, animal and find', async () => {
    await table.begin(await grownVillage({ people: 10, except: ['orchard'] }), 'builder');
    await choose('Orchard');
    await player.locate(table.device, { x: 40, y: 12 });
    const { x: edge } = await table.device.sprite('icon-orchard');
    assert.ok((await table.device.sprites('mist-1')).some(({ x }) => x > edge));
    await press('^Open the way');
    await table.device.sprite('apple-tree');
    await table.device.sprite('orchard-gate');

    await table.sitAs('keeper');
    await press('Lovely');
    await choose('Apple tree', '^Pick apples');
    await choose('Pony', '^Give the pony an apple');
    await choose('Beehives', '^Build it');
    await choose('Something hidden', '^Look closer');
    await table.device.sprite('horseshoe');
    const { regions, players } = await table.saved();
    assert.deepEqual(regions, ['orchard']);
    assert.equal(players.keeper.stock.apples, 50 + 2 - 1);
  });

  it('somebody arrives to a free bed and food', async () => {
    const save = await grownVillage({ people: 10 });
    save.buildings.at(-1).beds++;
    await table.begin({ ...save, ticks_until_event: 20 }, 'keeper');
    await choose('Yusuf');
    await table.device.page.waitForSelector('.about-villager [aria-label=Apples]');
    await press('^Give a treat');
    assert.equal((await table.saved()).players.keeper.stock.apples, 49);
  });

  it('the guide picks up a wish, which leaves its mark', async () => {
    const save = await grownVillage({ people: 6 });
    await table.begin({ ...save, time_of_day: 3000 }, 'keeper');
    await press('Next day');
    await table.device.sees('Mia wishes for a kite');
    await player.followGuide(table.device);
    await press('^Make it');
    await choose('Kite');
    await table.device.sees('Mia wished for this.');
    await table.device.sprite('kite');
  });

  it('a good from the bag is given away', async () => {
    await press('^More of your things');
    await press('^50 jars of honey');
    await press('^Give 1 to');
    assert.equal((await table.saved()).players.builder.stock.honey, 51);
  });

  it('a lantern is placed, moved and put away', async () => {
    await table.begin(richVillage(), 'builder');
    const placed = async () => (await table.saved()).ornaments.filter((each) => each.is_placed);
    await press('Flowers, benches and lanterns');
    await press('^Lantern$');
    await pointAt({ x: 13, y: 15 });
    await press('^Put it here');
    assert.deepEqual(await placed(), [
      { kind: 'lantern-post', at: { x: 13, y: 15 }, is_placed: true },
    ]);
    await choose('Lantern', '^Move it');
    await pointAt({ x: 10, y: 12 });
    await press('^Move it');
    assert.deepEqual((await placed())[0].at, { x: 10, y: 12 });
    await choose('Lantern', '^Put it away');
    assert.deepEqual(await placed(), []);
  });

  it('a house that was raised is moved', async () => {
    await choose('Room for a house', '^Build a house[0-9]', '^Build a house[0-9]');
    await player.tapTile(table.device, { x: 17, y: 15 });
    await press('^Move the house');
    await pointAt({ x: 17, y: 19 });
    await press('^Move the house');
    assert.deepEqual((await table.saved()).buildings.at(-1).at, { x: 17, y: 20 });
  });

  it('a sheep gets a name from the list', async () => {
    await choose('Pip', '^Pick a name', '^Noodle$');
    await choose('Noodle');
    assert.deepEqual((await table.saved()).animal_names, { pip: 'noodle' });
    await choose('Noodle', '^Pick a name', '^Pip$');
    assert.deepEqual((await table.saved()).animal_names, {});
  });

  it('the picture book shows each day as it was, and prints every page', async () => {
    const { page } = table.device;
    const shows = (sprite) => page.$(`#book .page-picture [href="#${sprite}.shapes"]`);
    await player.closeCard(table.device);
    await press('Our picture book');
    await table.device.sees('A new house');
    assert.ok(await shows('house-blue'));
    await press('Page before');
    await table.device.sees('Page 1 of 2');
    assert.equal(await shows('house-blue'), null);
    assert.ok(await shows('house-red'));

    await page.evaluate(() => (window.print = () => (window.wasPrinted = true)));
    await press('Print the book');
    await page.waitForFunction(() => window.wasPrinted);
    await page.emulateMediaType('print');
    const printed = await page.evaluate(() => document.body.innerText);
    assert.match(printed, /^Our picture book\s+Day 1\s+Our village\s+Day 1\s+A new house$/);
  });
});

async function startIn(open, place, role) {
  const server = await open.server();
  const device = await open.device(server);
  await device.visit();
  for (const button of ['Start a world', place, `^${role}`]) {
    await device.press(button);
  }
  await device.reaches({ screen: 'play', sync: 'host' });
  const saved = async () => {
    await device.reaches({ unsaved: '0' });
    return server.savedWorld(new URL(device.page.url()).hash.replace('#world=', ''));
  };
  return { device, saved };
}

story('in the winter valley a house is warmed, and fish come through the ice', async (open) => {
  const { device, saved } = await startIn(open, 'Winter valley', 'Keeper');
  await device.sprite('snowy-tree-fir');
  await player.pickFromList(device, 'House. Brr!');
  await player.pressOnCard(device, '^Light a fire');
  await player.pickFromList(device, 'Ice hole');
  await device.press('^Fish');
  await device.sprite('snowy-fish-backdrop');
  await play('fish', new Hand(device));
  const { scenario, buildings, deeds } = await saved();
  assert.equal(scenario, 'winter-valley');
  assert.equal(buildings.filter((house) => house.warm_ticks > 0).length, 1);
  assert.equal(deeds.keeper['fish.catch'], 1);
});

story('on the hill farm a goat is milked, and water is carried up', async (open) => {
  const { device, saved } = await startIn(open, 'Hill farm', 'Keeper');
  await device.sprite('alpine-house-thatch');
  const steps = [
    ['White goat', '^Milk'],
    ['Field. Nothing grows', '^Sow'],
    ['Spring', '^Fill buckets'],
    ['Field. The seeds', '^Water'],
  ];
  for (const [thing, button] of steps) {
    await player.pickFromList(device, thing);
    await player.pressOnCard(device, button);
  }
  const { milk, buckets } = (await saved()).players.keeper.stock;
  assert.deepEqual({ milk, buckets }, { milk: 1, buckets: 2 });
});

/** A headless browser has no voices, so these stand in for the device's. */
function giveVoices(page, voices) {
  return page.evaluateOnNewDocument((list) => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    window.speechSynthesis.getVoices = () => list;
    window.speechSynthesis.speak = ({ text, voice }) =>
      window.spoken.push(`${voice.name}: ${text}`);
  }, voices);
}

const FAR_AWAY = { name: 'Far', lang: 'en-GB', localService: false, default: true };

story("words are read aloud only once asked for, and by the device's own voice", async (open) => {
  const device = await open.device(await open.server());
  await giveVoices(device.page, [FAR_AWAY, { name: 'Near', lang: 'en-US', localService: true }]);
  const spoken = () => device.page.evaluate(() => window.spoken.splice(0));
  await player.startWorld(device);
  await player.followGuide(device);
  assert.deepEqual(await spoken(), []);
  await player.openFromMenu(device, 'Read aloud');
  assert.deepEqual(await spoken(), ['Near: Tap any words, and I will read them.']);

  await device.page.reload();
  await device.reaches({ screen: 'play' });
  await player.followGuide(device);
  assert.deepEqual(await spoken(), ['Near: Build a house for Otto']);
  await player.pickFromList(device, 'Otto');
  await device.sees('I would love a bed.');
  await until('the card has risen', () => device.findButton('^Close$'));
  await device.page.tap('.card-text p');
  await device.nextFrames();
  assert.equal((await spoken()).at(-1), 'Near: I would love a bed.');
  await device.page.tap('.about-villager p');
  await device.nextFrames();
  assert.match((await spoken()).at(-1), /^Near: Loves \w+/);

  await player.openFromMenu(device, 'Deutsch');
  await device.sees('Menü');
  assert.doesNotMatch(await device.text(), /Vorlesen/);
});

story('without a local voice there is no such option', async (open) => {
  const device = await open.device(await open.server());
  await giveVoices(device.page, [FAR_AWAY]);
  await player.startWorld(device);
  await player.openFromMenu(device);
  await device.sees("What's new");
  assert.doesNotMatch(await device.text(), /Read aloud/);
});
