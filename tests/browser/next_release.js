import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { BUILD } from '../support/server.js';

const ROOT = join(BUILD, '..');
const TREE = join(BUILD, 'next-release');
const PARTS = [
  'CMakeLists.txt',
  'LICENSE',
  'client',
  'cmake',
  'data',
  'deploy',
  'docs',
  'server',
  'shared',
  'tools',
];

function copyTree() {
  for (const part of [...PARTS, 'package.json', 'package-lock.json']) {
    rmSync(join(TREE, part), { recursive: true, force: true });
    cpSync(join(ROOT, part), join(TREE, part), { recursive: true, preserveTimestamps: true });
  }
  rmSync(join(TREE, 'node_modules'), { force: true });
  symlinkSync(join(ROOT, 'node_modules'), join(TREE, 'node_modules'));
}

function changeARule() {
  const file = join(TREE, 'data/village/rules.json');
  const rules = JSON.parse(readFileSync(file));
  rules.rocks.stone_ticks += 1;
  writeFileSync(file, JSON.stringify(rules));
}

/** Builds a copy of this tree in which stones come back later, and returns its binary. */
export function buildNextRelease() {
  copyTree();
  changeARule();
  // With the same flags, ccache has all but the changed files.
  const [werror] = readFileSync(join(BUILD, 'CMakeCache.txt'), 'utf8').match(
    /^LITTLEWORLD_WERROR.*/m,
  );
  const cmake = (...args) => execFileSync('cmake', args, { cwd: TREE, encoding: 'utf8' });
  cmake('-S', '.', '-B', 'build', '-G', 'Ninja', `-D${werror}`);
  cmake('--build', 'build', '--target', 'littleworld');
  return join(TREE, 'build/bin/littleworld');
}
