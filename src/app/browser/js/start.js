// Starts the app. This is the entry of the bundle, which holds all our JavaScript but `boot.js` and `shrink.js`.

// @ts-expect-error wasm-bindgen writes it, as the site is built.
import instantiate from "../app.js";
import { crash } from "./crash.js";
import * as language from "./language.js";
import * as offline from "./offline.js";

export { instantiate };

/** The files that a shared link will ask for, by the start of its address. `tools/bundle-code` lists them. */
// @ts-expect-error esbuild defines it.
const linked = /** @type {Record<string, string[]>} */ (LINKED_FILES);

/** Puts them in the browser's cache while the wasm is still on its way, so that the line is never idle. */
function fetchAhead() {
  const [, files = []] = Object.entries(linked).find(([start]) => location.hash.startsWith(start)) ?? [];
  for (const file of files)
    fetch(new URL(file, import.meta.url), { priority: "low" })
      .then((response) => response.blob())
      .catch(() => "the page will ask again");
}

/** @param {Promise<Response>} wasm */
export async function start(wasm) {
  fetchAhead();
  try {
    await language.load(language.preferred()).catch(() => "English will do");
    await instantiate({ module_or_path: wasm });
    document.getElementById("loading")?.remove();
    // The fonts wait for the wasm, so as not to share a slow line with it.
    document.fonts.forEach((font) => font.load().catch(() => "another will do"));
  } catch (error) {
    document.getElementById("crash-start")?.removeAttribute("hidden");
    crash(String(error), false);
    // A version that cannot start can still be replaced.
    offline.start();
  }
}
