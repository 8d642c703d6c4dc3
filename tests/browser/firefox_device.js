import puppeteer from 'puppeteer-core';

import { scratchFolder } from '../support/server.js';
import { Device, LAN_HOST, PHONE } from './device.js';
import { findProgram } from './programs.js';

const PREFERENCES = {
  'network.dns.localDomains': LAN_HOST,
  'network.proxy.type': 0,
  // Without a touch screen, Firefox would leave touch events out.
  'dom.w3c_touch_events.enabled': 1,
};

/** Firefox 140 takes the size, but knows no command for the orientation that comes with it. */
function allowOlderFirefox(error) {
  if (!/unknown command emulation\./.test(error.message)) {
    throw error;
  }
}

/** A Firefox of its own, driven over WebDriver BiDi, with its own profile and a touch screen. */
export class FirefoxDevice extends Device {
  static async open(server, { size = PHONE } = {}) {
    const device = new FirefoxDevice();
    device.origin = `http://${LAN_HOST}:${server.port}`;
    device.size = size;
    device.viewport = { ...size, hasTouch: true };
    device.browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath: findProgram('firefox-esr', 'FIREFOX'),
      userDataDir: scratchFolder(),
      // As root, Firefox refuses a home that belongs to somebody else.
      env: { ...process.env, HOME: scratchFolder() },
      extraPrefsFirefox: PREFERENCES,
      // Firefox takes long to fill a new profile on a busy machine.
      timeout: 120_000,
    });
    await device.openTab();
    return device;
  }

  /** Puppeteer cannot emulate media features in Firefox. */
  async openTab() {
    this.page = await this.browser.newPage();
    await this.page.setViewport({ ...this.viewport, ...this.size }).catch(allowOlderFirefox);
    this.noteProblems();
    return this.page;
  }
}
