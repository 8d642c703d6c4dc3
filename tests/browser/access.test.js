import assert from 'node:assert/strict';
import { describe, it } from 'node:test';

import { sleep, until } from '../support/wait.js';
import { TABLET } from './device.js';
import { richVillage } from './staging.js';
import { useDevice } from './table.js';

describe('the map', () => {
  const table = useDevice({ size: TABLET });

  async function key(...names) {
    for (const name of names) {
      await table.device.page.keyboard.press(name);
      await table.device.nextFrames();
    }
  }

  async function tabToAndPress(pattern) {
    const focused = () =>
      table.device.page.evaluate(() => {
        const element = document.activeElement;
        return element.tagName === 'BUTTON' ? (element.ariaLabel ?? element.textContent) : '';
      });
    await until(
      `${pattern} has the focus`,
      async () => pattern.test(await focused()) || void (await key('Tab')),
    );
    await key('Enter');
  }

  it('is played by keyboard alone: the guide, the list, a tool and a mini-game', async () => {
    await table.begin(richVillage(), 'builder');
    await tabToAndPress(/Show me/);
    await tabToAndPress(/^Build a house\d/);
    await key('ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
    assert.deepEqual((await table.saved()).buildings.at(-1).at, { x: 17, y: 20 });

    await tabToAndPress(/^Things in the village/);
    await tabToAndPress(/^Tree/);
    await tabToAndPress(/^Fell it/);
    await table.device.sees('Space swings');
    await until('the tree has fallen', async () => {
      await key('Space');
      return table.device.page.$('#minigame.finished');
    });
    assert.equal((await table.saved()).deeds.builder['tree.fell'], 1);
  });

  it('keeps the zoom of a pinch', async () => {
    await table.begin(richVillage(), 'builder');
    const { device } = table;
    const zoom = async () => (await device.sprite('ground')).scale;
    const before = await zoom();
    const thumb = await device.page.touchscreen.touchStart(400, 400);
    const finger = await device.page.touchscreen.touchStart(600, 400);
    await finger.move(700, 400);
    await finger.end();
    await thumb.end();
    await sleep(1500);
    assert.ok(Math.abs((await zoom()) - 1.5 * before) < 0.01);
    assert.equal(await device.page.$('#card'), null);
  });

  it('opens nothing for a tap past its edge', async () => {
    const { device } = table;
    for (let pull = 0; pull < 4; pull++) {
      await device.pan({ x: 400, y: 300 }, { x: 400, y: 300 });
    }
    const corner = await device.sprite('ground');
    assert.ok(corner.x > 60 && corner.y > 150, 'The edge is in view.');
    await device.tap({ x: 4, y: 400 });
    assert.equal(await device.page.$('#card'), null);
  });

  it('takes a tap on a button straight after a flick', async () => {
    await table.begin(richVillage(), 'builder');
    const { device } = table;
    const touches = await device.page.createCDPSession();
    const menu = await until('the menu has a button', () => device.findButton('^Menu$'));
    // With times of their own, so that the flick is fast on a slow machine too.
    const began = Date.now() / 1000;
    const touch = (type, ms, ...touchPoints) =>
      touches.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: began + ms / 1000 });
    await touch('touchStart', 0, { x: 400, y: 250 });
    for (let step = 1; step <= 5; step++) {
      await touch('touchMove', 10 * step, { x: 400, y: 250 + 60 * step });
    }
    await touch('touchEnd', 55);
    await touch('touchStart', 200, menu);
    await touch('touchEnd', 250);
    await device.sees('Start over');
  });

  it('takes a double tap as one, where the first has changed what lies under the finger', async () => {
    await table.begin(richVillage(), 'builder');
    const { device } = table;
    const touches = await device.page.createCDPSession();
    const menu = await until('the menu has a button', () => device.findButton('^Menu$'));
    const began = Date.now() / 1000;
    const tapAt = async (ms) => {
      const timestamp = began + ms / 1000;
      const touch = (type, ...touchPoints) =>
        touches.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      await touch('touchStart', menu);
      await touch('touchEnd');
      await sleep(500);
    };
    await tapAt(0);
    await device.page.waitForSelector('#sheet');
    await tapAt(200);
    assert.ok(await device.page.$('#sheet'), 'The second tap has not closed the menu.');
    await tapAt(1000);
    await device.page.waitForSelector('#sheet', { hidden: true });
  });

  it('holds its scenery still under reduced motion', async () => {
    const { device } = table;
    const sailsMove = async () => {
      const before = await device.sprite('windmill-sails');
      await sleep(400);
      return before.turn !== (await device.sprite('windmill-sails')).turn;
    };
    await table.begin(richVillage(), 'builder');
    assert.equal(await sailsMove(), true);
    await device.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await until('the sails stand still', async () => !(await sailsMove()));
  });

  it('is silent, shows nothing unasked, and has nowhere to type a message', async () => {
    const { page } = table.device;
    assert.equal(
      await page.$('#page :is(input, textarea, [contenteditable], .card, .sheet)'),
      null,
    );
    const script = await page.evaluate(async () => (await fetch(document.scripts[0].src)).text());
    assert.doesNotMatch(script, /new Audio|AudioContext|Notification|vibrate/);
  });
});
