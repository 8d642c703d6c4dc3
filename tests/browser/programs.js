import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The program that an environment variable names, or else the command on PATH. */
export function findProgram(command, variable) {
  const candidates = process.env.PATH.split(delimiter).map((folder) => join(folder, command));
  const found = process.env[variable] ?? candidates.find(existsSync);
  if (!found) {
    throw new Error(`${command} is not on PATH. Install it, or set ${variable}.`);
  }
  return found;
}
