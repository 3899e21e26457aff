// Starts the wasm, and takes over the page if it cannot start or later fails. Nothing here depends on the wasm.

const PREFIX = "one-sitting:";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const address = (id) => /** @type {HTMLLinkElement} */ (element(id)).href;

/** The same backup as the app writes. */
function downloadGames() {
  const keys = globalThis.device.storedKeys(PREFIX).filter((key) => /:(game|script|scenario):/.test(key));
  const items = keys.map((key) => [key.split(":")[1], localStorage.getItem(key)]);
  globalThis.device.download(
    "one-sitting-backup.json",
    JSON.stringify({ format: "one-sitting-backup", version: 1, items }),
  );
}

export const boot = {
  /** @param {string} cause */
  crash(cause) {
    const panel = element("crash");
    if (!panel.hidden) return;
    // The app may be in any state, so it is taken off the page, and a reload starts from the home screen.
    history.replaceState(null, "", "#/");
    document.body.replaceChildren(panel);
    element("crash-cause").textContent = cause;
    element("crash-reload").addEventListener("click", globalThis.offline.takeUpdate);
    element("crash-download").addEventListener("click", downloadGames);
    panel.hidden = false;
    panel.querySelector("h1")?.focus();
  },
};

globalThis.boot = boot;

// Browser extensions raise errors of their own, which are no reason to stop a game.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError || event.filename.startsWith(location.origin)) {
    boot.crash(event.message);
  }
});

try {
  const app = await import(address("app-js"));
  await app.default({ module_or_path: address("app-wasm") });
  document.getElementById("loading")?.remove();
} catch (error) {
  element("crash-start").hidden = false;
  boot.crash(String(error));
}
// After the app, so that the two do not share a slow connection.
globalThis.offline.start();
