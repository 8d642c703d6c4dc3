// Plays each mini-game by looking at the screen and touching it.
import { sleep, until } from '../support/wait.js';

const LIMIT_MS = 120_000;
const RULER_UNIT = 28;

function onStage(stage, x, y) {
  return { x: stage.x + x * stage.scale, y: stage.y + y * stage.scale };
}

async function first(device, sprite) {
  return (await device.sprites(sprite))[0];
}

async function isFinished(device) {
  return !(await device.page.$('#minigame:not(.finished)'));
}

/** Makes one move after another until `isDone`. */
function repeat(device, description, move, isDone = () => isFinished(device)) {
  const step = async () => (await isDone()) || void (await move());
  return until(description, step, LIMIT_MS);
}

async function fell(hand) {
  const { device } = hand;
  await repeat(device, 'the tree falls', async () => {
    const mark = await first(device, 'fell-mark');
    if (mark?.scale > 0.4) {
      await hand.tap(mark);
    }
  });
}

/** Taps the ruler until its marks are the wanted ones, mending those that landed beside. */
async function setMarks(hand, stage, markSprite, wanted) {
  const unitsAt = ({ x }) => Math.round((x - stage.x) / stage.scale / RULER_UNIT) + 6;
  const missing = async () => {
    const placed = (await hand.device.sprites(markSprite)).map(unitsAt);
    return wanted.find((units) => !placed.includes(units));
  };
  const place = async () => hand.tap(onStage(stage, ((await missing()) - 6) * RULER_UNIT, 50));
  await repeat(hand.device, 'the marks are set', place, async () => !(await missing()));
}

async function markCuts(hand) {
  const { device } = hand;
  const stage = await device.sprite('saw-ruler');
  const order = await device.page.$$eval('.plank', (all) => all.map((each) => +each.textContent));
  let units = 0;
  await setMarks(
    hand,
    stage,
    'saw-marker',
    order.slice(0, -1).map((piece) => (units += piece)),
  );
}

async function saw(hand) {
  const { device } = hand;
  await markCuts(hand);
  await device.press('^(Saw|Sägen)$');
  const blade = await device.sprite('saw-blade');
  const strokes = [0, 50, 100, 50, 0, -50, 0, 50, 100, 50, 0];
  await repeat(device, 'the log is cut', () =>
    hand.drag(strokes.map((down) => ({ x: blade.x, y: blade.y + down }))),
  );
}

async function grind(hand, percent) {
  const hub = await hand.device.sprite('mill-stone');
  const stepDegrees = 45;
  const steps = Math.ceil((Math.abs(percent) * 18) / stepDegrees);
  const circle = Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (Math.sign(percent) * step * stepDegrees * Math.PI) / 180;
    return onStage(hub, 80 * Math.sin(angle), -80 * Math.cos(angle));
  });
  await hand.drag(circle);
}

async function mill(hand) {
  const { device } = hand;
  const number = async (selector) => Number((await device.text(selector)).match(/\d+/)[0]);
  const share = await number('.instruction');
  await repeat(device, 'the bread is baked', async () => {
    const bake = await device.findButton('^(Bake|Backen)$');
    await (bake ? device.tap(bake) : grind(hand, share - (await number('.percent'))));
    // The page follows the canvas within a tick.
    await sleep(500);
  });
}

async function digAndStraighten(hand) {
  const { device } = hand;
  // The spot is marked only until the first dig, which a resting palm may already have made.
  const spot = onStage(await device.sprite('plant-backdrop'), 55, 88);
  await repeat(
    device,
    'the hole is dug',
    () => hand.tap(spot),
    () => first(device, 'plant-sapling'),
  );
  const straighten = async () => {
    const sapling = await first(device, 'plant-sapling');
    const lean = 230 * Math.tan((sapling.turn * Math.PI) / 180);
    await hand.drag([1, 0.5, 0].map((share) => onStage(sapling, lean * share, -230)));
  };
  await repeat(device, 'the sapling stands', straighten, () => first(device, 'plant-can'));
}

async function plant(hand) {
  const { device } = hand;
  await digAndStraighten(hand);
  const can = await device.sprite('plant-can');
  await repeat(device, 'the sapling is watered', () => {
    const holds = [can, can, can];
    return hand.stroke(can, () => sleep(170).then(() => holds.shift()));
  });
}

/** Each pier as far on as will hold, and short of any nest. */
export async function setPiers(hand, span = 3) {
  const stage = await hand.device.sprite('bridge-backdrop');
  const nests = (await hand.device.sprites('bridge-nest')).map(
    ({ x }) => Math.round((x - stage.x) / stage.scale / RULER_UNIT) + 6,
  );
  const piers = [];
  for (let mark = span; mark < 12; mark += span) {
    mark -= nests.includes(mark) ? 1 : 0;
    piers.push(mark);
  }
  await setMarks(hand, stage, 'bridge-pier', piers);
}

