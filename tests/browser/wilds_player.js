// Finds its way about the Wilds' screen.
import { sleep, until } from '../support/wait.js';

/** Taps what the guide has ringed, or else what its hand points at. */
export async function followHint(device) {
  const STEADY_TAP_MS = 850;
  const ringed = () =>
    device.page.evaluate(() => {
      const element = [...document.querySelectorAll('[data-hinted]')].find(
        (each) => !each.closest('[inert]'),
      );
      element?.scrollIntoView({ block: 'nearest' });
      const box = element?.getBoundingClientRect();
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
  await sleep(STEADY_TAP_MS);
  const spot = await until(
    'the guide points at something',
    async () => (await ringed()) ?? (await device.sprites('ghost-hand'))[0],
  );
  await device.tap(spot);
}

/** Moves a finger from point to point. */
export async function trace(device, [first, ...rest]) {
  const finger = await device.page.touchscreen.touchStart(first.x, first.y);
  for (const { x, y } of rest) {
    await finger.move(x, y);
  }
  await device.nextFrames();
  await finger.end();
}

export async function stir(device, turns) {
  const STEPS_PER_TURN = 12;
  const { x, y } = await device.sprite('wilds-cauldron');
  const radius = device.size.width / 8;
  const angles = Array.from(
    { length: turns * STEPS_PER_TURN + 1 },
    (_, step) => (step / STEPS_PER_TURN) * 2 * Math.PI,
  );
  await trace(
    device,
    angles.map((angle) => ({ x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) })),
  );
}
