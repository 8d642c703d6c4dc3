import assert from 'node:assert/strict';
import { test } from 'node:test';

import { FakeMachine } from './fake_machine.js';

test('serving passes flags on, and keeps worlds in the checkout wherever it is run', (t) => {
  const machine = new FakeMachine(t);
  const { stdout, calls } = machine.run(['--port', '9000']);
  assert.deepEqual(calls('littleworld'), ['littleworld serve --port 9000']);
  const dataDir = machine.path('checkout/local-data');
  assert.ok(stdout.includes(`in ${machine.root} with data in ${dataDir}`));
});

test('build makes the game without the tests, and does not serve', (t) => {
  const { calls } = new FakeMachine(t).run(['build']);
  assert.match(calls('cmake -S')[0], /-G Ninja.*TESTS=OFF -DLITTLEWORLD_WERROR=ON/);
  assert.deepEqual(calls('cmake --build'), ['cmake --build build --target littleworld']);
  assert.deepEqual(calls('littleworld'), []);
});

test('the number of jobs is limited by memory and by cores', (t) => {
  const machine = new FakeMachine(t);
  assert.equal(machine.run(['build']).calls('jobs')[0], 'jobs 3');
  machine.fake('nproc', 'echo 2');
  assert.equal(machine.run(['build']).calls('jobs')[0], 'jobs 2');
});

test('a failed build serves nothing', (t) => {
  const machine = new FakeMachine(t);
  machine.fake('cmake', 'exit 1');
  const { status, calls } = machine.run();
  assert.equal(status, 1);
  assert.deepEqual(calls('littleworld'), []);
});

test('check leaves out clang-tidy and the Node tests', (t) => {
  const { status, calls } = new FakeMachine(t).run(['check']);
  assert.equal(status, 0);
  assert.match(calls('cmake -S')[0], /-DLITTLEWORLD_TESTS=ON/);
  assert.equal(calls('ctest').length, 1);
  assert.deepEqual([...calls('lint.sh clang-tidy'), ...calls('node --test')], []);
});

test('test runs every step and every test file, and fails if one of them does', (t) => {
  const machine = new FakeMachine(t);
  machine.fakeAt('checkout/tools/lint/lint.sh', '[ "$1" != eslint ]');
  const { status, stderr, calls } = machine.run(['test']);
  assert.equal(status, 1);
  assert.equal(stderr, 'These checks failed:\n  eslint\n');
  assert.equal(calls('lint.sh clang-tidy').length, 1);
  const files = calls('node --test').map((call) => call.split(' ').at(-1));
  assert.deepEqual(files.sort(), [
    'tests/a/first.test.js',
    'tests/b/c/second.test.js',
    'tests/server/time_outs.test.js',
  ]);
});

test('a check that fails in the background fails the run, and shows what it printed', (t) => {
  const machine = new FakeMachine(t);
  machine.fakeAt('checkout/tools/lint/lint.sh', 'echo "report of $1"; [ "$1" != clang-tidy ]');
  machine.fake('ctest', 'case "$*" in *"-L slow") echo "a game got stuck"; exit 1 ;; esac');
  const { status, stdout, stderr } = machine.run(['test']);
  assert.equal(status, 1);
  assert.equal(stderr, 'These checks failed:\n  whole games\n  clang-tidy\n');
  assert.match(stdout, /a game got stuck/);
  assert.match(stdout, /report of clang-tidy/);
});

test('a failing test file fails the run', (t) => {
  const machine = new FakeMachine(t);
  machine.fake('node', '[ "$1" = --version ] && echo v18.19.0');
  const { status, stderr } = machine.run(['test']);
  assert.equal(status, 1);
  assert.match(stderr, /tests\/b\/c\/second\.test\.js/);
});

test('help and mistakes install and build nothing', (t) => {
  const machine = new FakeMachine(t);
  machine.uninstall('ninja-build');
  for (const [args, expectedStatus, message] of [
    [['help'], 0, /Usage/],
    [['--help'], 0, /Usage/],
    [['biuld'], 1, /Unknown command 'biuld'/],
    [['build', '--fast'], 1, /takes no arguments/],
  ]) {
    const { status, stdout, stderr, calls } = machine.run(args);
    assert.equal(status, expectedStatus);
    assert.match(stdout + stderr, message);
    assert.deepEqual([...calls('apt-get'), ...calls('cmake')], []);
  }
});
