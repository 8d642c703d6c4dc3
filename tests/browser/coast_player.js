// Plays the Coast as a child would: by tapping the guide's sign, and then whatever shines.
import { sleep, until } from '../support/wait.js';

const LONGEST_ERRAND_MS = 480_000;
const LOOKING_MS = 350;
/** The training takes a pair about 18 minutes, which are mostly walking and gathering. */
const HASTE = 10;

/** Runs in the page. Nothing while the player is at work. */
function whatToTap() {
  // A notice takes the place of the guide's sign until it is tapped.
  const target =
    document.querySelector('#card .hinted') ?? document.querySelector('#guide, .top-middle .sign');
  if (!target || document.querySelector('.floating-word button.note')) {
    return null;
  }
  target.scrollIntoView({ block: 'nearest' });
  const box = target.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function followGuideUntil(device, what, isDone) {
  const lookAndTap = async () => {
    await sleep(LOOKING_MS);
    if (await isDone()) {
      return true;
    }
    const target = await device.page.evaluate(whatToTap);
    return target && device.tap(target);
  };
  return until(what, lookAndTap, LONGEST_ERRAND_MS);
}

/** Runs in the page. The game takes all its time from this clock. */
function setClockSpeed(speed) {
  const realNow = () => Performance.prototype.now.call(performance);
  const [shownAtChange, realAtChange] = [performance.now(), realNow()];
  performance.now = () => shownAtChange + speed * (realNow() - realAtChange);
}

/** The network's deadlines shrink too, so a busy machine may cut the device off for a moment. */
export async function hurryUntil(device, what, isDone) {
  await device.page.evaluate(setClockSpeed, HASTE);
  await followGuideUntil(device, what, isDone);
  await device.page.evaluate(setClockSpeed, 1);
}

/** Opens the card of the nearest thing with that name, and walks there. */
export async function visit(device, name) {
  await device.page.keyboard.press('Escape');
  await device.press('^(Things around you|In deiner Nähe)$');
  await device.press(`^${name}$`);
}
