// Starts the wasm. It imports nothing up front, so that the download begins at once.

/** @param {string} id */
const address = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

// Safari downloads a preloaded wasm twice, so there is one fetch, and it is passed on.
const wasm = fetch(address("app-wasm"));
const [{ crash }, offline, language] = await Promise.all([
  import("./crash.js"),
  import("./offline.js"),
  import("./language.js"),
]);
const words = language.load(language.preferred()).catch(() => "English will do");

try {
  const [app] = await Promise.all([import(address("app-js")), words]);
  await app.default({ module_or_path: wasm });
  document.getElementById("loading")?.remove();
} catch (error) {
  document.getElementById("crash-start")?.removeAttribute("hidden");
  crash(String(error));
  // A version that cannot start can still be replaced.
  offline.start();
}

export {};
