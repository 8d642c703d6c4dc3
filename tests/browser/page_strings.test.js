// The words and pictures that the build gives to /stats, /map and /book.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { milestoneStrings } from '../../tools/bundle/milestones.js';
import { spritesOf, stringsOf } from '../../tools/bundle/pages.js';
import { DEEDS, MILESTONES, STEPS } from './made_up_stats.js';

test('every step and deed of the engine has a picture, and a label in each language', () => {
  assert.ok(STEPS.includes('tree') && STEPS.includes('outhouse') && DEEDS.includes('job.teach'));
  const labelled = [
    ...STEPS.map((step) => `village.step.${step}`),
    ...DEEDS.map((deed) => `village.deed.${deed}`),
  ];
  const spoken = [...labelled, ...MILESTONES.map((step) => `village.reach.${step}`)];
  const missing = (keys, entries) => keys.filter((key) => !entries[key]);
  assert.deepEqual(missing(labelled, spritesOf('stats')), []);
  for (const [language, strings] of Object.entries(stringsOf('stats'))) {
    assert.deepEqual(missing(spoken, strings), [], language);
  }
});

test("a project with no words of the page's own is named as in the game", () => {
  const own = { 'far.milestone': 'bis „{name}“' };
  assert.equal(milestoneStrings('de', own)['village.reach.barn'], 'bis „Scheune“');
  assert.equal(stringsOf('stats').de['village.step.barn'], 'Scheune');
  assert.equal(stringsOf('stats').en['village.step.well'], 'Well dug');
});

test('every language of each page has the same strings, with the same values in them', () => {
  const shapeOf = (strings) =>
    Object.entries(strings).map(([key, text]) => [key, text.match(/{\w+}/g)?.sort()]);
  for (const page of ['stats', 'map', 'book']) {
    const { en, ...others } = stringsOf(page);
    assert.ok(others.de);
    for (const [language, strings] of Object.entries(others)) {
      assert.deepEqual(shapeOf(strings), shapeOf(en), `${page} in ${language}`);
    }
  }
});
