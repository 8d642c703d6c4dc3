import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const SAVES = fileURLToPath(new URL('.', import.meta.url));

function readExample(number) {
  const path = (name) => join(SAVES, String(number), name);
  const json = (name) => JSON.parse(readFileSync(path(name)));
  return {
    number,
    worldFile: path('world.json'),
    world: json('world.json'),
    database: readFileSync(path('database.sql'), 'utf8'),
    device: json('device.json'),
    facts: json('facts.json'),
  };
}

/** Oldest first. */
export const EXAMPLES = readdirSync(SAVES)
  .filter((name) => /^\d+$/.test(name))
  .map(Number)
  .sort((left, right) => left - right)
  .map(readExample);

/** A later build may add to a save, and must keep every value that is there. */
export function assertHolds(actual, expected, path = 'save') {
  if (typeof expected !== 'object' || expected === null) {
    assert.equal(actual, expected, path);
    return;
  }
  for (const [key, value] of Object.entries(expected)) {
    assertHolds(actual?.[key], value, `${path}.${key}`);
  }
}
