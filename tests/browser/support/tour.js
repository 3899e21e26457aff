// A walk through every screen of the app, for the tests and screenshots that must see them all.

import { addPlayer, phaseOf, playUntil, step } from "./one-by-one.js";
import { settled, tap } from "./page.js";

async function oneByOne(page, look, names) {
  await look("home-empty");
  await tap(page, "Dice tray", "Roll d4, d6 and d8");
  await look("dice-tray");
  await tap(page, "Home", /^One by One/);
  await look("scripts");
  await tap(page, /Arkham County/);
  await look("premise");
  await tap(page, "Take your seats");
  for (const [seated, name] of names.entries()) {
    await addPlayer(page, name);
    await page.locator(".chair .name").nth(seated).waitFor();
  }
  await look("seats");
  await tap(page, /^Begin with/);

  const seen = new Set();
  const visit = async (phase) => {
    const name = (await page.locator("main.flashback").count()) ? `${phase}-flashback` : phase;
    if (!seen.has(name)) await look(name);
    seen.add(name);
    if (phase === "character") await page.locator("main .chip").first().click();
  };
  await playUntil(page, "frame", { visit });
  await step(page, { visit, kind: ".past" });
  await playUntil(page, "frame", { visit });
  for (const [opener, name] of [
    ["Table options", "table-options"],
    ["Story so far", "story-so-far"],
    ["Rules", "rules"],
    ["Pause", "pause"],
    [/Cut.*Rewrite/, "sheet"],
  ]) {
    await tap(page, opener);
    await look(name);
    await page.keyboard.press("Escape");
  }
  await playUntil(page, "roll", { visit });
  await visit("roll");
  await tap(page, "I rolled it myself");
  await look("roll-real-dice");
  await playUntil(page, "frame", { visit, face: () => 3 });
  await playUntil(page, "roll", { visit });
  await step(page, { face: () => 1 });
  await playUntil(page, "aftermath", { visit });
  await look("death");
  await playUntil(page, "scene");
  await look("scene-later");
  await playUntil(page, "roll");
  await tap(page, "I rolled it myself");
  while ((await phaseOf(page)) !== "climax") await step(page);
  await playUntil(page, "credits", { visit });
  await look("credits");
  await tap(page, "Edit the lines");
  await look("credits-editing");
  await tap(page, "Home");
  await look("home");
}

export const LEGS = { "one-by-one": oneByOne };

/** Takes one leg from the home screen, calling `visit` with each screen's name once it is at rest. */
export function tour(leg, page, visit, names = ["Ana", "Ben", "Chidi", "Dorothy"]) {
  const look = async (name) => {
    await settled(page);
    await page.evaluate(() => document.fonts.ready);
    await visit(name);
  };
  return LEGS[leg](page, look, names);
}
