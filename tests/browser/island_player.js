// Finds its way about the Island's screen.
import { wordsOf } from '../support/data.js';
import { until } from '../support/wait.js';

const say = wordsOf('island', 'en');

/** Keeps a finger on a button until its details have opened. */
export async function hold(device, name) {
  const { x, y } = await until(`there is a button ${name}`, () => device.findButton(name));
  const finger = await device.page.touchscreen.touchStart(x, y);
  await until('the details are open', () => device.text('.sheet'));
  await finger.end();
}

/** The buttons that lead to an action from the Explore tab, and back there. */
function tapsFor(action) {
  const named = (key) => `^${say(key)}`;
  switch (action.type) {
    case 'path.walk':
      return [`^Walk to the ${action.to === 'camp' ? '(camp|clearing)' : action.to}`];
    case 'item.give':
      return ['^Bag', `${named(`name.${action.item}`)}:`, `^Give ${action.count} `, '^Explore'];
    case 'building.step':
      return [`^(Build on: )?${say(`name.${action.id}`)}`];
    case 'fire.light':
      return [named(`do.light.${action.way}`)];
    case 'body.sleep':
      return ['^Sleep\\d'];
    case 'fight.move':
      return [named(`do.${action.move}`)];
    case 'fight.join':
      return [named('do.join')];
    case 'body.rest':
      return [named('do.rest')];
    default:
      return [named(`do.${action.id}`)];
  }
}

/** Does an action by touch, once the screen shows that the castaway is free to. */
export async function tapOut(device, action) {
  const isFree = () => device.page.evaluate(() => !document.querySelector('.company.awaited'));
  if (action.type !== 'fight.join') {
    await until('the castaway is free', isFree);
  }
  const taps = tapsFor(action);
  if (action.type === 'building.step' && !(await device.text('.panel')).includes('Build on')) {
    await device.press('^Build here');
  }
  for (const name of taps) {
    await device.press(name);
  }
}
