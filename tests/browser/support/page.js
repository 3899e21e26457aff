import { expect } from "@playwright/test";

/** A button or link that can be reached, by its name. */
export function control(page, name) {
  const scope = page.locator(".page:not([inert]), .overlay, .notice, .banner, .app > :is(.bar, .screen), #crash");
  const options = { name, exact: typeof name === "string" };
  return scope.getByRole("button", options).or(scope.getByRole("link", options)).first();
}

export async function tap(page, ...names) {
  for (const name of names) await control(page, name).click();
}

/** Waits for the dice to land. */
export const settled = (page) => expect(page.locator(".tumbling, .shield, #loading")).toHaveCount(0);

export async function expectSameAfterReload(page) {
  await settled(page);
  const shown = () =>
    page.evaluate(() => ({
      text: [...document.querySelectorAll(".app :is(header, main, nav, [role=dialog])")].map((part) => part.innerText),
      typed: [...document.querySelectorAll("input, textarea")].map((field) => field.value),
      pressed: [...document.querySelectorAll("[aria-pressed=true]")].map((chip) => chip.textContent),
    }));
  const before = await shown();
  await page.reload();
  await expect.poll(shown).toEqual(before);
}

/** The name and text of the file that an action downloads. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const chunks = await (await download.createReadStream()).toArray();
  return { name: download.suggestedFilename(), text: Buffer.concat(chunks).toString() };
}

/** The stored games, as pairs of key and text. */
export const savedGames = (page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("one-sitting:game:")));

/** Counts real taps and keystrokes, across reloads. Returns a function that reads the counts. */
export async function countInput(page) {
  const listen = () => {
    for (const kind of ["click", "input"]) {
      const add = () => sessionStorage.setItem(kind, Number(sessionStorage.getItem(kind)) + 1);
      addEventListener(kind, (event) => event.isTrusted && add(), true);
    }
  };
  await page.addInitScript(listen);
  await page.evaluate(listen);
  return () =>
    page.evaluate(() => ({ taps: Number(sessionStorage.click ?? 0), typed: Number(sessionStorage.input ?? 0) }));
}

/** Replaces the page's entropy with a seeded stream, so that a run can be repeated. */
export function seedDice(page, seed = 1) {
  return page.addInitScript((state) => {
    state += Number(sessionStorage.loads ?? 0) * 7919;
    sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
    crypto.getRandomValues = (bytes) => {
      for (let at = 0; at < bytes.length; at++) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        bytes[at] = state >>> 24;
      }
      return bytes;
    };
  }, seed);
}

/** Gives the app a file, from any screen that has a way home. */
export async function openFile(page, contents, name = "file.txt") {
  await page.goto(`${page.url().split("#")[0]}#/`);
  await tap(page, "Files and backups");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Open a file")]);
  expect(await chooser.element().getAttribute("accept")).toBeNull();
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  await control(page, "Open something else").waitFor();
}
