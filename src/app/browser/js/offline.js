// The offline copy and its updates. It needs no wasm, so that a version that cannot start can still be replaced.

import { current } from "./language.js";

const RETRY_MS = 30_000;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isWhole = false;
/** @type {(isWhole: boolean, hasUpdate: boolean) => void} */
let listener = () => {};

const report = () => listener(isWhole, Boolean(registration?.waiting && registration.active));

/** Another app on the host may have cleared our cache. The worker looks, refills it, and answers. */
export function checkCache() {
  if (registration?.active?.state === "activated")
    registration.active.postMessage(current() === "en" ? "check" : `check ${current()}`);
  report();
}

/** A quick install may be past its first stage by the time that the page hears of it. */
function followInstall() {
  for (const worker of [registration?.installing, registration?.waiting, registration?.active]) {
    worker?.addEventListener("statechange", checkCache);
  }
}

/** Registering again retries a first install that failed. */
async function refresh() {
  registration = (await workers?.register("sw.js", { updateViaCache: "none" }).catch(() => undefined)) ?? registration;
  registration?.addEventListener("updatefound", followInstall);
  followInstall();
  checkCache();
  if (registration?.active) await registration.update().catch(() => "offline");
}

export const isPossible = () => Boolean(workers);

/** @param {typeof listener} [onChange] */
export function start(onChange) {
  if (!workers) return;
  listener = onChange ?? listener;
  workers.onmessage = ({ data }) => {
    isWhole = data === "whole";
    report();
  };
  refresh();
  // An app on a home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("online", refresh);
  setInterval(() => isWhole || refresh(), RETRY_MS);
}

/** Reloads, into the new version if one is waiting. Other tabs play on undisturbed. */
export function takeUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take over");
}
