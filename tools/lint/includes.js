// Finds the project headers that a source includes, by reading its #include lines.
// The build's own dependency records would be out of date for any file edited since.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';

/**
 * Libraries come through -isystem, so the -I folders are the project's own.
 * @param {string} command
 */
function includeFolders(command) {
  const flags = command.matchAll(/ -I(?:"([^"]+)"|(\S+))/g);
  return [...flags].map(([, quoted, plain]) => quoted ?? plain);
}

/** @param {string} file */
function includedNames(file) {
  const lines = readFileSync(file, 'utf8').matchAll(/^\s*#\s*include\s*["<]([^">]+)[">]/gm);
  return [...lines].map(([, name]) => name);
}

/** @param {string} file */
function isFile(file) {
  return existsSync(file) && statSync(file).isFile();
}

/**
 * @param {import('./compile_commands.js').Compilation} compilation
 * @returns {string[]} The real paths of the source and of every file that it leads to.
 */
export function filesReadBy({ source, command }) {
  const folders = includeFolders(command);
  const files = new Set([source]);
  // A loop over a Set also visits what is added along the way.
  for (const file of files) {
    for (const name of includedNames(file)) {
      const candidates = [path.dirname(file), ...folders].map((folder) =>
        path.resolve(folder, name),
      );
      const header = candidates.find(isFile);
      if (header) {
        files.add(realpathSync(header));
      }
    }
  }
  return [...files];
}
