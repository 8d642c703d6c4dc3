// What the tabs of one browser share for a world without a server: a store and a channel.

/** @typedef {{claim: number, record: string}} Stored */
/** @typedef {{outcome: 'done' | 'overtaken' | 'failed'} & Partial<Stored>} Outcome */

const NAME = 'littleworld';
const WORLDS = 'worlds';
const DATABASE_VERSION = 1;

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, DATABASE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(WORLDS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Each claim writes under a key of its own, which only the next claim reads.
 * @param {string} world
 * @param {number} claim
 */
function keyOf(world, claim) {
  return `${world} ${claim}`;
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * Raises the claim, takes over what the last one wrote, and drops what older ones wrote too late.
 * @param {IDBObjectStore} worlds
 * @param {string} world
 * @returns {Promise<Outcome>}
 */
async function raiseClaim(worlds, world) {
  /** @type {Stored} */
  let stored = { claim: 0, record: '' };
  const reading = worlds.get(world);
  reading.onsuccess = () => {
    stored = reading.result ?? stored;
    const written = worlds.get(keyOf(world, stored.claim));
    written.onsuccess = () => {
      stored = { claim: stored.claim + 1, record: written.result ?? stored.record };
      worlds.put(stored, world);
      worlds.delete(IDBKeyRange.bound(`${world} `, `${world} ~`));
    };
  };
  await completion(worlds.transaction);
  return { outcome: 'done', ...stored };
}

/**
 * It waits for no answer before it commits. A tab that is frozen while its transaction is open
 * would keep every other tab out of the store.
 * @param {IDBObjectStore} worlds
 * @param {string} world
 * @param {Stored} stored
 * @returns {Promise<Outcome>}
 */
async function write(worlds, world, { claim, record }) {
  const reading = worlds.get(world);
  worlds.put(record, keyOf(world, claim));
  worlds.transaction.commit();
  await completion(worlds.transaction);
  return { outcome: reading.result?.claim === claim ? 'done' : 'overtaken' };
}

/** @param {import('./main.js').Dispatch} dispatch */
export function createTabs(dispatch) {
  /** @type {Promise<IDBDatabase> | null} */
  let database = null;
  /** @type {BroadcastChannel | null} */
  let channel = null;

  /**
   * @param {(worlds: IDBObjectStore) => Promise<Outcome>} change
   * @returns {Promise<Outcome>}
   */
  async function transact(change) {
    try {
      database ??= openDatabase();
      const opened = await database;
      const transaction = opened.transaction(WORLDS, 'readwrite', { durability: 'strict' });
      return await change(transaction.objectStore(WORLDS));
    } catch {
      // Safari drops the connection of a page that has slept, and a new one works.
      database = null;
      return { outcome: 'failed' };
    }
  }

  function openChannel() {
    try {
      channel ??= new BroadcastChannel(NAME);
      channel.onmessage = ({ data }) => dispatch({ ...data, type: 'tab' });
    } catch {
      // Where storage is blocked the channel may be too, and play is on one screen.
    }
  }

  return {
    openChannel,

    /** @param {string} world */
    claimWorld(world) {
      transact((worlds) => raiseClaim(worlds, world)).then((outcome) =>
        dispatch({ type: 'store', world, claim: 0, record: '', ...outcome }),
      );
    },

    /**
     * @param {string} world
     * @param {string} claimText
     * @param {string} record
     */
    writeWorld(world, claimText, record) {
      const claim = Number(claimText);
      transact((worlds) => write(worlds, world, { claim, record })).then(({ outcome }) =>
        dispatch({ type: 'store', world, outcome, claim }),
      );
    },

    /**
     * @param {string} world
     * @param {string} message
     */
    tellOtherTabs(world, message) {
      channel?.postMessage({ world, message });
    },
  };
}
