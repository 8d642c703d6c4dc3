import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { Sandbox, projectRoot } from './sandbox.js';

const SOURCES = ['shared/core/user.cpp', 'shared/core/alone.cpp'];

/** Two sources for the real clang-tidy, laid out as the build would. One leads to inner.hpp. */
class Checkout extends Sandbox {
  constructor(t) {
    super(t);
    this.cacheHome = this.path('build/cache');
    this.allow('git', 'clang-tidy-14');
    this.spawn('git', ['init']);
    fs.copyFileSync(path.join(projectRoot, '.clang-tidy'), this.path('.clang-tidy'));
    this.write('.gitignore', '/build/\n');
    this.write('shared/core/inner.hpp', 'int inner();\n');
    this.write('shared/core/outer.hpp', '#include "core/inner.hpp"\n');
    this.write('shared/core/user.cpp', '#include "core/outer.hpp"\n');
    this.write('shared/core/alone.cpp', 'int alone();\n');
    fs.mkdirSync(this.path('build/include/core'), { recursive: true });
    fs.symlinkSync(this.path('shared/core'), this.path('build/include/core/core'));
    this.configure('-std=c++20');
  }

  /** Compiles both sources as one. */
  batch() {
    const includes = SOURCES.map((name) => `#include "${this.path(name)}"\n`);
    this.write('build/batch.cpp', includes.join(''));
    this.configure('-std=c++20', ['build/batch.cpp']);
  }

  configure(flags, sources = SOURCES) {
    const entries = sources.map((name) => {
      const file = this.path(name);
      const command = `c++ -I"${this.path('build/include/core')}" ${flags} -c "${file}"`;
      return { directory: this.path('build'), file, command };
    });
    this.write('build/compile_commands.json', JSON.stringify(entries));
  }

  lint() {
    const script = path.join(projectRoot, 'tools/lint/clang_tidy.js');
    const env = { XDG_CACHE_HOME: this.cacheHome };
    const { status, stdout, stderr } = this.spawn(process.execPath, [script], { env });
    const checked = stdout.match(/\w+\.cpp/g) ?? [];
    return { status, stderr, checked: checked.sort() };
  }
}

const both = ['alone.cpp', 'user.cpp'];

test('a clean source is checked once, even across checkouts', (t) => {
  const first = new Checkout(t);
  assert.deepEqual(first.lint(), { status: 0, stderr: '', checked: both });
  const second = new Checkout(t);
  second.cacheHome = first.cacheHome;
  assert.deepEqual(second.lint(), { status: 0, stderr: '', checked: [] });
});

test('a changed header has the sources that lead to it checked again', (t) => {
  const checkout = new Checkout(t);
  checkout.lint();
  checkout.write('shared/core/inner.hpp', 'int renamed();\n');
  assert.deepEqual(checkout.lint().checked, ['user.cpp']);
});

test('changed flags or checks have everything checked again', (t) => {
  const checkout = new Checkout(t);
  checkout.lint();
  checkout.configure('-std=c++17');
  assert.deepEqual(checkout.lint().checked, both);
  checkout.write('.clang-tidy', "Checks: '-*,bugprone-*'\n");
  assert.deepEqual(checkout.lint().checked, both);
});

test('a finding in a header fails, and is never cached', (t) => {
  const checkout = new Checkout(t);
  checkout.write('shared/core/inner.hpp', 'int BadName();\n');
  checkout.lint();
  const { status, stderr, checked } = checkout.lint();
  assert.equal(status, 1);
  assert.match(stderr, /inner\.hpp.*invalid case style for function 'BadName'/);
  assert.deepEqual(checked, ['user.cpp']);
});

test('a batch is checked once across checkouts, and again when a source of it changes', (t) => {
  const [first, second] = [new Checkout(t), new Checkout(t)];
  first.batch();
  second.batch();
  second.cacheHome = first.cacheHome;
  assert.deepEqual(first.lint(), { status: 0, stderr: '', checked: ['batch.cpp'] });
  assert.deepEqual(second.lint().checked, []);
  second.write('shared/core/alone.cpp', 'int BadName();\n');
  assert.match(second.lint().stderr, /alone\.cpp.*invalid case style for function 'BadName'/);
});

test('a crash fails, and is never cached', (t) => {
  const checkout = new Checkout(t);
  checkout.fake('clang-tidy-14', '[ "$1" = --version ] || kill -KILL $$');
  assert.equal(checkout.lint().status, 1);
  assert.deepEqual(checkout.lint().checked, both);
});

test('a .clang-tidy that cannot be read fails', (t) => {
  const checkout = new Checkout(t);
  checkout.write('.clang-tidy', 'Chekcs: none\n');
  assert.equal(checkout.lint().status, 1);
});

test('a file that would escape checking is an error', (t) => {
  const checkout = new Checkout(t);
  checkout.write('client/stray.cpp', '');
  checkout.write('client/stray.hpp', '');
  const { status, stderr } = checkout.lint();
  assert.equal(status, 1);
  assert.match(stderr, /client\/stray\.cpp is not part of the build/);
  assert.match(stderr, /client\/stray\.hpp is not included by any source/);
});
