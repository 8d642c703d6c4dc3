// Runs clang-tidy on the given sources, or on all of them, skipping those known to be clean.
// Run it from the top of a checkout that has been built with the tests.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import { cacheKey, isKnownClean, rememberClean } from './clean_cache.js';
import { readCompilations } from './compile_commands.js';
import { filesReadBy } from './includes.js';
import { runTidy, tidyArguments, tidyVersion } from './tidy_process.js';

/** @typedef {import('./compile_commands.js').Compilation} Compilation */
/** @typedef {{compilation: Compilation, args: string[], key: string}} Job */

const root = process.cwd();
const version = tidyVersion();
const configFiles = projectFiles('*.clang-tidy');

/** @param {string} pattern */
function projectFiles(pattern) {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', pattern];
  const names = execFileSync('git', args, { encoding: 'utf8' }).split('\0').filter(Boolean);
  return names.map((name) => path.join(root, name)).filter(existsSync);
}

/** @param {string} message */
function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

/**
 * A source that both builds compile is checked natively.
 * @param {string[]} sources
 */
function compilationsOf(sources) {
  const uncovered = new Set(sources);
  const needed = readCompilations(root).filter((compilation) => {
    const covered = filesReadBy(compilation).filter((file) => uncovered.has(file));
    covered.forEach((file) => uncovered.delete(file));
    return covered.length > 0;
  });
  for (const source of uncovered) {
    complain(`${path.relative(root, source)} is not part of the build. Has ./run check run?`);
  }
  return needed;
}

/**
 * A header is only ever checked as part of a source.
 * @param {Compilation[]} compilations
 */
function complainOfUnusedHeaders(compilations) {
  const used = new Set(compilations.flatMap(filesReadBy));
  for (const header of projectFiles('*.hpp').filter((file) => !used.has(file))) {
    complain(`${path.relative(root, header)} is not included by any source.`);
  }
}

/**
 * @param {Compilation} compilation
 * @returns {Job}
 */
function planJob(compilation) {
  const args = tidyArguments(compilation);
  const settings = [version, compilation.command, ...args];
  const key = cacheKey(root, settings, [...configFiles, ...filesReadBy(compilation)]);
  return { compilation, args, key };
}

/** @param {Job[]} jobs */
async function runJobs(jobs) {
  const waiting = [...jobs];
  // A finding in a header comes back from every source that includes it.
  const shown = new Set();
  let finished = 0;

  /** @param {Job} job */
  async function runJob({ compilation, args, key }) {
    const findings = await runTidy(args);
    finished += 1;
    console.log(`[${finished}/${jobs.length}] ${path.relative(root, compilation.source)}`);
    for (const finding of findings.filter((text) => !shown.has(text))) {
      shown.add(finding);
      complain(finding);
    }
    // If a file was edited meanwhile, the result may not be about the contents in the key.
    if (findings.length === 0 && planJob(compilation).key === key) {
      rememberClean(key);
    }
  }

  async function work() {
    for (let job = waiting.shift(); job; job = waiting.shift()) {
      await runJob(job);
    }
  }

  await Promise.all(Array.from({ length: workerCount() }, work));
}

function workerCount() {
  const bytesPerWorker = 1.2e9;
  const fitInMemory = Math.floor(os.totalmem() / bytesPerWorker);
  return Math.max(1, Math.min(os.availableParallelism(), fitInMemory));
}

const chosen = process.argv.slice(2).map((name) => path.resolve(name));
const compilations = compilationsOf(chosen.length > 0 ? chosen : projectFiles('*.cpp'));
if (chosen.length === 0) {
  complainOfUnusedHeaders(compilations);
}
const jobs = compilations.map(planJob).filter((job) => !isKnownClean(job.key));
console.log(`${jobs.length} to check, ${compilations.length - jobs.length} known to be clean`);
await runJobs(jobs);
