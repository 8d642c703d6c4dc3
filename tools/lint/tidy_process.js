// Runs the clang-tidy program.
import { execFile, execFileSync } from 'node:child_process';
import path from 'node:path';

/** @typedef {import('./compile_commands.js').Compilation} Compilation */

const program = 'clang-tidy-14';

/** The rest of what --version prints describes the machine, which makes no difference. */
export function tidyVersion() {
  const lines = execFileSync(program, ['--version'], { encoding: 'utf8' }).split('\n');
  return lines.filter((line) => line.includes('version')).join('\n');
}

/** What em++ adds by itself, and so is not in the compilation database. */
function emscriptenFlags() {
  const cache = execFileSync('em-config', ['CACHE'], { encoding: 'utf8' }).trim();
  const sysroot = path.join(cache, 'sysroot');
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    `-isystem${path.join(sysroot, 'include', 'compat')}`,
  ];
}

/** @param {Compilation} compilation */
export function tidyArguments({ source, tidyDir, isWasm }) {
  // Compiler warnings are the build's business, and clang reads g++'s warning flags differently.
  const flags = ['-w', ...(isWasm ? emscriptenFlags() : [])];
  return ['--quiet', '-p', tidyDir, ...flags.map((flag) => `--extra-arg=${flag}`), source];
}

/**
 * @param {string[]} args
 * @returns {Promise<string[]>} The findings, each with its notes. None means clean.
 */
export function runTidy(args) {
  return new Promise((resolve) => {
    execFile(program, args, { maxBuffer: Infinity }, (error, stdout, stderr) => {
      const findings = stdout.split(/^(?=.*:\d+:\d+: (?:error|warning): )/m).filter(Boolean);
      // Given a .clang-tidy that it cannot read, it complains, uses its defaults and succeeds.
      const hasFailed = error !== null || stderr.includes('Error parsing');
      resolve(hasFailed && findings.length === 0 ? [error?.message ?? stderr] : findings);
    });
  });
}
