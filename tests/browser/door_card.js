import assert from 'node:assert/strict';

import { PHONE } from './device.js';
import { faultsOf } from './layout.js';
import { pressAndReload } from './reloading.js';

/** Picks a place at the front door, whose sheet must say what it holds and fit a phone both ways. */
export async function pickAtTheDoor(device, place, holds) {
  await device.visit();
  await device.press('^Start a world');
  await pressAndReload(device, `^${place}`);
  await device.sees(holds);
  for (const size of [{ width: 844, height: 390 }, PHONE]) {
    await device.resize(size);
    assert.deepEqual(await faultsOf(device), []);
  }
}
