// Asks for the wasm. It imports nothing up front, so that the download begins at once.

/** @param {string} id */
const address = (id) => /** @type {HTMLLinkElement} */ (document.getElementById(id)).href;

// Safari downloads a preloaded wasm twice, so there is one fetch, and it is passed on.
const wasm = fetch(address("app-wasm"));
/** @type {import("./start.js")} */
const { start } = await import(address("app-js"));
await start(wasm);

export {};
