// Turns the browser's events into the Events of client/app/browser.hpp.
import { listenForLooks } from './details.js';
import { watchForDoubleTaps } from './double-taps.js';
import { listenForVoices } from './speech.js';

/** @typedef {import('./main.js').Dispatch} Dispatch */
/** @typedef {ReturnType<typeof watchForDoubleTaps>} IsStray */

const TIMER_MS = 100;
const PIXELS_PER_WHEEL_LINE = 32;
// A trackpad's pinch arrives as small wheel steps with the control key.
const PINCH_WHEEL_GAIN = 5;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Dispatch} dispatch
 * @param {IsStray} isStray
 */
function listenToCanvas(canvas, dispatch, isStray) {
  for (const phase of /** @type {const} */ (['down', 'move', 'up', 'cancel'])) {
    canvas.addEventListener(`pointer${phase}`, (event) => {
      const isHovering = phase === 'move' && event.buttons === 0;
      if (isHovering || event.button > 0 || (phase === 'down' && isStray(event))) {
        return;
      }
      if (phase === 'down') {
        canvas.setPointerCapture(event.pointerId);
      }
      // Safari's ids do not fit 32 bits.
      const id = event.pointerId | 0;
      dispatch({ type: 'pointer', phase, id, x: event.clientX, y: event.clientY });
    });
  }
  canvas.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
      const delta = event.deltaY * unit * (event.ctrlKey ? PINCH_WHEEL_GAIN : 1);
      dispatch({ type: 'wheel', x: event.clientX, y: event.clientY, delta });
    },
    { passive: false },
  );
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
  // The browser must make no gestures of its own from these touches. Its click after a tap would
  // press the card that the tap has opened, and its fling after a flick would swallow the next tap.
  // Chromium does not wait for a listener on the canvas itself.
  /** @param {TouchEvent} event */
  const keepFromBrowser = (event) => {
    if (event.target === canvas && event.cancelable) {
      event.preventDefault();
    }
  };
  document.addEventListener('touchstart', keepFromBrowser, { passive: false });
  document.addEventListener('touchend', keepFromBrowser);
}

/** @param {Dispatch} dispatch */
function listenToKeys(dispatch) {
  for (const type of /** @type {const} */ (['keydown', 'keyup'])) {
    window.addEventListener(type, (event) => {
      const isTyping = event.target instanceof HTMLInputElement && event.key !== 'Escape';
      const isPressing =
        event.target instanceof HTMLButtonElement && [' ', 'Enter'].includes(event.key);
      if (!isTyping && !isPressing && !event.ctrlKey && !event.metaKey && !event.altKey) {
        dispatch({ type: 'key', name: event.key ?? '', is_down: type === 'keydown' });
      }
    });
  }
}

/**
 * The sentence that was tapped, or the words of the button or picture.
 * @param {EventTarget | null} target
 */
function wordsAt(target) {
  const tapped = target instanceof Element ? target : null;
  const holder =
    tapped?.closest('button') ?? tapped?.closest('p, h1, h2, [role=img], .pill, .blocked, .hint');
  const written = holder?.querySelector('.label, p')?.textContent;
  const words = written || holder?.getAttribute('aria-label') || holder?.textContent;
  // A sentence may end in a picture, as "Loves" does.
  const ending = holder?.matches('p:has(+ .chip)') && holder.nextElementSibling?.ariaLabel;
  return ending ? `${words} ${ending}` : words;
}

/**
 * @param {HTMLElement} root
 * @param {Dispatch} dispatch
 * @param {IsStray} isStray
 */
function listenToPage(root, dispatch, isStray) {
  /** @param {Event} event */
  const press = (event) => {
    if (isStray(event)) {
      return;
    }
    const text = wordsAt(event.target);
    if (text) {
      dispatch({ type: 'words', text });
    }
    const target = event.target instanceof Element && event.target.closest('[data-on]:not(form)');
    if (target) {
      dispatch({ type: 'pressed', handler: Number(target.getAttribute('data-on')), text: '' });
    }
  };
  root.addEventListener('click', press);
  // While a palm rests on the screen, browsers send no click for a tap.
  root.addEventListener('touchend', (event) => {
    const { clientX, clientY, target } = event.changedTouches[0];
    const button = target instanceof Element && target.closest('button');
    const isTap = button && button.contains(document.elementFromPoint(clientX, clientY));
    if (isTap && event.touches.length > 0) {
      if (event.cancelable) {
        event.preventDefault();
      }
      press(event);
    }
  });
  root.addEventListener('submit', (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const text = form.querySelector('input')?.value ?? '';
    dispatch({ type: 'pressed', handler: Number(form.dataset.on), text });
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import('./scene.js').Scene} scene
 * @param {Dispatch} dispatch
 */
function listenToWindow(canvas, scene, dispatch) {
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const reportViewport = () => {
    const width = Math.max(1, canvas.clientWidth);
    const height = Math.max(1, canvas.clientHeight);
    scene.resize({ width, height });
    dispatch({ type: 'viewport', width, height, reduced_motion: reducedMotion.matches });
  };
  const reportShown = () => dispatch({ type: 'shown', visible: !document.hidden });
  const reportAddress = () => dispatch({ type: 'navigated', fragment: location.hash.slice(1) });

  new ResizeObserver(reportViewport).observe(canvas);
  reducedMotion.addEventListener('change', reportViewport);
  // A window that moves to a sharper screen keeps its size.
  matchMedia('(min-resolution: 2dppx)').addEventListener('change', reportViewport);
  document.addEventListener('visibilitychange', () => {
    // iOS may blank canvases while a page is in the background.
    scene.forgetCache();
    reportShown();
  });
  window.addEventListener('pageshow', reportShown);
  window.addEventListener('online', reportShown);
  window.addEventListener('pagehide', () => dispatch({ type: 'shown', visible: false }));
  window.addEventListener('hashchange', reportAddress);
  setInterval(() => dispatch({ type: 'timer' }), TIMER_MS);

  reportViewport();
  reportShown();
  reportAddress();
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLElement} root
 * @param {import('./scene.js').Scene} scene
 * @param {Dispatch} dispatch
 */
export function listen(canvas, root, scene, dispatch) {
  const isStray = watchForDoubleTaps(root);
  listenToCanvas(canvas, dispatch, isStray);
  listenToKeys(dispatch);
  const wasHeld = listenForLooks(root, dispatch);
  listenToPage(root, dispatch, (event) => isStray(event) || wasHeld());
  listenForVoices(dispatch);
  listenToWindow(canvas, scene, dispatch);
}
