// How the build compiles each source, read from CMake's two compilation databases.
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/**
 * @typedef {object} Compilation
 * @property {string} source The real path of the file, which is mostly a batch that includes others.
 * @property {string} command
 * @property {string} buildDir The folder of the database that it came from.
 * @property {string} tidyDir The folder of the database that clang-tidy is to read.
 * @property {boolean} isWasm
 */

const DATABASE = 'compile_commands.json';

/**
 * Copies a database without em++'s own settings, which clang does not know, and returns its folder.
 * @param {string} buildDir
 * @param {string} database
 */
function withoutEmscriptenSettings(buildDir, database) {
  const folder = path.join(buildDir, 'for-clang-tidy');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, DATABASE), database.replaceAll(/ -s[A-Z_]+=\w+/g, ''));
  return folder;
}

/**
 * @param {string} buildDir
 * @param {boolean} isWasm
 * @returns {Compilation[]}
 */
function readDatabase(buildDir, isWasm) {
  const database = path.join(buildDir, DATABASE);
  if (!existsSync(database)) {
    return [];
  }
  const text = readFileSync(database, 'utf8');
  const tidyDir = isWasm ? withoutEmscriptenSettings(buildDir, text) : buildDir;
  /** @type {{file: string, command: string}[]} */
  const entries = JSON.parse(text);
  return entries
    .filter(({ file }) => existsSync(file))
    .map(({ file, command }) => ({
      source: realpathSync(file),
      command,
      buildDir,
      tidyDir,
      isWasm,
    }));
}

/**
 * The native ones come first.
 * @param {string} root
 */
export function readCompilations(root) {
  const native = readDatabase(path.join(root, 'build'), false);
  const wasm = readDatabase(path.join(root, 'build', 'wasm'), true);
  return [...native, ...wasm];
}
