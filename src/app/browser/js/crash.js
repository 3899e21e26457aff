// The page that takes over when the app fails. Nothing here depends on the wasm.

import { saveText } from "./files.js";
import { takeUpdate } from "./offline.js";
import { hasPictures } from "./pictures.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** The same backup as the app writes, with whatever this tab holds because storage is full. */
function saveBackup() {
  /** @type {{ key: string, text: string }[]} */
  const held = JSON.parse(sessionStorage.getItem("one-sitting:held") ?? "[]");
  const texts = { ...localStorage, ...Object.fromEntries(held.map(({ key, text }) => [`one-sitting:${key}`, text])) };
  const items = Object.entries(texts).flatMap(([key, text]) => {
    const kind = key.match(/^one-sitting:(game|script|scenario|sheet):/)?.[1];
    return kind ? [[kind, text]] : [];
  });
  const needs = (/** @type {string[]} */ [kind, text]) => (hasPictures(text) ? 3 : kind === "sheet" ? 2 : 1);
  const version = items.reduce((most, item) => Math.max(most, needs(item)), 1);
  saveText("one-sitting-backup.json", JSON.stringify({ format: "one-sitting-backup", version, items }));
}

/** @param {string} cause @param {boolean} [hadStarted] */
export function crash(cause, hadStarted = true) {
  const panel = element("crash");
  if (!panel.hidden) return;
  // The app may be in any state, so it is taken off the page, and a reload starts from the home screen.
  // A link that it never got to is not the cause, and is kept.
  if (hadStarted) history.replaceState(null, "", "#/");
  document.body.replaceChildren(panel);
  element("crash-cause").textContent = cause;
  element("crash-reload").addEventListener("click", takeUpdate);
  element("crash-download").addEventListener("click", saveBackup);
  panel.hidden = false;
  panel.querySelector("h1")?.focus();
}

// Extensions, and the scripts that iOS browsers put into every page, raise errors of their own.
const OUR_CODE = new URL(".", import.meta.url).href;
addEventListener("error", (event) => {
  const isTrap = event.error instanceof WebAssembly.RuntimeError;
  if (isTrap || event.filename.startsWith(OUR_CODE)) crash(event.message);
});
