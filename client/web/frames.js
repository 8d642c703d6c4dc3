// Between frames the page sleeps, for as long as the game says. A hidden page gets no frames at all,
// because browsers give it no animation frames.

const USUAL_WAIT_FOR_SCREEN_MS = 8;

/**
 * @typedef {object} Pace
 * @property {() => number} msUntilFrame
 * @property {() => void} render No more frames come once it has thrown.
 * @property {(error: unknown) => void} onFailure
 * @property {boolean} paintsElsewhere A painter in its own thread keeps in step with the screen by
 *   itself, so a calm frame need not have the page laid out and composed.
 */

/**
 * Returns the function that plans the next frame. It must be called after anything that may have
 * brought that frame forward.
 * @param {Pace} pace
 */
export function paceFrames({ msUntilFrame, render, onFailure, paintsElsewhere }) {
  let isUnderWay = false;
  /** @type {number | undefined} */
  let timer;

  function draw() {
    try {
      render();
      isUnderWay = false;
      plan();
    } catch (error) {
      onFailure(error);
    }
  }

  /** @param {boolean} waitsForScreen */
  function begin(waitsForScreen) {
    clearTimeout(timer);
    timer = undefined;
    isUnderWay = true;
    if (waitsForScreen) {
      requestAnimationFrame(draw);
    } else {
      draw();
    }
  }

  function plan() {
    if (isUnderWay) {
      return;
    }
    const pause = msUntilFrame();
    if (pause === 0) {
      begin(true);
    } else if (paintsElsewhere) {
      timer ??= setTimeout(() => begin(document.hidden), pause);
    } else {
      timer ??= setTimeout(() => begin(true), pause - USUAL_WAIT_FOR_SCREEN_MS);
    }
  }

  return plan;
}
