// Two peers that send what two browsers send, on a fixed rhythm and without running the engine.
import { on, once } from 'node:events';

import WebSocket from 'ws';

const TICKS_PER_SECOND = 10;
const SECONDS_PER_ACTION = 3;
export const SECONDS_PER_SNAPSHOT = 300;

const ACTION = { type: 'stone.take', at: { x: 20, y: 14 } };
const STREAMS = { builder: '257a6bf406997ba6', keeper: '9c41e07d55b2f813' };
const HASH = '6f1d0c93a7e5b284';

async function startOn(socket) {
  for await (const [data] of on(socket, 'message')) {
    const frame = JSON.parse(data);
    if (frame.type === 'start') {
      return frame;
    }
    if (frame.type === 'goodbye') {
      throw new Error(`The server said: ${frame.message}`);
    }
  }
}

/** The builder hosts. The two act in turn. */
export class PlayingWorld {
  #sockets = {};
  #epoch = 0;
  #seq = 0;
  #second = 0;
  #isOnBeat = false;
  #counters = { builder: 0, keeper: 0 };
  #actedAt = new Map();
  #save;
  #results;

  /** `results` collects `delays` from an action to the partner, and counts `upsets`. */
  constructor(save, results) {
    this.#save = save;
    this.#results = results;
  }

  /** With a hello, it waits for the start that answers it. */
  async connect(role, url, headers, hello) {
    const socket = new WebSocket(url, { headers, perMessageDeflate: false });
    await once(socket, 'open');
    this.#sockets[role] = socket;
    if (hello) {
      this.#send(role, hello);
      this.#epoch = (await startOn(socket)).epoch;
    }
  }

  /** Gives the room the log that it would hold so long after a snapshot, and begins to listen. */
  beginAt(second) {
    for (; this.#second < second; this.#second++) {
      if (this.#second % SECONDS_PER_ACTION === 0) {
        this.#log('builder', this.#nextId('builder'));
      }
    }
    for (const [role, socket] of Object.entries(this.#sockets)) {
      socket.on('message', (data) => this.#receive(role, JSON.parse(data)));
      socket.on('error', () => {}).on('close', () => this.#results.upsets++);
    }
  }

  playHalfASecond() {
    this.#isOnBeat = !this.#isOnBeat;
    if (this.#isOnBeat) {
      this.#beat();
    } else {
      this.#playBetweenBeats();
    }
  }

  hangUp() {
    Object.values(this.#sockets).forEach((socket) => socket.terminate());
  }

  get #tick() {
    return this.#save.tick + this.#second * TICKS_PER_SECOND;
  }

  #beat() {
    this.#second++;
    const position = { epoch: this.#epoch, seq: this.#seq, tick: this.#tick };
    this.#send('builder', { type: 'beat', ...position, hash: HASH });
    if (this.#second % SECONDS_PER_SNAPSHOT === 0) {
      this.#sendSnapshot();
    }
  }

  #playBetweenBeats() {
    const phase = this.#second % SECONDS_PER_ACTION;
    if (phase === 0) {
      this.#act(this.#second % 2 === 0 ? 'builder' : 'keeper');
    } else if (phase === SECONDS_PER_ACTION - 1) {
      // A host hears nothing between actions, and pings after two seconds of that.
      this.#send('builder', { type: 'ping' });
    }
  }

  #nextId(role) {
    return { stream: STREAMS[role], n: ++this.#counters[role] };
  }

  #act(role) {
    const id = this.#nextId(role);
    this.#actedAt.set(id.stream + id.n, performance.now());
    if (role === 'builder') {
      this.#log(role, id);
    } else {
      const item = { id, tick: this.#tick, action: ACTION };
      this.#send(role, { type: 'act', epoch: this.#epoch, item });
    }
  }

  #log(role, id) {
    const entry = { seq: ++this.#seq, tick: this.#tick, role, id, action: ACTION, refused: null };
    this.#send('builder', { type: 'entry', epoch: this.#epoch, entry });
  }

  #sendSnapshot() {
    const marks = Object.entries(this.#counters).map(([role, n]) => [STREAMS[role], n]);
    const ledger = { streams: Object.fromEntries(marks), refused: [] };
    const save = { ...this.#save, tick: this.#tick };
    const snapshot = { seq: this.#seq, tick: this.#tick, ledger, save };
    this.#send('builder', { type: 'snapshot', epoch: this.#epoch, snapshot });
  }

  #receive(role, frame) {
    if (frame.type === 'request' || frame.type === 'act') {
      this.#noteArrival(frame.item.id);
      this.#log('keeper', frame.item.id);
    } else if (frame.type === 'entry') {
      this.#noteArrival(frame.entry.id);
    } else if (frame.type === 'start' && role === 'builder') {
      this.#results.upsets++;
    }
  }

  #noteArrival({ stream, n }) {
    const actedAt = this.#actedAt.get(stream + n);
    if (this.#actedAt.delete(stream + n)) {
      this.#results.delays.push(performance.now() - actedAt);
    }
  }

  #send(role, frame) {
    this.#sockets[role].send(JSON.stringify(frame));
  }
}
