import assert from 'node:assert/strict';
import { test } from 'node:test';

import { FakeMachine, packageList } from './fake_machine.js';

const install = 'apt-get install --yes --no-install-recommends';
const playPackages = packageList('play').map((row) => row.debian);
const testPackages = packageList('test').map((row) => row.debian);

test('root installs just what is missing, says so and needs no sudo', (t) => {
  const machine = new FakeMachine(t);
  machine.uninstall('cmake', 'libsodium-dev');
  const { status, stdout, calls } = machine.run();
  assert.equal(status, 0);
  assert.match(stdout, /Installing with apt: cmake libsodium-dev/);
  assert.deepEqual(calls(install), [`${install} cmake libsodium-dev`]);
  assert.deepEqual(calls('sudo'), []);
});

test('anyone else installs through sudo', (t) => {
  const machine = new FakeMachine(t);
  machine.fake('id', 'echo 1000');
  machine.uninstall('cmake');
  const { status, calls } = machine.run();
  assert.equal(status, 0);
  assert.deepEqual(calls('sudo'), [
    'sudo apt-get update',
    `sudo env DEBIAN_FRONTEND=noninteractive ${install} cmake`,
  ]);
});

test('without sudo, it gives the command for root to run', (t) => {
  const machine = new FakeMachine(t);
  machine.fake('id', 'echo 1000');
  machine.remove('bin/sudo');
  machine.uninstall('cmake');
  const { status, stderr, calls } = machine.run();
  assert.equal(status, 1);
  assert.match(stderr, /no sudo.*apt-get install --no-install-recommends cmake/s);
  assert.deepEqual(calls('apt-get'), []);
});

test('apt is left alone when nothing is missing, even if npm is not from Debian', (t) => {
  const machine = new FakeMachine(t);
  machine.write('absent/packages', 'nodejs\nnpm\n');
  const { status, calls } = machine.run();
  assert.equal(status, 0);
  assert.deepEqual(calls('apt-get'), []);
});

test('playing installs none of the test packages, and checking installs them all', (t) => {
  const machine = new FakeMachine(t);
  machine.uninstall(...playPackages, ...testPackages);
  assert.deepEqual(machine.run().calls(install), [`${install} ${playPackages.join(' ')}`]);
  machine.uninstall(...testPackages);
  assert.deepEqual(machine.run(['check']).calls(install), [`${install} ${testPackages.join(' ')}`]);
});

test('a package is removed only in CI', (t) => {
  const machine = new FakeMachine(t);
  machine.uninstall('libboost1.81-dev');
  machine.write('apt-plan', 'Remv libboost1.74-dev [1.74.0]\nInst libboost1.81-dev (1.81.0)\n');
  const { status, stderr, calls } = machine.run();
  assert.equal(status, 1);
  assert.match(stderr, /would remove: libboost1\.74-dev\n/);
  assert.deepEqual(calls(install), []);
  assert.equal(machine.run([], { CI: 'true' }).calls(install).length, 1);
});

test('macOS installs through Homebrew, and warnings are not errors', (t) => {
  const machine = new FakeMachine(t, 'macos');
  machine.uninstall('ninja-build', 'nodejs', 'npm');
  const { status, calls } = machine.run();
  assert.equal(status, 0);
  assert.deepEqual(calls('brew install'), ['brew install ninja node']);
  assert.match(calls('cmake -S')[0], /-DLITTLEWORLD_WERROR=OFF/);
});

test('macOS names what has no formula, with a hint', (t) => {
  const machine = new FakeMachine(t, 'macos');
  machine.uninstall('libqrcodegencpp-dev');
  const { status, stderr } = machine.run();
  assert.equal(status, 1);
  assert.match(stderr, /qrcodegen\.hpp.*QR-Code-generator/);
});

test('macOS without Homebrew asks for it', (t) => {
  const machine = new FakeMachine(t, 'macos');
  machine.remove('bin/brew');
  machine.uninstall('cmake');
  assert.match(machine.run().stderr, /missing: cmake\nInstall Homebrew/);
});

test('another Linux is told what is missing', (t) => {
  const machine = new FakeMachine(t, 'fedora');
  machine.uninstall('ninja-build', 'libsodium-dev');
  const { status, stderr, calls } = machine.run();
  assert.equal(status, 1);
  assert.match(stderr, /missing.*ninja.*sodium\.h/s);
  assert.deepEqual([...calls('apt-get'), ...calls('cmake')], []);
});

test('another Linux goes on when nothing is missing, and warnings are not errors', (t) => {
  const { status, calls } = new FakeMachine(t, 'fedora').run();
  assert.equal(status, 0);
  assert.match(calls('cmake -S')[0], /-DLITTLEWORLD_WERROR=OFF/);
});

test('a Node.js that is too old is named', (t) => {
  const machine = new FakeMachine(t);
  machine.fake('node', 'echo v16.20.0');
  assert.match(machine.run().stderr, /Node\.js 18 or later is needed.*v16\.20\.0/);
});

test('npm runs only when the lock file changes or more is needed', (t) => {
  const machine = new FakeMachine(t);
  const npmCalls = (command) => machine.run([command]).calls('npm');
  assert.deepEqual(npmCalls('build'), ['npm ci --omit=dev']);
  assert.deepEqual(npmCalls('build'), []);
  assert.deepEqual(npmCalls('check'), ['npm ci --include=dev']);
  assert.deepEqual(npmCalls('check'), []);
  assert.deepEqual(npmCalls('build'), []);
  machine.write('checkout/package-lock.json', '{"changed": true}');
  assert.deepEqual(npmCalls('build'), ['npm ci --omit=dev']);
});

test('a failed npm install is tried again', (t) => {
  const machine = new FakeMachine(t);
  machine.fake('npm', 'mkdir -p node_modules; exit 1');
  assert.equal(machine.run().status, 1);
  assert.equal(machine.run().calls('npm').length, 1);
});
