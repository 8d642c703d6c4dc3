// What frames cost in a full village on a tablet's screen, and how many of them there are.
import { Device, TABLET } from '../browser/device.js';
import { grownVillage, withCook } from '../browser/grown_village.js';
import { StagedWorld } from '../browser/staging.js';
import { Server } from '../support/server.js';
import { sleep, until } from '../support/wait.js';
import { median, percentile } from './figures.js';
import { markFrames, traceFrames } from './frame_trace.js';

const SCREEN = { ...TABLET, deviceScaleFactor: 2 };
const SLOWDOWN = 4;
const TARGET_MS = 8;
const MS_PER_SECOND = 1000;
const SAMPLE_MS = 8000;
const REFRESHES_IN_A_SAMPLE = (60 * SAMPLE_MS) / MS_PER_SECOND;
/** A little more than App::lively_for_ms and App::quiet_after_ms. */
const CALM_AFTER_MS = 600;
const QUIET_AFTER_MS = 10_500;
const DRAG = { x: 590, y: 450, radius: 100, lapMs: 3000, stepMs: 16 };

/** Twenty villagers, three players, and every region and project. */
async function fullVillage() {
  return withCook(await grownVillage());
}

async function leaveAlone(device, ms) {
  await device.page.keyboard.press('Shift');
  await sleep(ms);
}

/** Like a touch screen, it does not wait for the page to have answered the last move. */
async function dragInCircles({ page }) {
  const finger = await page.touchscreen.touchStart(DRAG.x + DRAG.radius, DRAG.y);
  const moves = [];
  const start = performance.now();
  for (let ms = 0; ms < SAMPLE_MS; ms = performance.now() - start) {
    const angle = (2 * Math.PI * ms) / DRAG.lapMs;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((share) => share * DRAG.radius);
    moves.push(finger.move(DRAG.x + x, DRAG.y + y));
    await sleep(DRAG.stepMs);
  }
  await Promise.all(moves);
  await finger.end();
}

const watch = () => sleep(SAMPLE_MS);

const PACES = [
  { name: 'while the map is dragged', afterMs: 0, act: dragInCircles },
  { name: 'between touches', afterMs: CALM_AFTER_MS, act: watch },
  { name: 'left alone for 10 s', afterMs: QUIET_AFTER_MS, act: watch },
];

function spread(costs) {
  const [middle, high] = [50, 95].map((percent) => percentile(costs, percent).toFixed(1));
  return `median ${middle} ms, p95 ${high} ms, of ${costs.length} frames`;
}

async function trace(device, { afterMs, act }, slowdown) {
  await device.page.emulateCPUThrottling(slowdown);
  await leaveAlone(device, afterMs);
  const costs = await traceFrames(device.page, () => act(device));
  await device.page.emulateCPUThrottling(null);
  return costs;
}

async function costRows(device) {
  const rows = [];
  // This also lets the compilers warm up.
  const unslowed = await trace(device, PACES[1], null);
  for (const pace of PACES) {
    const { main, drawing } = await trace(device, pace, SLOWDOWN);
    rows.push({
      measure: `Main thread per frame, CPU slowed ${SLOWDOWN}×, ${pace.name}`,
      figure: `${spread(main)}; the game's drawing takes ${median(drawing).toFixed(1)} ms of it`,
      target: `median under ${TARGET_MS} ms`,
      met: median(main) < TARGET_MS,
    });
    // A slide and a new drawing count as two frames, though the screen may show them as one.
    const perRefresh = main.reduce((sum, ms) => sum + ms) / REFRESHES_IN_A_SAMPLE;
    rows.push({
      measure: `All of that for each refresh of a 60 Hz screen, ${pace.name}`,
      figure: `mean ${perRefresh.toFixed(1)} ms`,
    });
  }
  return [
    ...rows,
    { measure: 'Main thread per frame, not slowed', figure: spread(unslowed.main) },
    { measure: "Painter's thread per frame, not slowed, no GPU", figure: spread(unslowed.painter) },
  ];
}

async function framesPerSecond(page) {
  const look = () => page.evaluate(() => [window.littleWorld.frames(), performance.now()]);
  const [framesBefore, start] = await look();
  await watch();
  const [frames, end] = await look();
  return ((frames - framesBefore) * MS_PER_SECOND) / (end - start);
}

async function rateRows(device) {
  const { page } = device;
  const rows = [];
  for (const { name, afterMs } of PACES.filter(({ act }) => act === watch)) {
    await leaveAlone(device, afterMs);
    const rate = await framesPerSecond(page);
    rows.push({ measure: `Frames a second, ${name}`, figure: rate.toFixed(1) });
  }
  await (await device.browser.newPage()).bringToFront();
  await until('the page is hidden', () => page.evaluate(() => document.hidden));
  const hidden = await framesPerSecond(page);
  return [
    ...rows,
    {
      measure: 'Frames a second, hidden',
      figure: hidden.toFixed(1),
      target: 'none',
      met: hidden === 0,
    },
  ];
}

async function stillRow(device) {
  device.motion = 'reduce';
  await device.replaceTab();
  await device.visit();
  await sleep(CALM_AFTER_MS);
  const rate = await framesPerSecond(device.page);
  return { measure: 'Frames a second, front door with reduced motion', figure: rate.toFixed(1) };
}

export async function measure() {
  const server = await Server.start();
  let device;
  try {
    device = await Device.open(server, { size: SCREEN });
    const world = await StagedWorld.from(server, await fullVillage());
    await world.seat(device, 'builder');
    await markFrames(device.page);
    return [...(await costRows(device)), ...(await rateRows(device)), await stillRow(device)];
  } finally {
    await device?.close();
    await server.stop();
  }
}
