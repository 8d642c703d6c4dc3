// What the checkout says about itself.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { projectRoot } from '../tools/sandbox.js';

export const inTree = (path) => join(projectRoot, path);
export const readShipped = (path) => readFileSync(inTree(path), 'utf8');

export function run(program, ...args) {
  return execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function buildHashOf(tree) {
  return run('cmake', '-P', join(tree, 'cmake/hashes.cmake'));
}

/** The variables that the systemd unit gives the server. */
export function unitEnvironment() {
  const unit = readShipped('deploy/systemd/littleworld.service');
  const lines = [...unit.matchAll(/^Environment=(\w+)=(.*)$/gm)];
  return Object.fromEntries(lines.map(([, name, value]) => [name, value]));
}
