import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { hasKeyboardOnly, tabToAndPress } from "./keyboard.js";

export const DIALOG = "dialog[open]";
/** A screen of a game. */
export const SCREEN = "main[data-screen]:not([data-screen=loading])";

const translators = new WeakMap();

/** From now on, controls are asked for in English and found by what `translate` makes of that. */
export const speak = (page, translate) => translators.set(page, translate);

/** Options that find an English name, whole, in the page's language. */
export function called(page, english) {
  const name = translators.get(page)?.(english) ?? english;
  return { name, exact: typeof name === "string" };
}

/** A button or link that can be reached, by its name. */
export function control(page, name) {
  const scope = page.locator(`${DIALOG}, .notice, body:not(:has(${DIALOG}))`);
  const options = called(page, name);
  return scope.getByRole("button", options).or(scope.getByRole("link", options)).first();
}

/** Taps it, or on a page that has only a keyboard, tabs to it and presses it. */
export async function choose(locator) {
  if (!hasKeyboardOnly(locator.page())) return locator.click();
  await locator.waitFor();
  await settled(locator.page());
  await tabToAndPress(locator);
}

export async function tap(page, ...names) {
  for (const name of names) await choose(control(page, name));
}

/** Waits until the page has arrived, the dice have landed, and nothing is in the way of a tap. */
export const settled = (page) =>
  page.evaluate(async () => {
    const isShown = (element) => element.getClientRects().length > 0;
    const isMoving = ({ playState, effect }) => playState === "running" && effect.getTiming().iterations < Infinity;
    const deadline = performance.now() + 20_000;
    do {
      if (performance.now() > deadline) throw new Error("The page never came to rest.");
      await new Promise(requestAnimationFrame);
    } while (
      [...document.querySelectorAll("#loading, [data-screen=loading], .shield, .curtain")].some(isShown) ||
      document.getAnimations().some(isMoving)
    );
  });

export async function expectSameAfterReload(page) {
  await settled(page);
  const shown = () =>
    page.evaluate(
      (dialog) => ({
        text: [...document.querySelectorAll(`.app :is(header, main, nav), ${dialog}`)].map((part) => part.innerText),
        typed: [...document.querySelectorAll("input, textarea")].map((field) => field.value),
        pressed: [...document.querySelectorAll("[aria-pressed=true]")].map((chip) => chip.textContent),
      }),
      DIALOG,
    );
  const before = await shown();
  await page.reload();
  await settled(page);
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

/** Replaces a profile's entropy with a seeded stream, so that a run can be repeated. */
export function seedDice(context, seed = 1) {
  return context.addInitScript((state) => {
    if (location.protocol !== "http:") return;
    // Each load of each tab needs its own stream, or two games would get one id. A cookie survives the storage tests.
    const loads = Number(document.cookie.match(/loads=(\d+)/)?.[1] ?? 0);
    document.cookie = `loads=${loads + 1}; path=/`;
    state += loads * 7919;
    crypto.getRandomValues = (bytes) => {
      for (let at = 0; at < bytes.length; at++) {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        bytes[at] = state >>> 24;
      }
      return bytes;
    };
  }, seed);
}

/** A test taps the same spot again sooner than a person means to, and would wait out the shield each time. */
export function hideShield(context) {
  return context.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".shield { display: none !important }");
    document.adoptedStyleSheets = [sheet];
  });
}

/** Taps the dice as soon as they tumble, as a player in a hurry does. */
export function hurryDice(context) {
  return context.addInitScript(() => {
    const observer = new MutationObserver(() => document.querySelector("body > .curtain")?.click());
    addEventListener("DOMContentLoaded", () => observer.observe(document.body, { childList: true }));
  });
}

/** Stores a game from `tests/fixtures/saves`, and goes to its address. */
export function visitSave(page, save) {
  return page.evaluate(
    ([save, text]) => {
      localStorage.setItem(`one-sitting:game:${save}`, text);
      location.hash = `/game/${save}`;
    },
    [save, readFileSync(`tests/fixtures/saves/${save}.game.txt`, "utf8")],
  );
}

/** Opens a saved game, which is quicker than playing up to it. */
export async function resume(page, save) {
  await visitSave(page, save);
  await page.locator(SCREEN).waitFor();
}

/** Gives the app a file, from any screen that has a way home. */
export async function openFile(page, contents, name = "file.txt") {
  await page.goto(`${page.url().split("#")[0]}#/`);
  await tap(page, "Files and backups");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Open a file")]);
  expect(await chooser.element().getAttribute("accept")).toBeNull();
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(contents) });
  await control(page, "Open something else").or(page.locator("main.battle")).waitFor();
}
