// WebKitGTK's MiniBrowser on a screen of its own, driven by WebKitWebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { freePort } from '../support/ports.js';
import { scratchFolder } from '../support/server.js';
import { until } from '../support/wait.js';
import { findProgram } from './programs.js';

const HOST = '127.0.0.1';

async function stop(child) {
  if (child?.pid && child.exitCode === null && child.signalCode === null) {
    child.kill();
    await once(child, 'exit');
  }
}

export class WebKitSession {
  #screen;
  #driver;
  #driverUrl;
  #id;

  static async start() {
    const session = new WebKitSession();
    try {
      await session.#startDriver(await session.#startScreen());
      const { sessionId } = await session.#request('POST', '/session', { capabilities: {} });
      session.#id = sessionId;
    } catch (error) {
      await session.close();
      throw error;
    }
    return session;
  }

  /** Sends a command of https://www.w3.org/TR/webdriver2/ and returns its value. */
  send(command, parameters) {
    return this.#request('POST', `/session/${this.#id}/${command}`, parameters);
  }

  async close() {
    try {
      if (this.#id) {
        await this.#request('DELETE', `/session/${this.#id}`);
      }
    } finally {
      await stop(this.#driver);
      await stop(this.#screen);
    }
  }

  /** MiniBrowser has no headless mode. Xvfb picks a free display and names it once it is ready. */
  async #startScreen() {
    const flags = ['-displayfd', '1', '-screen', '0', '1600x1400x24', '-nolisten', 'tcp'];
    this.#screen = spawn(findProgram('Xvfb', 'XVFB'), flags, {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    let output = '';
    this.#screen.stdout.on('data', (chunk) => (output += chunk));
    await until('Xvfb is ready', () => output.endsWith('\n'));
    return `:${output.trim()}`;
  }

  async #startDriver(display) {
    const port = await freePort();
    const program = findProgram('WebKitWebDriver', 'WEBKIT_DRIVER');
    this.#driver = spawn(program, [`--host=${HOST}`, `--port=${port}`], {
      // Nothing else is passed on, so that the user's desktop, language and proxy play no part.
      env: {
        PATH: process.env.PATH,
        HOME: scratchFolder(),
        DISPLAY: display,
        // Xvfb has no GPU, and compositing in software halves the frame rate.
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
        // WebKitGTK 2.50 on x86-64 now and then crashes inside its own wasm interpreter. With both
        // interpreters off, it compiles the module instead.
        JSC_useWasmIPInt: 'false',
        JSC_useWasmLLInt: 'false',
      },
      stdio: 'ignore',
    });
    this.#driverUrl = `http://${HOST}:${port}`;
    await until('WebKitWebDriver answers', () => this.#request('GET', '/status').catch(() => null));
  }

  async #request(method, path, parameters) {
    const body = JSON.stringify(parameters);
    const response = await fetch(this.#driverUrl + path, { method, body });
    const { value } = await response.json();
    if (!response.ok) {
      throw new Error(`${method} ${path} failed with ${value.error}: ${value.message}`);
    }
    return value;
  }
}
