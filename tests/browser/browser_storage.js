// All that the game keeps in a browser, as JSON.

export function dumpStorage(page) {
  return page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open('littleworld'));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      stores[name] = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
    }
    return { localStorage: { ...localStorage }, indexedDB: { version: database.version, stores } };
  });
}

/** The page must be on the game's origin, and the game must not have run there yet. */
export function restoreStorage(page, dump) {
  return page.evaluate(async (stored) => {
    Object.assign(localStorage, stored.localStorage);
    const opening = indexedDB.open('littleworld', stored.indexedDB.version);
    opening.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stored.indexedDB.stores)) {
        const store = opening.result.createObjectStore(name);
        Object.entries(records).forEach(([key, value]) => store.put(value, key));
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, dump);
}

export async function eraseStorage(device) {
  const session = await device.page.createCDPSession();
  const { origin } = new URL(device.origin);
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
}
