import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

import { scratchFolder } from '../support/server.js';
import { buildHashOf, inTree, readShipped } from './tree.js';

test('what .dockerignore lets into the image has the build hash of the whole tree', () => {
  const context = scratchFolder();
  for (const [, path] of readShipped('.dockerignore').matchAll(/^!(.+)$/gm)) {
    cpSync(inTree(path), join(context, path), { recursive: true });
  }
  assert.equal(buildHashOf(context), buildHashOf(inTree('.')));
});
