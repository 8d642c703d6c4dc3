import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import puppeteer from 'puppeteer-core';

import { scratchFolder } from '../support/server.js';
import { sleep, until } from '../support/wait.js';
import { findProgram } from './programs.js';

export const PHONE = { width: 390, height: 844 };
export const TABLET = { width: 1180, height: 820 };
/** At which the screens of the Coast, the Wilds and the Island must fit. */
export const SIZES = [
  { width: 360, height: 640 },
  PHONE,
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  TABLET,
];

// A little more than the page allows for one.
const DOUBLE_TAP = { ms: 420, pixels: 30 };
/** After a tap on one of a board's actions, another action on that spot takes this long to be meant. */
const STEADY_TAP_MS = 820;
/** A page that is left alone still draws once in this time. */
const SLOWEST_FRAME_MS = 100;

// Any name but localhost makes a non-secure origin, as a family's Wi-Fi address does.
export const LAN_HOST = 'lan.test';

/** Blocking cookies in Chromium's settings blocks every kind of storage. */
function newProfile({ blocksStorage = false }) {
  const BLOCK = 2;
  const folder = scratchFolder();
  if (blocksStorage) {
    const settings = { profile: { default_content_setting_values: { cookies: BLOCK } } };
    mkdirSync(join(folder, 'Default'));
    writeFileSync(join(folder, 'Default/Preferences'), JSON.stringify(settings));
  }
  return folder;
}

function isNear(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y) < DOUBLE_TAP.pixels;
}

/** A Chromium of its own, with its own profile and a touch screen. */
export class Device {
  /** Errors and violations of the content security policy. */
  problems = [];
  #lastTap = null;
  #lastPress = null;

