// The service worker, with which the game starts when there is no network.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Other games may share this origin under other paths.
const CACHE_PREFIX = `littleworld ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILT_CLIENT.version;
const PAGE = worker.registration.scope;
const FILES = BUILT_CLIENT.files.map((name) => new URL(name, PAGE).href);
/** A network that neither answers nor fails must not keep a child waiting. */
const PAGE_WITHIN_MS = 3000;

/** A deploy in the middle of this must not pair one version's page with another's files. */
async function fillCache() {
  const page = await fetch(PAGE, { cache: 'no-cache' });
  if (!(await page.clone().text()).includes(BUILT_CLIENT.version)) {
    throw new Error('The site has another version by now.');
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

async function dropOlderCaches() {
  const names = await caches.keys();
  const older = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {string} address */
function cached(address) {
  return caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
}

/** @param {Request} request */
async function newestPage(request) {
  const fromNetwork = fetch(request, { cache: 'no-cache' });
  /** @type {Promise<null>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PAGE_WITHIN_MS, null));
  const page = await Promise.race([fromNetwork.catch(() => null), tooSlow]);
  const isUsable = page && (page.ok || page.type === 'opaqueredirect');
  return isUsable ? page : ((await cached(PAGE)) ?? fromNetwork);
}

worker.addEventListener('install', (event) => event.waitUntil(fillCache()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOlderCaches()));
worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.mode === 'navigate' && [PAGE, `${PAGE}index.html`].includes(address)) {
    event.respondWith(newestPage(event.request));
  } else if (FILES.includes(address)) {
    event.respondWith(cached(address).then((file) => file ?? fetch(event.request)));
  }
});
