// Remembers which inputs clang-tidy found clean, as empty files named by a hash of those inputs.
// It lives outside the checkout and ignores the checkout's path, so that a fresh clone reuses it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const cacheHome = process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache');
const folder = path.join(cacheHome, 'littleworld', 'clang-tidy');

/**
 * @param {string} root The checkout.
 * @param {string[]} settings Versions, commands and flags that the result depends on.
 * @param {string[]} files The files that it depends on.
 */
export function cacheKey(root, settings, files) {
  /** @param {string} text */
  const anywhere = (text) => text.replaceAll(root, '<root>');
  const inputs = {
    settings: settings.map(anywhere),
    files: files.map((file) => [file, readFileSync(file, 'utf8')].map(anywhere)),
  };
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex');
}

/** @param {string} key */
export function isKnownClean(key) {
  return existsSync(path.join(folder, key));
}

/** @param {string} key */
export function rememberClean(key) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, key), '');
}
