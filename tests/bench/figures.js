// Reading and summing up measurements. The readings come from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

export const KB = 1000;

export function percentile(values, percent) {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1];
}

export const median = (values) => percentile(values, 50);

export async function millisecondsFor(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Of all its threads, in the kernel too. */
export function cpuSeconds(pid) {
  let nanoseconds = 0;
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    nanoseconds += Number.parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8'));
  }
  return nanoseconds / 1e9;
}

export function residentBytes(pid) {
  const [, kibibytes] = readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/);
  return kibibytes * 1024;
}

/** Both directions, with TCP and IP headers and acknowledgements, of the whole machine. */
export function loopbackBytes() {
  return Number(readFileSync('/proc/net/dev', 'utf8').match(/\blo:\s*(\d+)/)[1]);
}

/** Returns a function that says by how much the reading has grown each second since this call. */
export function rateOf(read) {
  const [first, start] = [read(), performance.now()];
  return () => ((read() - first) / (performance.now() - start)) * 1000;
}
