// Keeps one whole version of the app for offline play. `tools/write-worker` puts BUILD and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other apps, and other copies of this one, may share the origin.
const OURS = `one-sitting ${worker.registration.scope} `;
const CACHE = OURS + BUILD;

/** Fetches every file past the HTTP cache, and keeps none unless all belong to this build. */
async function install() {
  const requests = Object.entries(FILES).map(([name, integrity]) => new Request(name, { cache: "reload", integrity }));
  // Some hosts add to a page, so it has no hash. It must name this build's files instead.
  const page = await fetch("./", { cache: "reload" });
  const html = await page.clone().text();
  const isNamed = (/** @type {string} */ name) => !/(_bg\.wasm|\.css)$/.test(name) || html.includes(name);
  if (!page.ok || !Object.keys(FILES).every(isNamed)) throw new Error("The site is in the middle of an update.");
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  await cache.put("./", page);
}

async function isWhole() {
  const kept = await (await caches.open(CACHE)).keys();
  return kept.length > Object.keys(FILES).length;
}

/** Another app on the host may have cleared the cache. @param {ExtendableMessageEvent["source"]} page */
async function checkCache(page) {
  const tell = async () => page?.postMessage((await isWhole()) ? "whole" : "not whole");
  await tell();
  if (!(await isWhole())) await install().then(tell, tell);
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  return (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "check" ? checkCache(event.source) : worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
