// Tells the game which element with `data-details` the player wants to know more about: the one under
// the mouse, the one with the keyboard's focus, or one that a finger rests on.

const LONG_PRESS_MS = 500;

/** @param {EventTarget | null} target */
export function subjectAt(target) {
  const element = target instanceof Element ? target.closest('[data-details]') : null;
  return element?.getAttribute('data-details') ?? '';
}

/**
 * @param {HTMLElement} root
 * @param {import('./main.js').Dispatch} dispatch
 * @returns {() => boolean} Whether the latest touch was a long press, and so is no tap.
 */
export function listenForLooks(root, dispatch) {
  let shown = '';
  let wasHeld = false;
  /** @type {number | undefined} */
  let timer;

  /** @param {string} subject */
  function show(subject) {
    if (subject !== shown) {
      shown = subject;
      dispatch({ type: 'look', subject, is_held: false });
    }
  }

  /** @param {string} subject */
  function hold(subject) {
    wasHeld = true;
    dispatch({ type: 'look', subject, is_held: true });
  }

  window.addEventListener('pointerover', ({ pointerType, target }) => {
    show(pointerType === 'mouse' ? subjectAt(target) : '');
  });
  root.addEventListener('focusin', ({ target }) => {
    if (target instanceof Element && target.matches(':focus-visible')) {
      show(subjectAt(target));
    }
  });
  root.addEventListener('pointerdown', ({ pointerType, target }) => {
    const subject = subjectAt(target);
    wasHeld = false;
    if (subject && pointerType !== 'mouse') {
      timer = setTimeout(hold, LONG_PRESS_MS, subject);
    }
  });
  root.addEventListener('keydown', () => (wasHeld = false));
  // Scrolling cancels the pointer.
  for (const type of ['pointerup', 'pointercancel']) {
    window.addEventListener(type, () => clearTimeout(timer));
  }
  return () => wasHeld;
}
