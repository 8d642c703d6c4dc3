import { until } from '../support/wait.js';
import { Device, TABLET } from './device.js';
import { WebKitSession } from './webkit_session.js';

const DOWN = { type: 'pointerDown', button: 0 };
const UP = { type: 'pointerUp', button: 0 };

function moveTo(x, y) {
  return { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 };
}

/** Stands in for Puppeteer's touch screen, since WebKitGTK's driver sends a touch as a mouse. */
class Mouse {
  #session;

  constructor(session) {
    this.#session = session;
  }

  tap(x, y) {
    return this.#perform(moveTo(x, y), DOWN, UP);
  }

  async touchStart(x, y) {
    await this.#perform(moveTo(x, y), DOWN);
    return {
      move: (toX, toY) => this.#perform(moveTo(toX, toY)),
      end: () => this.#perform(UP),
    };
  }

  #perform(...actions) {
    const mouse = { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions };
    return this.#session.send('actions', { actions: [mouse] });
  }
}

/** As much of Puppeteer's Page as it takes to open a mini-game and play it. */
class WebKitPage {
  #session;

  constructor(session) {
    this.#session = session;
    this.touchscreen = new Mouse(session);
  }

  goto(url) {
    return this.#session.send('url', { url });
  }

  evaluate(pageFunction, ...args) {
    return this.#run(`(${pageFunction})(...arguments)`, args);
  }

  /** Only whether it is there: the driver fails if an element leaves while it makes a handle. */
  $(selector) {
    return this.#run('document.querySelector(arguments[0]) !== null', [selector]);
  }

  $eval(selector, pageFunction) {
    return this.#run(`(${pageFunction})(document.querySelector(arguments[0]))`, [selector]);
  }

  $$eval(selector, pageFunction) {
    return this.#run(`(${pageFunction})([...document.querySelectorAll(arguments[0])])`, [selector]);
  }

  waitForSelector(selector) {
    return until(`${selector} is there`, () => this.$(selector));
  }

  #run(expression, args) {
    return this.#session.send('execute/sync', { script: `return ${expression};`, args });
  }
}

/** Runs in the page, because the driver reports neither errors nor the console. */
function keepProblemsInPage() {
  window.problems = [];
  const note = (problem) => window.problems.push(String(problem));
  console.error = note;
  addEventListener('error', (event) => note(event.message));
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note(event.violatedDirective));
}

/** A WebKitGTK of its own, with one tab and a mouse. Its window cannot be as narrow as a phone. */
export class WebKitDevice extends Device {
  static async open(server, { size = TABLET } = {}) {
    const device = new WebKitDevice();
    device.origin = server.url;
    device.browser = await WebKitSession.start();
    device.page = new WebKitPage(device.browser);
    try {
      await device.resize(size);
    } catch (error) {
      await device.browser.close();
      throw error;
    }
    return device;
  }

  /** A blank page comes between two visits, or a new fragment alone would load nothing. */
  async replaceTab() {
    await this.#collectProblems();
    await this.page.goto('about:blank');
  }

  async resize(size) {
    this.size = size;
    const toolbar = await this.page.evaluate(() => outerHeight - innerHeight);
    await this.browser.send('window/rect', { width: size.width, height: size.height + toolbar });
    await until(`the page is ${size.width} by ${size.height}`, async () => {
      const [width, height] = await this.page.evaluate(() => [innerWidth, innerHeight]);
      return width === size.width && height === size.height;
    });
  }

  close() {
    return this.#collectProblems().finally(() => super.close());
  }

  /** An error before the listeners are there shows as the failure screen. */
  async visit(path = '/') {
    await this.page.goto(this.origin + path);
    await this.page.evaluate(keepProblemsInPage);
    await until('the game has loaded', async () => (await this.data()).screen !== 'loading');
  }

  async #collectProblems() {
    this.problems.push(...(await this.page.evaluate(() => window.problems?.splice(0) ?? [])));
  }
}
