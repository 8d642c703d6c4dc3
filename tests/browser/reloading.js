// Going to a place other than the Village for the first time reloads the page.
import { until } from '../support/wait.js';

export function nextLoad({ page }) {
  return new Promise((resolve) => page.once('load', resolve));
}

export async function pressAndReload(device, name) {
  const { x, y } = await until(`there is a button ${name}`, () => device.findButton(name));
  const isLoaded = nextLoad(device);
  await device.page.touchscreen.tap(x, y);
  await isLoaded;
}
