// The server's CPU beside that of a forward-only relay, with the same worlds at the same time.
import { fork } from 'node:child_process';
import { once } from 'node:events';

import { builtUpVillage } from '../saves/built_up_village.js';
import { ROLES } from '../support/sim.js';
import { sleep } from '../support/wait.js';
import { Crowd, seatingOn, startServerBehindProxy } from './crowd.js';
import { cpuSeconds, rateOf } from './figures.js';

const WORLDS = 1000;
const SETTLING_MS = 20_000;
const MEASURING_MS = 60_000;
const TARGET_RATIO = 1.2;

function seatingOnPlainRelay(port) {
  return async (world, index) => {
    for (const role of ROLES) {
      await world.connect(role, `ws://127.0.0.1:${port}/${index}`);
    }
  };
}

export async function measure() {
  const save = await builtUpVillage();
  const server = await startServerBehindProxy();
  const relay = fork(new URL('plain_relay.js', import.meta.url));
  const [port] = await once(relay, 'message');
  const crowds = [
    new Crowd(save, await seatingOn(server, save)),
    new Crowd(save, seatingOnPlainRelay(port)),
  ];
  try {
    for (const crowd of crowds) {
      await crowd.growTo(WORLDS);
    }
    await sleep(SETTLING_MS);
    const loads = [server.process, relay].map(({ pid }) => rateOf(() => cpuSeconds(pid)));
    await sleep(MEASURING_MS);
    const [ours, theirs] = loads.map((load) => (load() / WORLDS) * 1e6);
    const upsets = crowds[0].results.upsets + crowds[1].results.upsets;
    return [
      { measure: 'Server CPU for a playing world', figure: `${ours.toFixed(0)} µs a second` },
      { measure: 'The same for the plain relay', figure: `${theirs.toFixed(0)} µs a second` },
      {
        measure: 'Their ratio',
        figure: `${(ours / theirs).toFixed(2)}, with ${upsets} worlds upset`,
        target: `at most ${TARGET_RATIO}`,
        met: ours / theirs <= TARGET_RATIO && upsets === 0,
      },
    ];
  } finally {
    crowds.forEach((crowd) => crowd.leave());
    relay.kill();
    await server.stop();
  }
}
