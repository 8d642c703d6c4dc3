// A checkout of ./run on a pretend machine, whose installers only take notes.
import fs from 'node:fs';
import path from 'node:path';

import { Sandbox, projectRoot } from './sandbox.js';

const releases = {
  debian: 'ID=debian\nVERSION_ID="12"\n',
  fedora: 'ID=fedora\nVERSION_ID=40\n',
  macos: '',
};

/** What the fakes do besides logging. A file in absent/ stands for a missing package or header. */
const scripts = {
  id: 'echo 0',
  nproc: 'echo 16',
  getconf: 'if [ "$1" = PAGE_SIZE ]; then echo 4096; else echo 2097152; fi', // 8 GB
  sysctl: 'echo 8589934592',
  sudo: 'exec "$@"',
  node: 'echo v18.19.0',
  npm: 'mkdir -p node_modules',
  cmake: 'echo "jobs $CMAKE_BUILD_PARALLEL_LEVEL" >>"$SANDBOX/calls"',
  ctest: '',
  'g++': '! grep -qFf "$SANDBOX/absent/headers"',
  'dpkg-query': 'grep -qxF "$4" "$SANDBOX/absent/packages" || echo install ok installed',
  'apt-get': `case $2 in --simulate) cat "$SANDBOX/apt-plan" ;; --yes) install-all ;; esac`,
  brew: 'if [ "$1" = install ]; then install-all; else echo /opt/homebrew; fi',
  'install-all': `
    cp "$SANDBOX"/absent/bin/* "$SANDBOX/bin" 2>/dev/null
    : >"$SANDBOX/absent/packages"`,
};

export function packageList(name) {
  const text = fs.readFileSync(path.join(projectRoot, 'tools/setup', `${name}.txt`), 'utf8');
  const rows = text.split('\n').filter((line) => line && !line.startsWith('#'));
  return rows.map((row) => row.split(/ +/)).map(([debian, evidence]) => ({ debian, evidence }));
}

const allPackages = ['play', 'test', 'full'].flatMap(packageList);
const isCommand = (evidence) => /^\w/.test(evidence);

export class FakeMachine extends Sandbox {
  /** Starts as root, with everything installed. */
  constructor(t, system = 'debian') {
    super(t);
    this.#checkOut();
    this.allow('awk', 'bash', 'cat', 'cksum', 'cp', 'dirname', 'env', 'find', 'grep', 'mkdir');
    this.allow('mktemp', 'nice', 'rm', 'sort', 'tail', 'tee');
    this.write('os-release', releases[system]);
    this.fake('uname', system === 'macos' ? 'echo Darwin' : 'echo Linux');
    for (const { evidence } of allPackages.filter((row) => isCommand(row.evidence))) {
      this.fake(evidence);
    }
    for (const [command, script] of Object.entries(scripts)) {
      this.fake(command, script);
    }
    for (const file of ['apt-plan', 'absent/packages', 'absent/headers']) {
      this.write(file, '');
    }
    fs.mkdirSync(this.path('absent/bin'));
  }

  #checkOut() {
    for (const name of ['run', 'tools/setup']) {
      fs.cpSync(path.join(projectRoot, name), this.path(`checkout/${name}`), { recursive: true });
    }
    this.write('checkout/package-lock.json', '{}');
    this.write('checkout/tests/a/first.test.js', '');
    this.write('checkout/tests/b/c/second.test.js', '');
    this.fakeAt('checkout/tools/lint/lint.sh');
    this.fakeAt('checkout/build/bin/littleworld', 'echo "in $PWD with data in $DATA_DIR"');
  }

  /** Takes Debian's package names. */
  uninstall(...names) {
    for (const { debian, evidence } of allPackages.filter((row) => names.includes(row.debian))) {
      fs.appendFileSync(this.path('absent/packages'), `${debian}\n`);
      if (isCommand(evidence)) {
        fs.renameSync(this.path(`bin/${evidence}`), this.path(`absent/bin/${evidence}`));
      } else {
        fs.appendFileSync(this.path('absent/headers'), `${evidence}\n`);
      }
    }
  }

  /** Runs ./run from outside the checkout. */
  run(args = [], env = {}) {
    return this.spawn(this.path('checkout/run'), args, {
      env: { LITTLEWORLD_OS_RELEASE: this.path('os-release'), ...env },
    });
  }
}
