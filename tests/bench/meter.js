import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';

const LOOPBACK = '127.0.0.1';

/**
 * Stands between a browser and the server, and so sees what pages, workers and the browser itself
 * fetch alike.
 */
export class Meter {
  /** `{path, bytes}` for each answer, with the size of its body as it was sent. */
  answers = [];
  /** Each request waits for this before it is passed on. */
  gate = async () => {};
  #sockets = [];

  static async start(server) {
    const meter = new Meter();
    meter.server = server;
    meter.http = createServer((request, response) => meter.#pass(request, response))
      .on('connection', (socket) => meter.#sockets.push(socket.on('error', () => {})))
      .on('upgrade', (request, socket) => meter.#relay(request, socket))
      .listen(0, LOOPBACK);
    await once(meter.http, 'listening');
    meter.port = meter.http.address().port;
    return meter;
  }

  /** All that went to the browser, with headers and WebSocket frames. */
  get bytesSent() {
    return this.#sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  }

  stop() {
    this.#sockets.forEach((socket) => socket.destroy());
    this.http.close();
  }

  async #pass(request, response) {
    await this.gate();
    const { url: path, method, headers } = request;
    const onward = forward({ host: LOOPBACK, port: this.server.port, path, method, headers });
    onward.on('error', () => response.destroy());
    onward.on('response', (answer) => {
      const entry = { path, bytes: 0 };
      this.answers.push(entry);
      answer.on('data', (chunk) => (entry.bytes += chunk.length));
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    request.pipe(onward);
  }

  #relay(request, socket) {
    const onward = connect(this.server.port, LOOPBACK).on('error', () => socket.destroy());
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.on('close', () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  }
}
