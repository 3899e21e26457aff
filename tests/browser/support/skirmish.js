import { expect } from "@playwright/test";
import { tap } from "./page.js";

export const player = (page, at) => page.locator(".players .figure").nth(at);
/** By the number on its base. */
export const enemy = (page, number) => page.locator(".enemies .figure").nth(number - 1);

/** From the home screen to a shipped scenario's muster. */
export const runScenario = (page, genre = /^Second World War./) =>
  tap(page, /^Single Scenario/, genre, "Run this scenario");

export async function startScenario(page, genre) {
  await runScenario(page, genre);
  await tap(page, "On to the briefing", "Start turn 1");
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
