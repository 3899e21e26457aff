// A browser's whole storage, left in mid-game by the last release whose games were at version 4.

import { readFileSync } from "node:fs";
import { playUntil, screenOf, startGame } from "./support/one-by-one.js";
import { expectSameAfterReload, savedGames, seedDice, tap } from "./support/page.js";
import { quickStart } from "./support/skirmish.js";
import { openWith } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const STORAGE = Object.entries(JSON.parse(readFileSync("tests/fixtures/version-4/storage.json", "utf8")));
const open = (page, words) => page.locator(".resume", { hasText: words }).click();

test.beforeEach(async ({ page, site, context }) => {
  // The usual seed gave these games their ids.
  await seedDice(context, 500_000);
  await openWith(page, site, STORAGE);
  await tap(page, "Show all 4 games");
});

test("an evening keeps its questions and a half-typed one, is rewritten only when played, and ends", async ({
  page,
}) => {
  await open(page, "Fay");
  await expect(page.getByLabel(/ask your own/)).toHaveValue("Where is the ke");
  await expect(page.locator(".question").first()).toHaveText("How will Abel get the forbidden book away from Ezra?");
  await expect(page.locator(".seat-tile.dead .name")).toHaveText("Ezra");
  expect((await savedGames(page)).sort()).toEqual(STORAGE.filter(([key]) => key.includes(":game:")));
  await playUntil(page, "scene");
  expect((await savedGames(page)).filter(([, text]) => text.startsWith("one-sitting-game 5 "))).toHaveLength(1);
  await expectSameAfterReload(page);
  await playUntil(page, "credits");
});

test("a survival roll goes on from its first die", async ({ page }) => {
  await open(page, "Ida");
  await expect(page.locator("main")).toContainText("Ida threw 2.");
  await expectSameAfterReload(page);
  await tap(page, "d8 shows 1");
  await expect(page.locator(".death h1")).toContainText("Mika");
});

test("a roll on the map goes on from its first die, and the game to its report", async ({ page }) => {
  await open(page, "Room for One More");
  await expect(page.locator(".dice-prompt")).toContainText("A hit. Roll damage to Nell GarrityYour 3 is counted.");
  await tap(page, "d6 shows 1", "Let the app roll");
  await expect(page.locator(".crew .figure", { hasText: "Garrity" }).getByRole("img")).toHaveAccessibleName(
    "3 of 7 Hits",
  );
  await tap(page, "Menu", "Log");
  await expect(page.locator(".log li").filter({ hasText: "Scout 1 is missed." }).first()).toBeVisible();
  await tap(page, "Close", "End game", "Skip the rest", "Write the report");
  expect(await screenOf(page)).toBe("report");
});

test("a shot that was being lined up still is", async ({ page }) => {
  await open(page, "Hale");
  await expect(page.locator(".panel h1")).toHaveText("Hale › Enemy 2");
  await expect(page.locator(".needs .number")).toHaveText("Needs 5 or less · 28%");
});

test("the code for older formats is fetched only for an older game", async ({ page, site }) => {
  const isFetched = () => site.requested.some((path) => path.endsWith("split_formats.wasm"));
  await startGame(page);
  await tap(page, "Home");
  await quickStart(page);
  await page.waitForLoadState("networkidle");
  expect(isFetched()).toBe(false);
  await tap(page, "Home", /^Show all/);
  await open(page, "Fay");
  expect([await screenOf(page), isFetched()]).toEqual(["frame 1", true]);
});
