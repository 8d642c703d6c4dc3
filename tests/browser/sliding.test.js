// A dragged map follows the finger without being drawn anew.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { placedSprites } from '../../client/web/painting/display-list.js';
import { until } from '../support/wait.js';
import { startWorld } from './player.js';
import { story } from './table.js';

test('a slide moves all of a drawing but what is pinned', () => {
  const [SPRITE, PIN, UNPIN] = [5, 6, 7];
  const sprite = (number) => [SPRITE, number, 1, 0, 0, 1, 100, 200, 1];
  const list = Float32Array.of(...sprite(0), PIN, ...sprite(1), UNPIN, ...sprite(2));
  assert.deepEqual(
    placedSprites(list, ['tree', 'cloud', 'firefly'], [3, -4]).map(({ x, y }) => [x, y]),
    [
      [103, 196],
      [100, 200],
      [103, 196],
    ],
  );
});

/** Runs in the page. */
function keepNewDrawingsFromThePainter() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message[0] !== 'paint') {
      postMessage.call(this, message, ...rest);
    }
  };
}

/** Runs in the page. Edges are smoothed a little differently in another place. */
async function lookAlike(...screenshots) {
  const MOST_LEVELS = 8;
  const [one, other] = await Promise.all(
    screenshots.map(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
      context.drawImage(picture, 0, 0);
      return context.getImageData(0, 0, picture.width, picture.height).data;
    }),
  );
  return one.every((level, index) => Math.abs(level - other[index]) <= MOST_LEVELS);
}

story('the painter slides the map after a finger by itself', async (open) => {
  const device = await open.device(await open.server(), { motion: 'reduce' });
  await startWorld(device);
  const [ground] = await device.spritesAtRest('ground');
  const pictureAt = (x) =>
    device.page.screenshot({
      clip: { x, y: 300, width: 300, height: 200 },
      encoding: 'base64',
      captureBeyondViewport: false,
    });

  const finger = await device.page.touchscreen.touchStart(600, 400);
  await device.nextFrames();
  await device.page.evaluate(keepNewDrawingsFromThePainter);
  const before = await until('the painter has caught up', async () => {
    const picture = await pictureAt(400);
    await device.spritesAtRest('ground');
    return picture === (await pictureAt(400)) && picture;
  });
  const hasSlid = async () => device.page.evaluate(lookAlike, before, await pictureAt(370));
  assert.equal(await hasSlid(), false);

  await finger.move(570, 400);
  await until('the picture has slid', hasSlid);
  assert.equal(Math.round((await device.sprite('ground')).x - ground.x), -30);
  await finger.end();
});
