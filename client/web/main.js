// Starts the wasm client and connects it to the page. No game or screen logic lives in JavaScript.
import { createArt } from './art.js';
import { createBridge } from './bridge.js';
import { listen } from './events.js';
import { paceFrames } from './frames.js';
import { loadGame, repeatEventFromBeforeReload } from './modules.js';
import { Scene } from './scene.js';

/** @typedef {(event: {type: string} & Record<string, unknown>) => void} Dispatch */

/**
 * The service worker fetches every file, which must not hold up the way into a world. So it starts
 * once a place has all its art, or after this long.
 */
const IDLE_AT_THE_DOOR_MS = 10_000;

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  document.body.dataset.screen = 'failure';
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

async function start() {
  const canvas = /** @type {HTMLCanvasElement} */ (element('scene'));
  const scene = new Scene(canvas);
  const msUntilFrame = () => game._app_ms_until_frame(performance.now());
  const render = () => game._app_render(performance.now());
  const planFrame = paceFrames({
    msUntilFrame,
    render,
    onFailure: showFailure,
    paintsElsewhere: scene.hasOwnThread,
  });
  /** @param {object} event */
  const sendAsJson = (event) => {
    const json = JSON.stringify(event);
    const size = game.lengthBytesUTF8(json) + 1;
    const address = game._malloc(size);
    game.stringToUTF8(json, address, size);
    game._app_update(address, performance.now());
    game._free(address);
  };
  /** @type {Dispatch} */
  const dispatch = (event) => {
    if (event.phase === 'move') {
      game._app_move_pointer(Number(event.id), Number(event.x), Number(event.y), performance.now());
    } else {
      sendAsJson(event);
    }
    planFrame();
  };
  const art = createArt(element('art'), scene, (sheet) => {
    dispatch({ type: 'art', sheet });
    prepareForOffline();
  });
  const bridge = createBridge(element('page'), scene, art, dispatch);
  const [game] = await Promise.all([loadGame(bridge), art.loadFirst()]);
  bridge.openChannel();
  listen(canvas, element('page'), scene, dispatch);
  repeatEventFromBeforeReload(dispatch);

  // For bots and bug reports: which sprite is where on the screen, and how many frames were drawn.
  const littleWorld = { sprites: () => scene.spritesOnScreen(), frames: () => scene.frames };
  Object.assign(window, { littleWorld });
  render();
}

/** Only https and localhost have service workers. Without one the game just needs the network. */
async function prepareForOffline() {
  try {
    // Under an address that it knows, a browser may put off looking for a new version.
    await navigator.serviceWorker?.register(`worker.js?${document.documentElement.dataset.client}`);
  } catch {
    // Storage is blocked, or there is no network.
  }
}

if (document.body.dataset.screen === 'loading') {
  start().then(() => setTimeout(prepareForOffline, IDLE_AT_THE_DOOR_MS), showFailure);
}
