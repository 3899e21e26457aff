// Keeps one whole version of the app for offline play. `tools/write-worker` puts BUILD and FILES above this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other apps, and other copies of this one, may share the origin.
const OURS = `one-sitting ${worker.registration.scope} `;
const CACHE = OURS + BUILD;

/** @param {string} path */
const languageOf = (path) => path.match(/(?:^|\/)languages\/([^/]+)\/[^/]+$/)?.[1];

/** Of the translations, only those that this device has used are kept. @param {(string | undefined)[]} languages */
const wanted = (languages) => Object.keys(FILES).filter((name) => [undefined, ...languages].includes(languageOf(name)));

/** @param {string} name */
const request = (name) => new Request(name, { cache: "reload", integrity: FILES[name] });

async function languagesKept() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(OURS));
  const kept = await Promise.all(ours.map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => languageOf(url));
}

/** Fetches every file past the HTTP cache, and keeps none unless all belong to this build. */
async function install() {
  const requests = wanted(await languagesKept()).map(request);
  // Some hosts add to a page, so it has no hash. It must name this build's files instead.
  const page = await fetch("./", { cache: "reload" });
  const html = await page.clone().text();
  const isNamed = (/** @type {string} */ name) => !/(_bg\.wasm|\.css)$/.test(name) || html.includes(name);
  if (!page.ok || !Object.keys(FILES).every(isNamed)) throw new Error("The site is in the middle of an update.");
  const cache = await caches.open(CACHE);
  await cache.addAll(requests);
  // A navigation may not be answered with a response that was redirected, so this is a copy.
  await cache.put("./", new Response(page.body, page));
}

/** The names of the files that the cache lacks, with "./" for the page. @param {string | undefined} language */
async function missing(language) {
  const kept = (await (await caches.open(CACHE)).keys()).map(({ url }) => url);
  return ["./", ...wanted([language])].filter((name) => !kept.includes(new Request(name).url));
}

/**
 * The page may be in a new language, or another app on the host may have cleared the cache.
 * @param {ExtendableMessageEvent["source"]} page @param {string | undefined} language
 */
async function checkCache(page, language) {
  const tell = async () => page?.postMessage((await missing(language)).length ? "not whole" : "whole");
  const refill = async () => {
    if ((await missing(undefined)).length) await install();
    await (await caches.open(CACHE)).addAll((await missing(language)).map(request));
  };
  await tell();
  if ((await missing(language)).length) await refill().then(tell, tell);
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
  const [order, language] = event.data.split(" ");
  event.waitUntil(order === "check" ? checkCache(event.source, language) : worker.skipWaiting());
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
