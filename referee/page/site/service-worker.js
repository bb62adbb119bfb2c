// Keeps one whole release on the device, and answers from it.
//
// A new release takes over once all of it has arrived. It never reloads a page: one that is open
// goes on asking for its own release's files, which stay until no page is open.

/**
 * The build fills in its name, its index.html, and the SHA-256 of every other file.
 * @type {{name: string, index: string, files: Record<string, string>}}
 */
const RELEASE = { name: "", index: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
// Other sites on this host share its caches.
const PREFIX = `referee ${registration.scope} `;
const OURS = PREFIX + RELEASE.name;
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
// The page asks whether it would work in flight mode. The browser may have cleared some of it.
worker.addEventListener("message", (event) => {
  event.waitUntil(storeAll().then(() => event.source?.postMessage("stored")));
});

async function install() {
  await storeAll();
  await worker.skipWaiting();
}

async function storeAll() {
  const cache = await caches.open(OURS);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const absent = Object.keys(RELEASE.files).filter((path) => !present.has(urlOf(path)));
  await Promise.all(absent.map(async (path) => cache.put(urlOf(path), await obtain(path))));
}

/**
 * The file as it was built: from another release if it has not changed, or else from the host.
 * @param {string} path
 */
async function obtain(path) {
  const sources = [
    ...(await otherReleases()).map((cacheName) => {
      const there = path.replace(RELEASE.name, cacheName.slice(PREFIX.length));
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
 * @param {string} path
 * @param {Request} request
 */
async function answer(path, request) {
  const own = await caches.match(urlOf(path), { cacheName: OURS });
  return own ?? (await caches.match(urlOf(path))) ?? fetch(request);
}

async function dropUnusedReleases() {
  const others = await otherReleases();
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isInUse = pages.some(({ url }) => url.startsWith(registration.scope));
  if (isInUse || registration.installing || registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

async function otherReleases() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OURS);
}

/** @param {string} path */
function urlOf(path) {
  return registration.scope + path;
}

/** @param {ArrayBuffer} bytes */
async function digestOf(bytes) {
  return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
}
