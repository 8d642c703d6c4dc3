import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';

import WebSocket from 'ws';

import { assertSentence } from './fixtures.js';

const BEAT_EVERY_MS = 250;
/** It only keeps a broken test from hanging. */
const WAIT_LIMIT_MS = 30_000;

/** An action that can be done again and again. The world counts each time. */
export const ATTEND = { type: 'player.attend', at: { x: 1, y: 1 }, task: '' };

/** One WebSocket to a world's relay. While it hosts it beats, so that it keeps its lease. */
export class Peer {
  /** Every frame that has arrived. */
  frames = [];
  /** The newest start. */
  start = null;
  /** How far the log and the clock have come. */
  seq = 0;
  tick = 0;
  closeCode = null;
  #unread = [];
  #news = new EventEmitter();
  #socket;
  #heart;
  #rules;

  /** Connects, and says nothing yet. The options are those of `ws`. */
  static async open(world, options = {}) {
    const { rules } = await world.server.ask('/version');
    const socket = new WebSocket(
      `ws://127.0.0.1:${world.server.port}/relay/${world.name}`,
      options,
    );
    const peer = new Peer(socket, rules);
    await once(socket, 'open');
    return peer;
  }

  /** Connects to that role's seat, and waits for the start. */
  static async enter(world, role, hello = {}) {
    const peer = await Peer.open(world);
    peer.sayHello({ device: world.devices[role], ...hello });
    await peer.next('start');
    return peer;
  }

  constructor(socket, rules) {
    this.#socket = socket;
    this.#rules = rules;
    this.#heart = setInterval(() => this.#beat(), BEAT_EVERY_MS).unref();
    socket.on('message', (data) => this.#receive(JSON.parse(data)));
    // A killed server resets the connection. The close follows, and tests look at that.
    socket.on('error', () => {});
    socket.on('close', (code) => {
      this.closeCode = code;
      this.stopBeating();
      this.#news.emit('change');
    });
  }

  /** Text and bytes are sent as they are, and anything else as JSON. */
  send(frame) {
    const isRaw = typeof frame === 'string' || Buffer.isBuffer(frame);
    this.#socket.send(isRaw ? frame : JSON.stringify(frame));
  }

  sayHello(fields) {
    this.send({ type: 'hello', rules: this.#rules, visible: true, ...fields });
  }

  /** The frame that would put this seat's action next in the log, but for the given fields. */
  entryFrame(action, fields = {}) {
    const seq = this.seq + 1;
    const { epoch, role } = this.start;
    const entry = { seq, tick: this.tick, role, id: { stream: role, n: seq }, action, ...fields };
    return { type: 'entry', epoch, entry };
  }

  /** As the host, logs an action and waits until it is saved. Returns the entry. */
  async log(action, fields = {}) {
    const frame = this.entryFrame(action, fields);
    this.send(frame);
    this.#follow(frame.entry);
    assert.equal((await this.next('saved')).seq, frame.entry.seq);
    return frame.entry;
  }

  /** As the host, logs so many actions and does not wait. */
  sendEntries(count) {
    for (let sent = 0; sent < count; sent++) {
      this.send(this.entryFrame(ATTEND));
      this.seq++;
    }
  }

  /** As a guest, asks the host for an action. Returns the item. */
  act(action) {
    const item = { id: { stream: 'guest', n: 1 }, tick: this.tick, action };
    this.send({ type: 'act', epoch: this.start.epoch, item });
    return item;
  }

  stopBeating() {
    clearInterval(this.#heart);
  }

  stopReading() {
    this.#socket.pause();
  }

  readAgain() {
    this.#socket.resume();
  }

  hangUp() {
    this.#socket.terminate();
  }

  /** Looks again whenever a frame arrives or the socket closes. */
  async until(description, look, limitMs = WAIT_LIMIT_MS) {
    const signal = AbortSignal.timeout(limitMs);
    while (!look()) {
      await once(this.#news, 'change', { signal }).catch(() => {
        throw new Error(`Gave up waiting until ${description}.`);
      });
    }
  }

  /** Waits for the oldest frame of that type which has not been returned yet. */
  async next(type) {
    const isWanted = (frame) => frame.type === type;
    await this.until(`a ${type} arrives`, () => this.#unread.some(isWanted) || this.closeCode);
    const index = this.#unread.findIndex(isWanted);
    assert.ok(index >= 0, `Closed without a ${type}: ${JSON.stringify(this.frames.at(-1))}`);
    return this.#unread.splice(index, 1)[0];
  }

  received(type) {
    return this.frames.filter((frame) => frame.type === type);
  }

  /** Frames keep their order, so afterwards all that the relay sent earlier has arrived too. */
  async assertConnected() {
    this.send({ type: 'ping' });
    await this.next('ping');
  }

  async closed(limitMs) {
    await this.until('the socket closes', () => this.closeCode, limitMs);
    return this.closeCode;
  }

  leave() {
    this.#socket.close();
    return this.closed();
  }

  /** The last frame is a goodbye with that code and a sentence, and the relay hangs up. */
  async assertSentAway(error, wording = /./) {
    await this.closed();
    const { message, ...goodbye } = this.frames.at(-1) ?? {};
    assert.deepEqual(goodbye, { type: 'goodbye', error });
    assertSentence(message);
    assert.match(message, wording);
  }

  #receive(frame) {
    this.frames.push(frame);
    this.#unread.push(frame);
    if (frame.type === 'start') {
      const { snapshot, log, tick } = frame.history;
      this.start = frame;
      this.#follow({ seq: (log.at(-1) ?? snapshot).seq, tick });
    } else if (frame.type === 'entry') {
      this.#follow(frame.entry);
    }
    this.#news.emit('change');
  }

  #follow({ seq, tick }) {
    this.seq = seq;
    this.tick = tick;
  }

  #beat() {
    if (this.start?.hosting) {
      this.send({
        type: 'beat',
        epoch: this.start.epoch,
        seq: this.seq,
        tick: this.tick,
        hash: '',
      });
    }
  }
}
