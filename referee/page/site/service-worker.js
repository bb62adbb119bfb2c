// Stores one whole release of the site on the device, and serves the page from it.
//
// A new release takes over once all of it has arrived. It never reloads a page: one that is open
// goes on asking for its own release's files, which stay until no page is open.

/**
 * The build fills in the release's name, its index.html, and the SHA-256 of every other file.
 * @type {{name: string, index: string, files: Record<string, string>}}
 */
const RELEASE = { name: "", index: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
// Other sites on this host share the cache storage, so our caches are named after our own path.
const CACHE_PREFIX = `referee ${registration.scope} `;
const OWN_CACHE = CACHE_PREFIX + RELEASE.name;
const IN_A_RELEASE = /^[0-9a-f]{12}\//;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const path = url.slice(registration.scope.length).replace(/[?#].*/, "");
  if (mode === "navigate" && ["", "index.html"].includes(path)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    event.respondWith(new Response(RELEASE.index, { headers }));
    event.waitUntil(dropUnusedReleases());
  } else if (Object.hasOwn(RELEASE.files, path) || IN_A_RELEASE.test(path)) {
    event.respondWith(answer(path, event.request));
  }
});
// The page asks whether it would work in flight mode. The browser may have evicted some files, so
// those are stored again before the answer is sent.
worker.addEventListener("message", (event) => {
  event.waitUntil(storeAll().then(() => event.source?.postMessage("stored")));
});

async function install() {
  await storeAll();
  await worker.skipWaiting();
}

/** Store every file of the release that is not stored yet. */
async function storeAll() {
  const cache = await caches.open(OWN_CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const absent = Object.keys(RELEASE.files).filter((path) => !present.has(urlOf(path)));
  await Promise.all(absent.map(async (path) => cache.put(urlOf(path), await fetchAsBuilt(path))));
}

/**
 * Return a file that matches its SHA-256. Try older releases first, since most files do not change,
 * then the host, and then the host again without the browser's cache.
 * @param {string} path
 */
async function fetchAsBuilt(path) {
  const sources = [
    ...(await otherReleases()).map((cacheName) => {
      const there = path.replace(RELEASE.name, cacheName.slice(CACHE_PREFIX.length));
      return () => caches.match(urlOf(there), { cacheName });
    }),
    () => fetch(urlOf(path)),
    () => fetch(urlOf(path), { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok) continue;
    const bytes = await response.arrayBuffer();
    if ((await digestOf(bytes)) !== RELEASE.files[path]) continue;
    const type = response.headers.get("Content-Type") ?? "application/octet-stream";
    return new Response(bytes, { headers: { "Content-Type": type } });
  }
  throw new Error(`The host does not have ${path} as it was built.`);
}

/**
 * Serve a file from this release, from an older one that an open page still uses, or from the host.
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  const own = await caches.match(urlOf(path), { cacheName: OWN_CACHE });
  return own ?? (await caches.match(urlOf(path))) ?? fetch(request);
}

/** Delete the other releases, unless a page is open or a newer release is on its way. */
async function dropUnusedReleases() {
  const others = await otherReleases();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isInUse = pages.some(({ url }) => url.startsWith(registration.scope));
  if (isInUse || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function otherReleases() {
  return (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== OWN_CACHE,
  );
}

/** @param {string} path */
function urlOf(path) {
  return registration.scope + path;
}

/** @param {ArrayBuffer} bytes */
async function digestOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
