// The whole Village by touch: every mini-game and project, teaching, and the day's end.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import { until } from '../support/wait.js';
import { TABLET } from './device.js';
import { Hand } from './hand.js';
import { play, setPiers } from './minigames.js';
import * as player from './player.js';
import { richVillage } from './staging.js';
import { useDevice } from './table.js';

describe('a play-through by touch', () => {
  const table = useDevice({ size: TABLET });
  const hand = () => new Hand(table.device);
  const press = (name) => table.device.press(name);

  async function choose(thing, button) {
    await player.pickFromList(table.device, thing);
    await press(button);
  }

  async function solveRiddle() {
    const [left, right] = (await table.device.text('.riddle')).match(/\d+/g);
    await table.device.page.keyboard.type(`${left * right}\n`);
  }

  async function dragAcross(tiles) {
    await player.closeCard(table.device);
    await player.bringIntoView(table.device, tiles[0]);
    const points = [];
    for (const tile of tiles) {
      points.push(await player.locate(table.device, tile));
    }
    await hand().drag(points);
  }

  it('the guide leads the builder to a house, whose place and roof are chosen', async () => {
    await table.begin(richVillage(), 'builder');
    await table.device.sees('Build a house for Otto');
    const [pointer, site] = [
      await table.device.sprite('pointer'),
      await table.device.sprite('house-site'),
    ];
    assert.ok(
      Math.abs(pointer.x - site.x) < 1 && site.y - pointer.y < 100,
      'It points to the spot.',
    );
    await player.followGuide(table.device);
    await press('^Build a house[0-9]');
    await table.device.tap(await player.locate(table.device, { x: 18, y: 19 }));
    await press('Green roof');
    await press('^Build a house[0-9]');
    const { at, roof } = (await table.saved()).buildings.at(-1);
    assert.deepEqual({ at, roof }, { at: { x: 18, y: 20 }, roof: 'green' });
    assert.equal(
      await table.device.page.$('.card, .sheet, .note'),
      null,
      'No pop-up announces it.',
    );
  });

  it('a table is traced, placed and moved', async () => {
    await table.device.sees('Make a table for Otto');
    await player.followGuide(table.device);
    await press('Go inside');
    await press('^Make it');
    await play('furnish', hand());
    const { x, y, scale } = await table.device.sprite('furniture-table');
    await hand().drag([0, 75, 150].map((down) => ({ x, y: y + (down - 36) * scale })));
    assert.deepEqual((await table.saved()).buildings.at(-1).furniture, [
      { piece: 'table', spot: 2 },
    ]);
    await press('Back to the village');
  });

  it('a creaky bridge is tested, built, and made strong', async () => {
    await choose('Bridge', '^Build the bridge');
    await setPiers(hand(), 4);
    await press('^Test$');
    await table.device.sees('It creaks.');
    await press('^Build$');
    await table.device.sprite('bridge-creaky');
    await choose('Bridge', '^Make it strong');
    await play('bridge', hand());
    assert.equal((await table.saved()).bridge.state, 'sturdy');
  });

  it('the builder fells, saws, bakes, and builds boat, playground and outhouse', async () => {
    for (const [thing, button, game] of [
      ['Tree', '^Fell it', 'fell'],
      ['Tree', '^Fell it', 'fell'],
      ['Workshop', '^Saw', 'saw'],
      ['Mill', '^Bake', 'mill'],
    ]) {
      await choose(thing, button);
      await play(game, hand());
    }
    for (const project of ['Boat', 'Playground', 'Outhouse']) {
      await choose(project, '^Build it');
    }
    await table.device.sprite('sail-boat');
  });

  it('the builder teaches felling to the keeper and to a villager', async () => {
    await choose('Keeper', '^felling$');
    await press('^Teach: felling$');
    await choose('Tom', '^felling and planting');
    await press('^Teach: felling and planting');
    const { players, villagers } = await table.saved();
    assert.ok(players.keeper.skills.includes('felling'));
    assert.deepEqual(villagers.find(({ id }) => id === 'tom').jobs, ['forest']);
  });

  it('the keeper is shown in pictures what the builder did', async () => {
    await table.sitAs('keeper');
    await table.device.page.waitForSelector('#welcome [aria-label="Houses: 1"]');
    await press('Lovely');
    assert.deepEqual((await table.saved()).players.keeper.missed, {});
  });

  it('the keeper plants, cares, fishes from the boat, and uses what she was taught', async () => {
    for (const [thing, button, game] of [
      ['Stump', '^Plant a tree', 'plant'],
      ['Cloud', '^Look after her', 'care'],
      ['Boat', '^Fish', 'fish'],
      ['Tree', '^Fell it', 'fell'],
    ]) {
      await choose(thing, button);
      await play(game, hand());
    }
    const { players, deeds } = await table.saved();
    assert.deepEqual([players.keeper.stock.wool, players.keeper.stock.fish], [52, 53]);
    assert.deepEqual([deeds.keeper['tree.plant'], deeds.keeper['tree.fell']], [1, 1]);
  });

  it('the keeper sweeps the field, lays and lifts a road, and leads a sheep', async () => {
    const row = [28, 30, 32].map((x) => ({ x, y: 8 }));
    await dragAcross(row);
    await dragAcross(row);
    const stages = (await table.saved()).plots.slice(3).map(({ stage }) => stage);
    assert.deepEqual(stages, ['growing', 'growing', 'growing']);

    const [from, to] = [
      { x: 13, y: 21 },
      { x: 11, y: 21 },
    ];
    await player.bringIntoView(table.device, from);
    for (const [mode, letter] of [
      ['^Lay the road$', '#'],
      ['^Lift the road$', '.'],
    ]) {
      await press('^Roads$');
      await press(mode);
      await hand().drag([
        await player.locate(table.device, from),
        await player.locate(table.device, to),
      ]);
      await (await table.device.page.waitForSelector('#card .button.go')).tap();
      assert.equal((await table.saved()).map[21][12], letter);
    }

    await choose('Daisy', '^Lead her');
    await table.device.tap(await player.locate(table.device, { x: 32, y: 11 }));
    assert.deepEqual((await table.saved()).sheep[1].pasture, { x: 32, y: 11 });
  });

  it('the keeper digs the well and builds the fence, and then the first five stand', async () => {
    for (const project of ['Well', 'Fence']) {
      await choose(project, '^Build it');
    }
    const { projects } = await table.saved();
    const waiting = projects.filter((project) => !project.is_built).map(({ id }) => id);
    assert.deepEqual(waiting, ['great-log'], 'The playground has brought the next one.');
  });

  it('night falls on an open mini-game without closing it, and its result counts', async () => {
    await table.begin({ ...richVillage(), time_of_day: 2940 }, 'builder');
    await choose('Tree', '^Fell it');
    await until('the day is over', async () => Number((await table.device.data()).tick) > 70);
    await play('fell', hand());
    await table.device.page.waitForSelector('#evening [aria-label^="Wood"]');
    assert.equal((await table.saved()).day, 1);
    await press('Next day');
    assert.equal((await table.saved()).day, 2);
  });

  it('starting over takes a grown-up, and can be undone', async () => {
    const before = await table.saved();
    await press('^Menu$');
    await press('^Start over$');
    await table.device.page.keyboard.type('7\n');
    await table.device.sees('Please ask a grown-up');
    assert.equal((await table.saved()).seed, before.seed);

    await table.device.page.keyboard.press('Backspace');
    await solveRiddle();
    await press('Begin a new village');
    await table.device.page.waitForSelector('#count-planks-0');
    await press('^Menu$');
    await press('^Start over$');
    assert.equal(await table.device.findButton('^Bring back'), null);
    await solveRiddle();
    await press('^Bring back');
    await table.device.page.waitForSelector('#count-planks-50');
    assert.deepEqual((await table.saved()).deeds, before.deeds);
  });
});
