import assert from 'node:assert/strict';

import { until } from '../support/wait.js';

/** Both devices reach the server's last entry with the same hash, and neither had to resync. */
export async function expectAgreement(server, name, devices) {
  for (const device of devices) {
    await device.reaches({ unsaved: '0' });
  }
  const [ours, theirs] = await until('both show the same beat', async () => {
    const { seq } = await server.ask(`/api/worlds/${name}/snapshot`);
    const both = await Promise.all(devices.map((device) => device.data()));
    return both[0].beat === both[1].beat && both[0].beat?.startsWith(`${seq}:`) && both;
  });
  assert.match(ours.hash, /^[0-9a-f]{16}$/);
  assert.equal(ours.hash, theirs.hash);
  assert.deepEqual([ours.resyncs, theirs.resyncs], ['0', '0']);
}
