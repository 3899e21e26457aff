import { readFileSync } from "node:fs";

/** A file as the first release wrote it. */
export const fixture = (name) => readFileSync(`tests/fixtures/version-1/${name}`, "utf8");

export const store = (page, key, text) =>
  page.evaluate(([key, text]) => localStorage.setItem(`one-sitting:${key}`, text), [key, text]);

/** Takes all the room that is left, as another app on the host might. */
export const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 1 << 23, count = 0; size >= 1;) {
      while (`filler${count}` in localStorage) count++;
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });

export const freeStorage = (page) =>
  page.evaluate(() => localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length > 1e6)));

/** Has the app try again now, as it does every few seconds. */
export const retrySaving = (page) => page.evaluate(() => dispatchEvent(new Event("pageshow")));

/** Opens the app in a browser whose storage an older release left so. */
export async function openWith(page, site, storage) {
  await page.addInitScript((storage) => {
    // Before the app's first start, and not again on a reload.
    if (location.protocol !== "http:" || localStorage.length > 0) return;
    for (const [key, text] of storage) localStorage.setItem(key, text);
  }, storage);
  await page.goto(site.url);
}
