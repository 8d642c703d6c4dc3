// Runs the benchmarks that are named, or else all of them, and prints their rows.
// docs/performance.md has the method of each.
const BENCHMARKS = [
  'engine',
  'wilds',
  'first_visit',
  'frames',
  'directory',
  'relay_cost',
  'soak',
  'ceiling',
];

const names = process.argv.length > 2 ? process.argv.slice(2) : BENCHMARKS;
const unknown = names.find((name) => !BENCHMARKS.includes(name));
if (unknown) {
  console.error(`There is no benchmark '${unknown}'. There are: ${BENCHMARKS.join(', ')}.`);
  process.exit(1);
}

for (const name of names) {
  console.log(`\n==> ${name}`);
  const benchmark = await import(`./${name}.js`);
  for (const { measure, figure, target, met } of await benchmark.measure()) {
    const verdict = target ? ` (${met ? 'meets' : 'MISSES'} the target: ${target})` : '';
    console.log(`${measure}: ${figure}${verdict}`);
  }
}
