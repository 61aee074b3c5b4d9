// Keeps one whole version of the app for offline play.
//
// A page names its scripts and wasm by the hashes of their contents, and is stored only together
// with all of them. So whichever page is served, from the network or from here, it runs the code
// that it was built with.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in. Paths are separated by spaces.
const VERSION = "{{version}}";
const HASHED_FILES = "{{hashed-files}}".split(" ");
const PLAIN_FILES = "{{plain-files}}".split(" ");

const PAGE = "./";
/** How long to wait for the network before serving the cached page. */
const NETWORK_TIMEOUT_MS = 2000;

/** Caches belong to the whole origin, where other copies of the game may live. */
const CACHE_PREFIX = `conic-golf ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(worker.registration.scope)) return;
  const [path] = request.url.slice(worker.registration.scope.length).split(/[?#]/);
  if (path === "" || path === "index.html") event.respondWith(networkFirst(request, PAGE));
  else if (PLAIN_FILES.includes(path)) event.respondWith(networkFirst(request, path));
  else event.respondWith(cacheFirst(request));
});

/** Caches this version. After any failure the previous one stays active, and the next visit tries again. */
async function install() {
  const cache = await caches.open(CACHE);
  try {
    const page = await fetchOk(PAGE, "no-cache");
    if (!(await page.clone().text()).includes(VERSION)) throw new Error("the site is mid-update");
    for (const path of HASHED_FILES) {
      await cache.put(path, (await caches.match(path)) ?? (await fetchOk(path, "force-cache")));
    }
    for (const path of PLAIN_FILES) await cache.put(path, await fetchOk(path, "no-cache"));
    await cache.put(PAGE, page);
  } catch (error) {
    if (!(await cache.match(PAGE))) await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  // The newest of them stays, since a tab may be loading from it just now.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} path The cached file to serve if the network fails or is slow.
 */
async function networkFirst(request, path) {
  const stored = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  if (!stored) return fetch(request);
  // A page from the HTTP cache could name files that the site no longer has.
  const fresh = fetchOk(path, "no-cache").catch(() => stored);
  /** @type {Promise<Response>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, stored));
  return Promise.race([fresh, late]);
}

/** @param {Request} request */
async function cacheFirst(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/**
 * @param {string} path
 * @param {RequestCache} cache
 */
async function fetchOk(path, cache) {
  const response = await fetch(path, { cache, redirect: "error" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}
