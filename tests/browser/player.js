// Plays the Village as a person would: by looking at the screen and touching it.
import { readData } from '../support/data.js';
import { until } from '../support/wait.js';

const TILE = 40;
const CARD = '#card';
const TAPPING_LIMIT_MS = 90_000;
const WORDS = readData('strings/en');
const WALKERS = Object.keys(WORDS)
  .filter((key) => key.startsWith('name.'))
  .map((key) => WORDS[key]);

export async function startWorld(device, role = 'Builder') {
  await device.visit();
  await device.press('Start a world|Neue Welt');
  await device.press(`^${role}`);
  await device.reaches({ screen: 'play', sync: 'host' });
  return new URL(device.page.url()).hash.replace('#world=', '');
}

/** A card may also close by itself, and on a slow machine the evening may come during a test. */
export function closeCard(device) {
  return until('no card is open', async () => {
    if (!(await device.page.$(`${CARD}, #evening`))) {
      return true;
    }
    const button = await device.findButton('^(Close|Schließen)$');
    return button && device.tap(button);
  });
}

/** Where a tile is on the screen, once the camera has come to rest. */
export async function locate(device, tile) {
  const [ground] = await device.spritesAtRest('ground');
  const place = (corner, index) => corner + (index + 0.5) * TILE * ground.scale;
  return { x: place(ground.x, tile.x), y: place(ground.y, tile.y) };
}

/** Drags the map until the tile is clear of the bars, and says where it is. */
export function bringIntoView(device, tile) {
  const { width, height } = device.size;
  const middle = { x: width / 2, y: height / 2 };
  const limit = (offset, most) => Math.max(-most, Math.min(most, offset));
  return until(`tile ${tile.x},${tile.y} is in view`, async () => {
    const { x, y } = await locate(device, tile);
    if (x > 15 && x < width - 15 && y > 210 && y < height - 230) {
      return { x, y };
    }
    const pull = { x: limit(middle.x - x, width * 0.2), y: limit(middle.y - y, height * 0.25) };
    await device.pan(middle, pull);
    return null;
  });
}

/** Taps again if a villager or a sheep was standing in the way. */
export function tapTile(device, tile) {
  return until(
    `the card of tile ${tile.x},${tile.y} is open`,
    async () => {
      await closeCard(device);
      await device.tap(await bringIntoView(device, tile));
      await device.page.waitForSelector(CARD);
      return !WALKERS.includes(await device.text(`${CARD} h2`));
    },
    TAPPING_LIMIT_MS,
  );
}

/** For whatever walks about, and may be gone by the time a finger gets there. */
export async function pickFromList(device, name) {
  // A card may still be on its way, as it is when a mini-game has just closed.
  const listButton = await until('the list can be opened', async () => {
    await closeCard(device);
    return device.findButton('^(Things in the village|Alles im Dorf)$');
  });
  await device.tap(listButton);
  await device.press(`^${name}`);
}

/** The guide's sign may begin with the same words as the button. */
export function pressOnCard(device, name) {
  return device.press(`${name}(?!.*Show me)`);
}

export async function followGuide(device) {
  await closeCard(device);
  await device.press('(Show me|Zeig es mir)\\.$');
  await device.page.waitForSelector(CARD);
}

export async function tapSprite(device, name) {
  // Both from one frame, as the camera may be moving.
  const [ground, sprite] = await until(`${name} is drawn`, async () => {
    const drawn = await device.drawn();
    const pair = ['ground', name].map((each) => drawn.find((found) => found.name === each));
    return pair.every(Boolean) && pair;
  });
  const index = (axis) => Math.floor((sprite[axis] - ground[axis]) / (TILE * ground.scale));
  await tapTile(device, { x: index('x'), y: index('y') });
}

export async function holds(device, good) {
  const id = await device.page.$eval(`[id^="count-${good}-"]`, (count) => count.id);
  return Number(id.split('-').at(-1));
}

export async function giveAll(device, goodPattern) {
  await closeCard(device);
  await device.press(goodPattern);
  const title = await until('the card is open', () => device.text(`${CARD} h2`));
  await device.press(`^Give ${Number.parseInt(title)} to`);
}

/** The simplest action there is. Each rock has three loose stones. */
export async function takeStone(device, rock) {
  const before = await holds(device, 'stone');
  await tapTile(device, rock.at);
  await device.press('Take a stone');
  await until('the stone is held', async () => (await holds(device, 'stone')) === before + 1);
  await closeCard(device);
}

export async function openFromMenu(device, ...buttons) {
  await closeCard(device);
  for (const button of ['^Menu$', ...buttons]) {
    await device.press(button);
  }
}

export async function solveRiddle(device) {
  const riddle = await until('the riddle is shown', () => device.text('.riddle'));
  const [left, right] = riddle.match(/\d+/g);
  await device.page.keyboard.type(`${left * right}\n`);
}

/** Waits until the small sign in the top bar says this. */
export function signSays(device, words) {
  const read = () => device.page.$eval('.saving-sign', (sign) => sign.ariaLabel).catch(() => '');
  return until(`the sign says "${words}"`, async () => (await read()) === words);
}
