import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import { Hand } from './hand.js';
import { play } from './minigames.js';
import * as player from './player.js';
import { richVillage } from './staging.js';
import { useDevice } from './table.js';

describe('a play-through in German', () => {
  const table = useDevice({ language: 'de' });

  it('follows the guide from the door to the first planks', async () => {
    const { device } = table;
    await player.startWorld(device, 'Baumeister');
    await device.sees('Haus für Otto');
    for (const [button, game] of [
      ['^Sägen', 'saw'],
      ['^Fällen', 'fell'],
    ]) {
      await player.followGuide(device);
      await device.press(button);
      await play(game, new Hand(device));
    }
    await device.sees('3/6');
  });

  it('traces a word with an umlaut and a sharp s, and ends the day', async () => {
    const { device } = table;
    // An old hand gets the longest spelling, "Sträußchen".
    const save = { ...richVillage(), time_of_day: 2999, deeds: { keeper: { 'house.furnish': 5 } } };
    await table.begin(save, 'keeper');
    await device.page.waitForSelector('#evening');
    await player.pickFromList(device, 'Haus');
    await device.press('^Hineingehen');
    await device.press('^Blumen$');
    await device.press('^Bauen');
    await play('furnish', new Hand(device));
    await device.page.keyboard.press('Escape');
    assert.equal((await table.saved()).today.keeper.furniture, 1);
    await device.press('Nächster Tag');
    assert.equal((await table.saved()).day, 2);
  });
});
