// Saves of the Coast that a release has written. They are never edited.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { newCoast } from '../support/coasts.js';
import { Sim } from '../support/sim.js';
import { assertHolds, SAVES } from './examples.js';

const FOLDER = join(SAVES, 'coast');

for (const name of readdirSync(FOLDER)) {
  test(`the Coast of ${name} opens whole, and both players can walk on`, async (t) => {
    const file = join(FOLDER, name);
    const sim = Sim.load(t, file);
    const save = await sim.save();
    assertHolds(save, { ...JSON.parse(readFileSync(file)), schema: save.schema });
    for (const role of save.roles) {
      assert.equal((await sim.doSomething(role)).type, 'walk.to');
    }
  });
}

test('there is a Coast of the schema that this build writes', () => {
  assert.ok(readdirSync(FOLDER).includes(`schema-${newCoast().schema}.json`));
});