async function bridge(hand) {
  await setPiers(hand);
  await hand.device.press('^(Build|Bauen)$');
}

async function fish(hand) {
  const { device } = hand;
  const stage = await until(
    'the water is drawn',
    async () => (await first(device, 'fish-backdrop')) ?? first(device, 'snowy-fish-backdrop'),
  );
  const water = onStage(stage, 90, 20);
  await repeat(device, 'the casts are spent', async () => {
    const float = await first(device, 'fish-float');
    const hasDipped = float?.y > onStage(stage, 0, -15).y;
    if (hasDipped || /Tap the water|ins Wasser/.test(await device.text('.instruction'))) {
      await hand.tap(water);
      await sleep(300);
    }
  });
}

async function pickWhatSheWants(device) {
  const sprites = await device.page.evaluate(() => window.littleWorld.sprites());
  const want = sprites[sprites.findIndex(({ name }) => name === 'care-bubble') + 1].name;
  await device.press(
    await device.page.$eval(`.choice:has([href="#${want}"])`, (each) => each.ariaLabel),
  );
  return want;
}

async function care(hand) {
  const { device } = hand;
  const stage = await device.sprite('care-bubble').then(() => device.sprite('care-backdrop'));
  const want = await pickWhatSheWants(device);
  let rubs = 0;
  const targets = {
    'icon-hay': () => onStage(stage, -100, 30),
    'icon-water': () => onStage(stage, -100, 110),
    'icon-pat': () => onStage(stage, ++rubs % 2 ? -105 : -70, -12),
    'icon-shears': () => first(device, 'care-tuft'),
  };
  await repeat(device, 'she is content', () =>
    hand.stroke(onStage(stage, 110, 215), async () => {
      await sleep(80);
      return !(await isFinished(device)) && targets[want]();
    }),
  );
}

/** Follows the arrow for one stroke. It jumps to the next stroke, or goes, when this one is done. */
async function traceStroke(hand) {
  const { device } = hand;
  const start = await first(device, 'trace-start');
  const isDrawing = async () => device.nextFrames().then(() => first(device, 'trace-crayon'));
  if (start) {
    await hand.stroke(start, async () => (await isDrawing()) && first(device, 'trace-start'));
  }
}

async function furnish(hand) {
  const { device } = hand;
  await device.sprite('trace-backdrop');
  await repeat(
    device,
    'all is traced',
    () => traceStroke(hand),
    () => first(device, 'home-shell'),
  );
  const stage = await device.sprite('home-shell');
  await repeat(device, 'it is placed', () => hand.tap(onStage(stage, 38, -20)));
}

/** One pull at work for two: a saw goes outwards, and a rope down. */
export async function pull(hand) {
  const { device } = hand;
  const grip = await first(device, 'pull-grip');
  if (grip) {
    const outwards = Math.sign(grip.x - device.size.width / 2);
    const [x, y] = (await first(device, 'great-log-saw')) ? [outwards * 85, 0] : [0, 110];
    await hand.drag([0, 0.25, 0.5, 0.75, 1].map((share) => onStage(grip, x * share, y * share)));
  }
}

function together(hand) {
  return repeat(hand.device, 'the half is done', () => pull(hand));
}

async function measure(hand) {
  const { device } = hand;
  const stage = await device.sprite('kitchen-backdrop');
  const scoops = [
    [5, 115],
    [2, 0],
    [1, -115],
  ];
  await repeat(device, 'all is measured', async () => {
    let lack = (await device.text('.instruction')).match(/^Fill the jug to (\d+)/)?.[1] ?? 0;
    for (const [size, x] of scoops) {
      for (; lack >= size; lack -= size) {
        await hand.tap(onStage(stage, x, 190));
      }
    }
    await sleep(300);
  });
}

/** Tries the dishes in turn. */
async function pattern(hand) {
  const { device } = hand;
  const stage = await device.sprite('loom-backdrop');
  let tries = 0;
  await repeat(device, 'both rows are complete', async () => {
    await hand.tap(onStage(stage, 115 * ((tries++ % 3) - 1), 195));
    // A wrong motif has to come back first.
    await sleep((await device.text('.instruction')).startsWith('Look') ? 1200 : 0);
  });
}

const GAMES = { fell, saw, mill, plant, bridge, fish, care, furnish, together, measure, pattern };

/** Plays the mini-game that has just been opened, and waits until it has closed. */
export async function play(game, hand) {
  const { page } = hand.device;
  await page.waitForSelector('#minigame');
  await (hand.withPalm ? hand.withPalm(() => GAMES[game](hand)) : GAMES[game](hand));
  await until(`${game} has closed`, async () => !(await page.$('#minigame')), LIMIT_MS);
}
