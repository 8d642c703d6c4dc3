// There are two wasm modules. A first visit loads the smaller, which plays only the Village. A
// browser that has gone to another place loads the one that plays them all.
import createVillageGame from 'built:game.mjs';
import villageWasm from 'built:game.wasm';
import everyPlaceStyles from 'built:places.css';
import everyPlaceScript from 'built:places.js';
import everyPlaceWasm from 'built:places.wasm';

import { storage } from './storage.js';

const WANTS_EVERY_PLACE = 'every-place';
const EVENT_TO_REPEAT = 'event-to-repeat';
const PROBE = 'probe';
const AREAS = /** @type {const} */ (['device', 'tab']);

/** @param {string} address */
function resolved(address) {
  return new URL(address, import.meta.url).href;
}

/** @param {import('./storage.js').Area} area */
function canStore(area) {
  const isStored = storage.setItem(area, PROBE, '');
  storage.removeItem(area, PROBE);
  return isStored;
}

/** Where nothing can be stored, the reload that changes modules would lose what is in memory. */
function needsEveryPlace() {
  return AREAS.some((area) => storage.getItem(area, WANTS_EVERY_PLACE) !== null || !canStore(area));
}

/** @param {string} address */
function loadStyles(address) {
  return new Promise((onload, onerror) => {
    const link = document.createElement('link');
    document.head.append(
      Object.assign(link, { rel: 'stylesheet', href: address, onload, onerror }),
    );
  });
}

/** @param {object} bridge */
export async function loadGame(bridge) {
  if (!needsEveryPlace()) {
    return createVillageGame({ bridge, locateFile: () => resolved(villageWasm) });
  }
  /** @type {[{default: typeof createVillageGame}, unknown]} */
  const [{ default: createGame }] = await Promise.all([
    import(resolved(everyPlaceScript)),
    loadStyles(resolved(everyPlaceStyles)),
  ]);
  return createGame({ bridge, locateFile: () => resolved(everyPlaceWasm) });
}

/** @param {string} eventJson */
export function loadEveryPlace(eventJson) {
  AREAS.forEach((area) => storage.setItem(area, WANTS_EVERY_PLACE, 'yes'));
  storage.setItem('tab', EVENT_TO_REPEAT, eventJson);
  location.reload();
}

/** @param {import('./main.js').Dispatch} dispatch */
export function repeatEventFromBeforeReload(dispatch) {
  const eventJson = storage.getItem('tab', EVENT_TO_REPEAT);
  storage.removeItem('tab', EVENT_TO_REPEAT);
  if (eventJson) {
    dispatch(JSON.parse(eventJson));
  }
}
