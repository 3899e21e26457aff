import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { hasKeyboardOnly } from "./keyboard.js";
import { choose, tap } from "./page.js";

/** Our scenarios, by their files' names. */
export const SCENARIOS = [
  "teaching",
  "second-world-war",
  "gothic",
  "modern",
  "science-fiction",
  "firefight",
  "gothic-vigil",
  "modern-chase",
  "science-fiction-salvage",
];
export const shipped = (name) => JSON.parse(readFileSync(`scripts/skirmish/${name}.json`, "utf8"));

export const player = (page, at) => page.locator(".players .figure").nth(at);
/** By the number on its base. */
export const enemy = (page, number) => page.locator(".enemies .figure").nth(number - 1);

/** On the map, by the start of its name. */
export const token = (page, name) => page.locator(".board").getByRole("button", { name: new RegExp(`^${name}`) });

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The map takes the finger, so a token is tapped where it stands. */
export async function tapToken(page, locator) {
  if (hasKeyboardOnly(locator.page())) return choose(locator);
  await locator.scrollIntoViewIfNeeded();
  await page.mouse.click(...(await centreOf(locator)));
}

/** From the home screen to a shipped scenario's muster. */
export const runScenario = (page, entry = /Room for One More/) =>
  tap(page, /^Single Scenario/, entry, "Run this scenario");

export const ON_SCREEN = "On the screen, with a map";

/** With any choices to tap at the muster. */
export async function startScenario(page, entry, ...choices) {
  await runScenario(page, entry);
  await tap(page, ...choices, "On to the briefing", "Start turn 1");
  await expect(page.getByRole("heading", { name: "Turn 1" })).toBeVisible();
}

/** From the home screen to turn 1 with no scenario: these characters, against four average riflemen. */
export async function quickStart(page, characters = { Hale: "Leader", Ives: "Brawler", Moss: "Medic" }) {
  await tap(page, /^Single Scenario/, "Modern");
  for (const [added, [name, archetype]] of Object.entries(characters).entries()) {
    await page.getByLabel("New character's name").fill(name);
    await tap(page, archetype);
    await expect(page.locator(".mustered")).toHaveCount(added + 1);
  }
  await tap(page, "Add 4", "Start turn 1");
  await expect(page.locator(".enemies .figure")).toHaveCount(4);
}

export const named = (page, name) => page.locator(".players .figure", { hasText: name });

/** A shot with the app's dice. */
export async function shoot(page, firer, target) {
  await firer.click();
  await target.click();
  await tap(page, "Roll");
  await expect(page.locator(".report h2")).toContainText("shoots at");
}
