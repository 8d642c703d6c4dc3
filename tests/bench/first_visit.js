// How many bytes a browser with an empty cache gets from the server, from the front door until a
// new village has answered a tap. What it asks for once the village is on screen is held back until
// then, which shows that play does not need it, and is counted as coming later.
import { extname } from 'node:path';

import { Device, LAN_HOST, TABLET } from '../browser/device.js';
import { followGuide } from '../browser/player.js';
import { Server } from '../support/server.js';
import { sleep } from '../support/wait.js';
import { KB } from './figures.js';
import { Meter } from './meter.js';

const TARGET_KB = 400;
const QUIET_MS = 3000;
const KINDS = {
  wasm: ['.wasm'],
  art: ['.svg', '.png'],
  fonts: ['.woff2'],
  'scripts and styles': ['.js', '.css'],
};

function kilobytes(bytes) {
  return `${(bytes / KB).toFixed(1)} KB`;
}

/** Such as "wasm 250.0 KB, fonts 38.7 KB, the rest 9.1 KB". */
function breakdown({ bytes, answers }) {
  const parts = Object.entries(KINDS).map(([kind, extensions]) => [
    kind,
    answers
      .filter(({ path }) => extensions.includes(extname(path.split('?')[0])))
      .reduce((sum, answer) => sum + answer.bytes, 0),
  ]);
  const rest = parts.reduce((left, [, size]) => left - size, bytes);
  return [...parts, ['headers and the rest', rest]]
    .filter(([, size]) => size > 0)
    .map(([kind, size]) => `${kind} ${kilobytes(size)}`)
    .join(', ');
}

async function playUntilFirstTap(device, meter) {
  await device.visit();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  // The page tells of its screen up to a tick late, so what it asks for while opening is held too.
  meter.gate = async () => ['opening', 'play'].includes((await device.data()).screen) && released;
  await device.press('Start a world');
  await device.press('^Builder');
  await device.reaches({ screen: 'play', sync: 'host' });
  await followGuide(device);
  const first = { bytes: meter.bytesSent, answers: meter.answers.splice(0) };
  meter.gate = async () => {};
  release();
  return first;
}

async function waitForLastFile(device, meter) {
  await device.page.evaluate(() => navigator.serviceWorker?.ready.then(() => {}));
  let known;
  do {
    known = meter.answers.length;
    await sleep(QUIET_MS);
  } while (meter.answers.length > known);
}

async function visit(server, host) {
  const meter = await Meter.start(server);
  let device;
  try {
    device = await Device.open(meter, { size: TABLET, host });
    const first = await playUntilFirstTap(device, meter);
    await waitForLastFile(device, meter);
    return { first, later: { bytes: meter.bytesSent - first.bytes, answers: meter.answers } };
  } finally {
    await device?.close();
    meter.stop();
  }
}

export async function measure() {
  const server = await Server.start();
  try {
    // Browsers take brotli, and run service workers, only on https and localhost.
    const { first, later } = await visit(server, 'localhost');
    const plain = await visit(server, LAN_HOST);
    return [
      {
        measure: 'First visit to a playable village, brotli',
        figure: kilobytes(first.bytes),
        target: `at most ${TARGET_KB} KB`,
        met: first.bytes <= TARGET_KB * KB,
      },
      { measure: 'What the first visit holds', figure: breakdown(first) },
      {
        measure: 'Fetched once the village is playable',
        figure: `${kilobytes(later.bytes)}: ${breakdown(later)}`,
      },
      {
        measure: 'First visit over plain http, gzip',
        figure: `${kilobytes(plain.first.bytes)}, and ${kilobytes(plain.later.bytes)} later`,
      },
    ];
  } finally {
    await server.stop();
  }
}
