import { expect } from "@playwright/test";
import { SCREEN, called, choose, tap } from "./page.js";

export const THREE = ["Ana", "Ben", "Cy"];
export const SIX = [...THREE, "Dev", "Elif", "Femi"];

/** The quickest taps from a game's first screen, and from there on. */
export const TO_THE_PROLOGUE = ["Everyone is ready"];
/** For three players. */
export const TO_THE_CRISIS = ["Deal everyone a character", "Next pair", "Next pair", "Begin the crisis"];
export const TO_THE_FIRST_SCENE = ["What is out there?", "Now make a plan", "We have a plan"];

/** The screen's name, then whatever tells it from others of its kind. */
export const screenOf = (page) => page.locator(SCREEN).getAttribute("data-screen");
export const phaseOf = async (page) => (await screenOf(page)).split(" ")[0];

export async function addPlayer(page, name) {
  // The page before has a box too, and may still be there.
  const field = page.locator(".seats").getByRole("textbox");
  await field.fill(name);
  await field.press("Enter");
}

export async function seat(page, names, length = "No hurry") {
  await tap(page, "Take your seats");
  for (const [seated, name] of names.entries()) {
    await addPlayer(page, name);
    await expect(page.locator(".chair .name")).toHaveCount(seated + 1);
  }
  await tap(page, length, /^Begin with/);
  await expect(page.locator("main")).toHaveAttribute("data-screen", "limits");
}

/** From the home screen to a game's first screen. */
export async function startGame(page, names = THREE, script = /Arkham County/, length = undefined) {
  await tap(page, /^One by One/, script);
  await seat(page, names, length);
}

/** From a game's first screen to its first scene's framing. */
export async function dealAndBegin(page) {
  await playUntil(page, "frame", { isByHand: false });
}

/** Does the natural thing on this screen. `face` gives a real die's face, and `kind` the scene to prefer. */
export async function step(page, { face = () => 1, kind = ".present", isByHand = true, visit = async () => {} } = {}) {
  const main = page.locator("main");
  const before = await screenOf(page);
  const phase = before.split(" ")[0];
  await visit(phase);
  const shown = await main.innerText();
  const keys = main.locator(".face-keys").last();

  if (await keys.count()) {
    const sides = await keys.locator(".key").count();
    await choose(keys.locator(".key").nth(face(phase, sides) - 1));
  } else if (phase === "frame") {
    const preferred = main.locator(`${kind} .candidate`);
    await choose(((await preferred.count()) ? preferred : main.locator(".candidate")).first());
    await visit("framed");
    await choose(main.locator(".question").first());
  } else if (phase === "prologue" && isByHand) {
    await tap(page, "Roll the characters by hand");
  } else if (phase === "verdicts") {
    await choose(main.getByRole("button", called(page, "Yes")).first());
    await choose(main.getByRole("button", called(page, "No")).last());
    await tap(page, "So it ends");
  } else {
    await choose(main.locator(".primary, button.die-choice, button.keepsake").first());
  }
  const hasChanged = async () => (await screenOf(page)) !== before || (await main.innerText()) !== shown;
  await expect.poll(hasChanged, { intervals: [20] }).toBe(true);
}

export async function playUntil(page, phase, options) {
  while ((await phaseOf(page)) !== phase) await step(page, options);
}
