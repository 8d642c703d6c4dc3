// What browsers do to tabs: open, hide and freeze them.
import { until } from '../support/wait.js';

/** Presses a button that opens a tab, and goes there. */
export async function pressForNewTab(device, button) {
  const before = await device.browser.pages();
  const { x, y } = await until(`there is a button ${button}`, () => device.findButton(button));
  await device.page.touchscreen.tap(x, y);
  const opened = await until('a tab opens', async () =>
    (await device.browser.pages()).find((page) => !before.includes(page)),
  );
  return switchTo(device, await device.adoptTab(opened));
}

/** Shows that tab, and so hides the others. */
export async function switchTo(device, page) {
  device.page = page;
  await page.bringToFront();
  await device.nextFrames();
  return page;
}

/** Stops a page's scripts without a word to it, and returns the function that lets it go on. */
export async function freeze(page) {
  const session = await page.createCDPSession();
  await session.send('Debugger.enable');
  const paused = new Promise((resolve) => session.once('Debugger.paused', resolve));
  await session.send('Debugger.pause');
  await paused;
  return () => session.detach();
}

/** As `freeze`, but later and at the worst moment: when the page has begun to write to its store. */
export async function freezeAtNextWrite(page) {
  const session = await page.createCDPSession();
  await session.send('Debugger.enable');
  const paused = new Promise((resolve) => session.once('Debugger.paused', resolve));
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...values) {
      IDBDatabase.prototype.transaction = transaction;
      queueMicrotask(() => {
        // eslint-disable-next-line no-debugger -- Stopping here is the point.
        debugger;
      });
      return transaction.apply(this, values);
    };
  });
  return () => paused.then(() => session.detach());
}
