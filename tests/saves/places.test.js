// Saves of the other places that a release has written. They are never edited.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { newSave, Sim } from '../support/sim.js';
import { assertHolds, SAVES } from './examples.js';

/** What each player can do first. The Island was saved in a fight, which the builder has not joined. */
const FIRST_DEEDS = {
  coast: { builder: 'walk.to', keeper: 'walk.to' },
  island: { builder: 'path.walk', keeper: 'fight.move' },
  wilds: { builder: 'room.walk', keeper: 'potion.drink' },
};

for (const [place, deeds] of Object.entries(FIRST_DEEDS)) {
  const folder = join(SAVES, place);

  for (const name of readdirSync(folder)) {
    test(`the ${place} of ${name} opens whole, and both players can go on`, async (t) => {
      const file = join(folder, name);
      const sim = Sim.load(t, file);
      const save = await sim.save();
      assertHolds(save, { ...JSON.parse(readFileSync(file)), schema: save.schema });
      for (const [role, type] of Object.entries(deeds)) {
        assert.equal((await sim.doSomething(role)).type, type);
      }
    });
  }

  test(`there is a save of the ${place} with the schema that this build writes`, () => {
    assert.ok(readdirSync(folder).includes(`schema-${newSave(place).schema}.json`));
  });
}
