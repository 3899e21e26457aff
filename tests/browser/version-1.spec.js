// A browser's whole storage, as the first release left it. Everything in it must come back.

import { readFileSync } from "node:fs";
import { screenOf } from "./support/one-by-one.js";
import { control, savedGames, tap } from "./support/page.js";
import { enemy } from "./support/skirmish.js";
import { openWith } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const STORAGE = Object.entries(JSON.parse(readFileSync("tests/fixtures/version-1/storage.json", "utf8")));
const pressed = (page, name) => page.getByRole("button", { name, exact: true, pressed: true });

/** Opens the stored thing of this kind that has these words in it. */
function open(page, kind, words, below = "") {
  const [key] = STORAGE.find(([key, text]) => key.startsWith(`one-sitting:${kind}:`) && text.includes(words));
  return page.goto(`${page.url().split("#")[0]}#/${kind}/${key.split(":")[2]}${below}`);
}

const liftCover = (page) => tap(page, "Back to the umpire's view", "I am the umpire");

test.beforeEach(({ page, site }) => openWith(page, site, STORAGE));

test("every game is listed, and its save is as it was", async ({ page }) => {
  await tap(page, "Show all 6 games");
  await expect(page.locator(".resume .hint")).toContainText(["Rook", "Ames", "Tate", "Cole", "Wren", "Fay"]);
  expect((await savedGames(page)).sort()).toEqual(STORAGE.filter(([key]) => key.includes(":game:")));
});

test("One by One keeps its chosen partner, and a half-typed question and connection", async ({ page }) => {
  await open(page, "game", "Fay");
  await expect(page.getByLabel(/ask your own/)).toHaveValue("Where is the ke");
  await expect(page.locator(".present .candidate[aria-pressed=true] .name")).toContainText("H. West");

  await open(page, "game", "Wren");
  await expect(page.getByLabel("Your own connection")).toHaveValue("Pilot / Stowaway: Who pa");
  await page.reload();
  await expect(page.getByLabel("Your own connection")).toHaveValue("Pilot / Stowaway: Who pa");
});

test("a briefing's cover is still raised, and so is Show table", async ({ page }) => {
  await open(page, "game", "Cole");
  await expect(page.locator("main h1")).toHaveText("For Ives only");
  await page.reload();
  await expect(page.locator("main h1")).toHaveText("For Ives only");
  await expect(page.locator("body")).not.toContainText("You sold the map.");
  await tap(page, "Show my briefing");
  await expect(page.locator("main")).toContainText("You sold the map.");
  await liftCover(page);
  await expect(page.locator(".players .figure")).toHaveCount(2);

  await open(page, "game", "Tate");
  await expect(page.locator("main.players-side .seen").first()).toContainText("Tate");
  await expect(control(page, "End game")).toHaveCount(0);
  await liftCover(page);
  await expect(control(page, "End game")).toBeVisible();
});

test("a roll of real dice goes on from its hit", async ({ page }) => {
  await open(page, "game", "Rook");
  await expect(page.locator(".dice-prompt h1")).toHaveText("A hit. Roll damage to Enemy 2");
  await tap(page, "d6 shows 2", "d6 shows 1", "1 and 2");
  await expect(page.locator(".report h2")).toContainText("Rook shoots at Enemy 2");
  await expect(enemy(page, 2).getByRole("img")).toHaveAccessibleName("5 of 7 Hits");
});

test("a closing claim keeps its speaker, words and rating, and real dice are still chosen", async ({ page }) => {
  await open(page, "game", "Ames");
  expect(await screenOf(page)).toBe("arguments");
  await expect(page.locator("main h1")).toHaveText("Ives, what happens next?");
  await expect(page.getByLabel("What happens next")).toHaveValue("We reach the bea");
  await expect(page.getByLabel("First reason")).toHaveValue("The road is");
  await expect(pressed(page, "9")).toBeVisible();
  await expect(pressed(page, "I rolled it myself")).toBeVisible();
});

test("the seats, the last group, the dice tray and a half-typed link are kept", async ({ page }) => {
  await open(page, "script", "Low Tide", "/seats");
  await expect(page.locator(".chair .name")).toHaveText(["Dev", "Elif"]);
  await expect(page.getByRole("textbox")).toHaveValue("Fem");
  await tap(page, "Remove Dev", "Remove Elif", /^Same as last time/);
  await expect(page.locator(".chair .name")).toHaveText(["Wren", "Ben", "Cy"]);

  await tap(page, "Premise", "Scripts", "Home", "Dice tray");
  for (const name of ["d4 showing 2", "d6 showing 3", "d8 showing 7"])
    await expect(page.getByRole("img", { name })).toBeVisible();
  await tap(page, "Home", "Files and backups");
  await expect(page.getByLabel("Paste a link")).toHaveValue("one-sitting/#/open/1/eJ");
});

test("each editor opens on its text and its tab", async ({ page }) => {
  await open(page, "script", "Low Tide", "/edit");
  await expect(page.getByLabel("The script's text")).toHaveValue(STORAGE.find(([key]) => key.includes(":script:"))[1]);
  await expect(pressed(page, "Preview")).toBeVisible();

  await open(page, "scenario", "The Mill", "/edit");
  await expect(pressed(page, "Characters")).toBeVisible();
  await expect(page.getByLabel("Name", { exact: true })).toHaveValue("Scout 2");
  await tap(page, "Story");
  await expect(page.getByLabel("Title")).toHaveValue("The Mill");
});
