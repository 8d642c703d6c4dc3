import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

import { BINARY } from './server.js';

export const ROLES = ['builder', 'keeper'];

/** The real `littleworld sim`, asked one line at a time. It ends with the test `t`. */
export class Sim {
  /** Every line sent, with its answer as it was printed. */
  transcript = [];
  #process;
  #answers;
  #closed;
  #complaints = '';

  static start(t, { scenario = 'village', seed = 1 } = {}) {
    return new Sim(t, ['--scenario', scenario, '--seed', seed]);
  }

  static load(t, file) {
    return new Sim(t, ['--load', file]);
  }

  constructor(t, flags) {
    this.#process = spawn(BINARY, ['sim', ...flags], { env: {} });
    this.#closed = once(this.#process, 'close');
    this.#answers = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
    this.#process.stderr.on('data', (chunk) => (this.#complaints += chunk));
    // A broken pipe shows as a missing answer, which `ask` reports together with the reason.
    this.#process.stdin.on('error', () => {});
    t.after(() => this.stop());
  }

  /** Text is sent as it is, and anything else as JSON. */
  async ask(command) {
    const line = typeof command === 'string' ? command : JSON.stringify(command);
    this.#process.stdin.write(`${line}\n`);
    const { value: answer, done } = await this.#answers.next();
    if (done) {
      await this.#closed;
      throw new Error(`The sim stopped without answering ${line}: ${this.#complaints}`);
    }
    this.transcript.push({ line, answer });
    return JSON.parse(answer);
  }

  async offers(role) {
    return (await this.ask({ offers: role })).offers;
  }

  async allowedAction(role) {
    return (await this.offers(role)).find((offer) => offer.allowed).action;
  }

  /** Does the first thing that the role may do, and returns that action. */
  async doSomething(role) {
    const action = await this.allowedAction(role);
    const { ok, reason } = await this.ask({ as: role, do: action });
    if (!ok) {
      throw new Error(`The offered ${action.type} was refused: ${reason}`);
    }
    return action;
  }

  async save() {
    return (await this.ask({ save: true })).save;
  }

  /** The tick and the hash. */
  async state() {
    return this.ask({ ticks: 0 });
  }

  /** Ends the input, and returns the exit status. */
  async stop() {
    this.#process.stdin.end();
    const [status] = await this.#closed;
    return status;
  }
}

/** The save of a world in which some time has passed and each role has done something. */
export async function playedSave(t, seed = 1) {
  const sim = Sim.start(t, { seed });
  for (const role of ROLES) {
    await sim.ask({ ticks: 25 });
    await sim.doSomething(role);
  }
  return sim.save();
}

export function newSave(scenario, seed = 1) {
  const flags = ['sim', '--scenario', scenario, '--seed', `${seed}`];
  return JSON.parse(execFileSync(BINARY, flags, { input: '{"save": true}\n' })).save;
}
