import { createHash } from 'node:crypto';

import { ROLES } from '../support/sim.js';

const MOST_TICKS_PER_TURN = 80;
const MOST_MINUTES_AWAY = 300;
/** Exceptions, big numbers and text beyond ASCII are where the two builds might differ. */
const BAD_LINES = [
  'Grüße 🦦',
  '{"ticks": 1e999}',
  '{"ticks": 4294967297}',
  '{"as": "keeper", "do": {"type": "bäume.fällen"}}',
];

/** Plays both roles of a Sim at random. All it knows of the rules is what `offers` tells it. */
export class Bot {
  /** The types of action that it was ever allowed, and that it did. */
  allowedTypes = new Set();
  doneTypes = new Set();
  #sim;
  #seed;
  #draws = 0;

  constructor(sim, seed) {
    this.#sim = sim;
    this.#seed = seed;
  }

  /** The limit on turns only ends a game whose clock has got stuck. */
  async playUntil(lastTick) {
    for (let turn = 0, tick = 0; tick < lastTick && turn < lastTick; turn++) {
      await this.#act(this.#pick(ROLES));
      await this.#perhapsInterrupt();
      ({ tick } = await this.#sim.ask({ ticks: this.#below(MOST_TICKS_PER_TURN) }));
    }
  }

  async #act(role) {
    const offers = await this.#sim.offers(role);
    const allowed = offers.filter((offer) => offer.allowed);
    const refused = offers.filter((offer) => !offer.allowed);
    allowed.forEach((offer) => this.allowedTypes.add(offer.action.type));

    const candidates = this.#oneIn(8) ? refused : allowed;
    if (candidates.length === 0) {
      return;
    }
    const action = this.#pickAction(candidates.map((offer) => offer.action));
    const { ok } = await this.#sim.ask({ as: role, do: action });
    if (ok) {
      this.doneTypes.add(action.type);
    }
  }

  /** By type first, and new types before others, or the many trees would crowd out the rest. */
  #pickAction(actions) {
    const types = [...new Set(actions.map((action) => action.type))];
    const newTypes = types.filter((type) => !this.doneTypes.has(type));
    const chosen = this.#pick(newTypes.length > 0 ? newTypes : types);
    return this.#pick(actions.filter((action) => action.type === chosen));
  }

  async #perhapsInterrupt() {
    if (this.#oneIn(25)) {
      await this.#sim.ask({ present: this.#pick([ROLES, ROLES, ['builder'], ['keeper']]) });
    }
    if (this.#oneIn(50)) {
      await this.#sim.ask({ away_minutes: this.#below(MOST_MINUTES_AWAY) });
    }
    if (this.#oneIn(25)) {
      await this.#sim.ask(this.#pick(BAD_LINES));
    }
  }

  #below(limit) {
    const digest = createHash('sha256').update(`${this.#seed} ${this.#draws++}`).digest();
    return digest.readUInt32BE() % limit;
  }

  #oneIn(count) {
    return this.#below(count) === 0;
  }

  #pick(list) {
    return list[this.#below(list.length)];
  }
}
