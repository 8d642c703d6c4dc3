import { sleep } from '../support/wait.js';

/** A sure hand. Mini-games are played through a hand, so that a clumsy one can take its place. */
export class Hand {
  constructor(device) {
    this.device = device;
  }

  aim({ x, y }) {
    return { x, y };
  }

  async react() {}

  async tap(point) {
    await this.react();
    await this.device.tapAtOnce(this.aim(point));
  }

  /** Keeps the finger down and moves it to each point that `next` gives, until it gives none. */
  async stroke(start, next) {
    await this.react();
    const { touchscreen } = this.device.page;
    const down = this.aim(start);
    let finger = await touchscreen.touchStart(down.x, down.y);
    for (let step = 1, last = start, point; (point = await next()); step++, last = point) {
      if (this.slipsAt(step)) {
        await finger.end();
        const again = this.aim(last);
        finger = await touchscreen.touchStart(again.x, again.y);
      }
      const { x, y } = this.aim(point);
      await finger.move(x, y);
    }
    await finger.end();
    await this.device.nextFrames();
  }

  drag([start, ...points]) {
    return this.stroke(start, () => points.shift());
  }

  slipsAt() {
    return false;
  }
}

/** 20 px of wobble, 700 ms reactions, a finger that lifts in mid-stroke, and a resting palm. */
export class ClumsyHand extends Hand {
  #wobbles = 0;

  aim({ x, y }) {
    const goldenAngle = 2.4;
    const angle = goldenAngle * ++this.#wobbles;
    const reach = 20 * Math.sqrt((this.#wobbles % 5) / 4);
    return { x: x + reach * Math.cos(angle), y: y + reach * Math.sin(angle) };
  }

  react() {
    return sleep(700);
  }

  slipsAt(step) {
    return step % 9 === 4;
  }

  /** The palm rests at the edge of the scene for the whole game, buttons included. */
  async withPalm(play) {
    const { width, height } = this.device.size;
    const palm = await this.device.page.touchscreen.touchStart(width - 25, height * 0.74);
    await play().finally(() => palm.end());
  }
}
