// A throwaway folder in which the project's scripts run against stand-in programs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));

export class Sandbox {
  /** The name has a space in it, so that every test also tests quoting. */
  constructor(t) {
    this.root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'little world ')));
    t.after(() => fs.rmSync(this.root, { recursive: true }));
    fs.mkdirSync(this.path('bin'));
  }

  path(name) {
    return path.join(this.root, name);
  }

  write(name, text, mode = 0o644) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text, { mode });
  }

  remove(name) {
    fs.rmSync(this.path(name), { recursive: true, force: true });
  }

  /** Makes a program that logs how it was called and then runs `script`. */
  fakeAt(name, script = '') {
    const log = `echo "${path.basename(name)} $*" >>"$SANDBOX/calls"`;
    this.remove(name);
    this.write(name, `#!/bin/sh\n${log}\n${script}\n`, 0o755);
  }

  fake(command, script) {
    this.fakeAt(`bin/${command}`, script);
  }

  /** Only fakes and these are on the PATH, so a test can never reach a real installer. */
  allow(...commands) {
    for (const command of commands) {
      const candidates = process.env.PATH.split(':').map((folder) => path.join(folder, command));
      fs.symlinkSync(candidates.find(fs.existsSync), this.path(`bin/${command}`));
    }
  }

  /** `calls(start)` in the result gives the calls to fakes that begin with `start`. */
  spawn(program, args, { cwd = this.root, env = {} } = {}) {
    this.write('calls', '');
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd,
      env: { PATH: this.path('bin'), SANDBOX: this.root, ...env },
      encoding: 'utf8',
    });
    const log = fs.readFileSync(this.path('calls'), 'utf8').split('\n');
    const calls = (start) => log.filter((line) => line.startsWith(start));
    return { status, stdout, stderr, calls };
  }
}
