// The functions that client/platform/web_browser.cpp calls.
import { createFiles, hexOf } from './files.js';
import { loadEveryPlace } from './modules.js';
import { createNetwork } from './network.js';
import { copyText, showPage } from './page.js';
import { EMPTY } from './painting/display-list.js';
import { speak } from './speech.js';
import { storage } from './storage.js';
import { createTabs } from './tabs.js';

const ID_BYTES = 16;
const MS_PER_MINUTE = 60_000;

function randomId() {
  // Unlike randomUUID, this also exists on plain http.
  return hexOf(crypto.getRandomValues(new Uint8Array(ID_BYTES)));
}

/**
 * @param {string} fragment
 * @param {'add' | 'replace'} mode
 */
function setFragment(fragment, mode) {
  const address = new URL(location.href);
  address.hash = fragment;
  if (mode === 'add') {
    history.pushState(null, '', address);
  } else {
    history.replaceState(null, '', address);
  }
}

/**
 * @param {HTMLElement} root
 * @param {import('./scene.js').Scene} scene
 * @param {ReturnType<typeof import('./art.js').createArt>} art
 * @param {import('./main.js').Dispatch} dispatch
 */
export function createBridge(root, scene, art, dispatch) {
  let drawing = EMPTY;
  return {
    ...storage,
    ...createNetwork(dispatch),
    ...createTabs(dispatch),
    ...createFiles(dispatch),
    loadArt: art.loadLater,
    loadEveryPlace,
    randomId,
    setFragment,
    copyText,
    speak,
    // With an opener, the new tab would start with a copy of this one's seat.
    /** @param {string} fragment */
    openTab: (fragment) => void window.open(`#${fragment}`, '_blank', 'noopener'),
    minuteNow: () => Math.floor(Date.now() / MS_PER_MINUTE),
    clientVersion: () => document.documentElement.dataset.client ?? '',
    languages: () => navigator.languages,
    pageAddress: () => location.origin + location.pathname,
    reload: () => location.reload(),
    /** @param {string} json */
    showPage(json) {
      const page = JSON.parse(json);
      art.provideFor(page.html);
      showPage(root, page);
    },
    /** @param {string} name */
    nameSprite: (name) => scene.nameSprite(name),
    /** @param {Float32Array} numbers */
    takeDrawing(numbers) {
      drawing = numbers;
    },
    /**
     * @param {string} name
     * @param {string} boxJson
     */
    keepAsSprite: (name, boxJson) => scene.keepAsSprite(name, JSON.parse(boxJson), drawing),
    paint: () => scene.paint(drawing),
    /**
     * @param {number} x
     * @param {number} y
     */
    slide: (x, y) => scene.slide([x, y]),
  };
}
