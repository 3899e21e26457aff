// The page that takes over when the app fails. Nothing here depends on the wasm.

import { saveText } from "./files.js";
import { takeUpdate } from "./offline.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The same backup as the app writes, with whatever this tab holds because storage is full. */
function saveBackup() {
  /** @type {{ key: string, text: string }[]} */
  const held = JSON.parse(sessionStorage.getItem("one-sitting:held") ?? "[]");
  const texts = { ...localStorage, ...Object.fromEntries(held.map(({ key, text }) => [`one-sitting:${key}`, text])) };
  const items = Object.entries(texts).flatMap(([key, text]) => {
    const kind = key.match(/^one-sitting:(game|script|scenario):/)?.[1];
    return kind ? [[kind, text]] : [];
  });
  saveText("one-sitting-backup.json", JSON.stringify({ format: "one-sitting-backup", version: 1, items }));
}

/** @param {string} cause */
export function crash(cause) {
  const panel = element("crash");
  if (!panel.hidden) return;
  // The app may be in any state, so it is taken off the page, and a reload starts from the home screen.
  history.replaceState(null, "", "#/");
  document.body.replaceChildren(panel);
  element("crash-cause").textContent = cause;
  element("crash-reload").addEventListener("click", takeUpdate);
  element("crash-download").addEventListener("click", saveBackup);
  panel.hidden = false;
  panel.querySelector("h1")?.focus();
}

// Browser extensions raise errors of their own, which are no reason to stop a game.
addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError || event.filename.startsWith(location.origin)) {
    crash(event.message);
  }
});
