// The offline copy and its updates. It needs no wasm, so that a version that cannot start can still be replaced.

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);
const changed = () => dispatchEvent(new Event("offlinechange"));
const checkForUpdate = () => registration?.update().catch(() => "offline");

export const offline = {
  async start() {
    registration = await workers?.register("sw.js", { updateViaCache: "none" }).catch(() => undefined);
    if (!registration) return;
    const watch = () => registration?.installing?.addEventListener("statechange", changed);
    registration.addEventListener("updatefound", watch);
    watch();
    changed();
    checkForUpdate();
    // An app on a home screen may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
  },

  isReady: () => workers && registration?.active?.state === "activated",

  hasUpdate: () => Boolean(registration?.waiting && registration.active),

  /** Reloads, into the new version if one is waiting. Other tabs play on undisturbed. */
  takeUpdate() {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
    waiting.postMessage("take over");
  },
};

globalThis.offline = offline;
