// Looks at the Island's or the Wilds' screen at every size, and collects what is wrong.
import { SIZES } from './device.js';
import { faultsOf } from './layout.js';

/** The canvas and the style sheet each work out where the scene ends. */
async function stageFaultsOf({ page }) {
  const stage = await page.$eval('.stage', (element) => element.getBoundingClientRect().toJSON());
  const sprites = await page.evaluate(() => window.littleWorld.sprites());
  const { x, y } = sprites.find(({ name }) => name.includes('-backdrop-'));
  const isAligned = Math.hypot(x - stage.width / 2, y - stage.bottom) < 2;
  return isAligned ? [] : ['the scene is not on its stage'];
}

export function inspectBoard(device) {
  const faults = [];
  async function look(screen) {
    for (const size of SIZES) {
      await device.resize(size);
      const found = [...(await faultsOf(device)), ...(await stageFaultsOf(device))];
      faults.push(...found.map((fault) => `${screen} at ${size.width}: ${fault}`));
    }
  }
  async function lookAtSheet(screen) {
    await look(screen);
    await device.page.keyboard.press('Escape');
  }
  return { faults, look, lookAtSheet };
}