  /** `server` may also be a Site. On `localhost` the page is in a secure context. */
  static async open(server, options = {}) {
    const { size = PHONE, language = 'en', motion = 'no-preference', host = LAN_HOST } = options;
    const device = new Device();
    device.motion = motion;
    device.origin = `http://${host}:${server.port}${server.base ?? ''}`;
    device.size = size;
    device.viewport = { ...size, hasTouch: true };
    device.browser = await puppeteer.launch({
      executablePath: findProgram('chromium', 'CHROMIUM'),
      userDataDir: newProfile(options),
      args: [
        `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND`,
        `--accept-lang=${language}`,
        '--no-proxy-server',
        '--disable-gpu',
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
    });
    await device.openTab();
    return device;
  }

  async openTab() {
    return this.adoptTab(await this.browser.newPage());
  }

  async adoptTab(page) {
    this.page = page;
    await this.page.setViewport({ ...this.viewport, ...this.size });
    await this.page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: this.motion }]);
    this.noteProblems();
    return this.page;
  }

  noteProblems() {
    this.page.on('pageerror', (error) => this.problems.push(error.message));
    this.page.on('console', (message) => {
      const isNetworkNoise = /WebSocket connection|Failed to load resource/.test(message.text());
      if (message.type() === 'error' && !isNetworkNoise) {
        this.problems.push(message.text());
      }
    });
  }

  /** In place of navigating: after that, a tab that has had two fingers on it gets no more touches. */
  async replaceTab() {
    const old = this.page;
    await this.openTab();
    await old.close();
  }

  async resize(size) {
    this.size = size;
    await this.page.setViewport({ ...this.viewport, ...size });
    await this.nextFrames();
  }

  close() {
    return this.browser.close();
  }

  async visit(path = '/') {
    await this.page.goto(this.origin + path);
    await until('the game has loaded', async () => (await this.data()).screen !== 'loading');
  }

  data() {
    return this.page.evaluate(() => ({ ...document.body.dataset }));
  }

  reaches(state) {
    return until(`the page shows ${JSON.stringify(state)}`, async () => {
      const data = await this.data();
      return Object.entries(state).every(([name, value]) => data[name] === value);
    });
  }

  text(selector = '#page') {
    return this.page.evaluate(
      (query) => document.querySelector(query)?.textContent ?? '',
      selector,
    );
  }

  sees(text, limitMs) {
    return until(`"${text}" is shown`, async () => (await this.text()).includes(text), limitMs);
  }

  /** The middle of the first button whose words or name match, scrolled into view. */
  findButton(name) {
    return this.page.evaluate((source) => {
      const pattern = new RegExp(source);
      const button = [...document.querySelectorAll('button')].find(
        (each) => !each.closest('[inert]') && pattern.test(each.ariaLabel ?? each.textContent),
      );
      const willMove =
        document.querySelector('.worlds[aria-busy=true]') ||
        document.getAnimations().some((each) => each instanceof CSSAnimation);
      if (!button || willMove) {
        return null;
      }
      button.scrollIntoView({ block: 'nearest' });
      const box = button.getBoundingClientRect();
      const isAction = button.hasAttribute('data-details');
      return { x: box.x + box.width / 2, y: box.y + box.height / 2, isAction };
    }, new RegExp(name).source);
  }

  async press(name) {
    const spot = await until(`there is a button ${name}`, () => this.findButton(name));
    const last = this.#lastPress;
    if (last?.isAction && last.name !== String(name) && isNear(spot, last)) {
      await sleep(Math.max(0, this.#lastTap.time + STEADY_TAP_MS - Date.now()));
    }
    await this.tap(spot);
    this.#lastPress = { ...spot, name: String(name) };
  }

  /** The door's links lie below its list of worlds, which pushes them down when it comes. */
  async followLink(address) {
    await this.page.waitForSelector('.worlds[aria-busy=false]');
    await this.page.evaluate(() => document.fonts.ready.then(() => {}));
    const link = this.page.locator(`a[href="${address}"]`);
    await Promise.all([this.page.waitForNavigation(), link.click()]);
  }

  /** On purpose, and so never quickly enough to be the second half of a double tap. */
  async tap({ x, y }) {
    const last = this.#lastTap;
    if (last && isNear({ x, y }, last)) {
      await sleep(Math.max(0, last.time + DOUBLE_TAP.ms - Date.now()));
    }
    await this.tapAtOnce({ x, y });
  }

  async tapAtOnce({ x, y }) {
    await this.page.touchscreen.tap(x, y);
    this.#lastTap = { x, y, time: Date.now() };
    await this.nextFrames();
  }

  /** With two fingers, because one that lands on the field or a sheep would set to work. */
  async pan({ x, y }, by) {
    const starts = [
      { x: x - 110, y },
      { x: x + 110, y },
    ];
    const fingers = [];
    for (const start of starts) {
      fingers.push(await this.page.touchscreen.touchStart(start.x, start.y));
    }
    // In small steps, because each finger moves in turn and so pinches a little.
    for (let step = 1; step <= 8; step++) {
      const share = step / 8;
      for (const [index, finger] of fingers.entries()) {
        await finger.move(starts[index].x + by.x * share, y + by.y * share);
      }
    }
    for (const finger of fingers) {
      await finger.end();
    }
    await this.nextFrames();
  }

  nextFrames() {
    return this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** The sprites of one frame, and where they are drawn in screen pixels. */
  drawn() {
    return this.page.evaluate(() => window.littleWorld.sprites());
  }

  async sprites(name) {
    return (await this.drawn()).filter((sprite) => sprite.name === name);
  }

  /** For a tap to aim at: a gliding camera would carry them away from under the finger. */
  spritesAtRest(name) {
    const places = (sprites) => JSON.stringify(sprites.map(({ x, y }) => [x, y]));
    return until(`${name} stands still`, async () => {
      const before = await this.sprites(name);
      await sleep(SLOWEST_FRAME_MS);
      await this.nextFrames();
      const after = await this.sprites(name);
      return after.length > 0 && places(after) === places(before) && after;
    });
  }

  sprite(name) {
    return until(`${name} is drawn`, async () => (await this.sprites(name))[0]);
  }
}
