import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };

/** Returns the first truthy result. The limit only keeps a broken test from hanging. */
export async function until(description, look, limitMs = 30_000) {
  const deadline = Date.now() + limitMs;
  while (Date.now() < deadline) {
    const result = await look();
    if (result) {
      return result;
    }
    await sleep(50);
  }
  throw new Error(`Gave up waiting until ${description}.`);
}
