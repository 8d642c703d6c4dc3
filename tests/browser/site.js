import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { basename, extname, join } from 'node:path';

import { BUILD } from '../support/server.js';

const WEB = join(BUILD, 'web');
const LOOPBACK = '127.0.0.1';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};
const NAMING_THE_VERSION = ['index.html', 'client.json', 'worker.js'];

export const BUILT_VERSION = JSON.parse(readFileSync(join(WEB, 'client.json'))).client;

/**
 * A plain static host that has the game in a subfolder. Given a server, it is also the way there,
 * and a test can make that way fail.
 */
export class Site {
  base = '/games/little-world';
  folder = WEB;
  /** Changing it is a deploy. */
  version = BUILT_VERSION;
  /** By file extension, for a host that is set up badly. */
  types = { ...TYPES };
  /** Files whose names match it are not found. */
  missing = null;
  #isCut = false;
  #sockets = new Set();
  #toServer = new Set();

  static async start(server = null) {
    const site = new Site();
    site.server = server;
    site.http = createServer((request, response) => site.#answer(request, response))
      .on('connection', (socket) => site.#admit(socket))
      .on('upgrade', (request, socket) => site.#relay(request, socket))
      .listen(0, LOOPBACK);
    await once(site.http, 'listening');
    site.port = site.http.address().port;
    return site;
  }

  /** The open WebSockets carry nothing more, and neither end is told. New ones work. */
  stall() {
    for (const socket of [...this.#sockets, ...this.#toServer]) {
      socket.unpipe();
    }
  }

  /** Likewise, but what the pages send still arrives. */
  stallAnswers() {
    for (const socket of this.#toServer) {
      socket.unpipe();
    }
  }

  cut() {
    this.#isCut = true;
    for (const socket of [...this.#sockets, ...this.#toServer]) {
      socket.destroy();
    }
  }

  mend() {
    this.#isCut = false;
  }

  stop() {
    this.cut();
    this.http.close();
  }

  #admit(socket) {
    this.#sockets.add(socket.on('error', () => {}));
    if (this.#isCut) {
      socket.destroy();
    }
  }

  #answer(request, response) {
    const path = request.url.slice(this.base.length);
    if (!request.url.startsWith(`${this.base}/`)) {
      response.writeHead(404).end();
    } else if (this.server && path.startsWith('/api/')) {
      const { method, headers } = request;
      const onward = forward({ host: LOOPBACK, port: this.server.port, path, method, headers });
      onward.on('response', (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      );
      request.pipe(onward.on('error', () => response.destroy()));
    } else {
      this.#serveFile(basename(path.split('?')[0]) || 'index.html', response);
    }
  }

  #serveFile(name, response) {
    if (!existsSync(join(this.folder, name)) || this.missing?.test(name)) {
      response.writeHead(404, { 'Content-Type': 'text/html' }).end('<h1>Not found</h1>');
      return;
    }
    const file = readFileSync(join(this.folder, name));
    response.writeHead(200, { 'Content-Type': this.types[extname(name)] ?? 'text/plain' });
    const namesVersion = NAMING_THE_VERSION.includes(name);
    response.end(namesVersion ? file.toString().replaceAll(BUILT_VERSION, this.version) : file);
  }

  #relay(request, socket) {
    if (!this.server) {
      socket.destroy();
      return;
    }
    const onward = connect(this.server.port, LOOPBACK).on('error', () => socket.destroy());
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${request.url.slice(this.base.length)} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.pipe(onward).pipe(socket);
    this.#toServer.add(onward);
  }
}
