import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';

import { coastAfter } from '../support/coasts.js';
import { settledIsland } from '../support/islands.js';
import { scratchFolder } from '../support/server.js';
import { Sim } from '../support/sim.js';
import { seasonedWilds } from '../support/wilds.js';
import { Bot } from './bot.js';
import { startShippedSim } from './shipped_sim.js';

const TICKS = 10_000;
// The last has its top bit set, which JavaScript hands to wasm as a negative number.
const SEEDS = [1, 2024, 4_000_000_000];
const LATER_WORLDS = {
  coast: (seed) => coastAfter('boat', seed),
  island: settledIsland,
  wilds: seasonedWilds,
};
const LEAST_ACTION_TYPES = 10;
const LEAST_SHARE_OF_ALLOWED_TYPES = 0.8;

/** Two builds that agree on a game in which little happened would prove little. */
function assertEventful(transcript, { doneTypes, allowedTypes }, leastTypes = LEAST_ACTION_TYPES) {
  assert.ok(JSON.parse(transcript.at(-1).answer).tick >= TICKS, 'The game ended early.');

  const least = Math.max(leastTypes, allowedTypes.size * LEAST_SHARE_OF_ALLOWED_TYPES);
  assert.ok(doneTypes.size >= least, `The bot did only ${[...doneTypes].join(', ')}.`);

  const events = {
    'refused action': ({ answer }) => answer.startsWith('{"ok":false'),
    'bad line': ({ answer }) => answer.startsWith('{"error"'),
    'change of presence': ({ line }) => line.startsWith('{"present"'),
    'time away': ({ line }) => line.startsWith('{"away_minutes"'),
  };
  for (const [event, isEvent] of Object.entries(events)) {
    assert.ok(transcript.some(isEvent), `The game has no ${event}.`);
  }
}

async function assertSameInWasm(t, native, start) {
  const bot = new Bot(native, start.seed);
  await bot.playUntil(TICKS);
  await native.save();
  assertEventful(native.transcript, bot, start.leastActionTypes);
  t.diagnostic(`${native.transcript.length} lines, ${bot.doneTypes.size} types of action`);

  const askWasm = await startShippedSim(start);
  for (const [index, { line, answer }] of native.transcript.entries()) {
    const replayed = askWasm(line);
    const complaint = `Line ${index + 1}, ${line}\nnative: ${answer}\nwasm:   ${replayed}`;
    assert.equal(replayed, answer, complaint);
  }
}

describe('a recorded game of 10,000 ticks gives the same hashes natively and in the shipped wasm', () => {
  for (const seed of SEEDS) {
    test(`in a village with seed ${seed}`, (t) => {
      const start = { scenario: 'village', seed };
      return assertSameInWasm(t, Sim.start(t, start), start);
    });

    for (const [place, saveFor] of Object.entries(LATER_WORLDS)) {
      test(`on a later ${place} with seed ${seed}`, (t) => {
        const save = saveFor(seed);
        const file = join(scratchFolder(), 'later.json');
        writeFileSync(file, JSON.stringify(save));
        return assertSameInWasm(t, Sim.load(t, file), { module: 'places', save, seed });
      });
    }
  }

  test('in a village, in the module for every place', (t) => {
    const start = { module: 'places', scenario: 'village', seed: 1 };
    return assertSameInWasm(t, Sim.start(t, start), start);
  });

  for (const scenario of ['coast', 'island', 'wilds']) {
    test(`on a new ${scenario}`, (t) => {
      const start = { module: 'places', scenario, seed: 1, leastActionTypes: 5 };
      return assertSameInWasm(t, Sim.start(t, start), start);
    });
  }
});
