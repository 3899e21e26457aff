// A map that has rules, at the umpire's table.

import { readFileSync } from "node:fs";
import { expectSameAfterReload, openFile, tap } from "./support/page.js";
import { centreOf, ON_SCREEN, startScenario, tapToken, token } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

/** Its map is 40 inches wide. */
async function startYard(page) {
  await openFile(page, readFileSync("tests/fixtures/version-3/scenario.json"));
  await tap(page, "Add it to this device", "Run this scenario", ON_SCREEN, "Start turn 1");
  await token(page, "Hale").waitFor();
}

async function spotOf(page, inches) {
  const { x, y, width } = await page.locator(".board .plan").boundingBox();
  return [x, y].map((edge, at) => edge + (inches[at] * width) / 40);
}

async function carry(page, name, inches) {
  await page.mouse.move(...(await centreOf(token(page, name))));
  await page.mouse.down();
  await page.mouse.move(...(await spotOf(page, inches)), { steps: 4 });
}

test("a shot has its cover with no tap for it, and one out of sight takes Anyway", async ({ app }) => {
  await startScenario(app, /Points Failure/, ON_SCREEN);
  await tapToken(app, token(app, "Wick Aldo"));
  await tapToken(app, token(app, "Gunner"));
  await expect(app.locator(".needs")).toContainText("Foxhole +3");
  await tap(app, "Cancel");
  await tapToken(app, token(app, "Yeva Dask"));
  await tapToken(app, token(app, "Gunner"));
  await expect(app.locator(".panel")).toContainText("The target is out of sight.");
  await tap(app, "Anyway", "Roll");
  await expect(app.locator(".report h2")).toHaveText("Yeva Dask shoots at Gunner 1, on the umpire's word");
});

test("a drag shows its way round a wall, and a figure has one move", async ({ app }) => {
  await startYard(app);
  await carry(app, "Hale", [15, 11]);
  await expect(app.locator(".marks .way")).toHaveAttribute("d", /^M200 160L158 132L/);
  await app.mouse.up();
  await expect(app.locator(".report h2")).toHaveText("Hale runs");
  await carry(app, "Hale", [13, 11]);
  await app.mouse.up();
  await expect(app.locator(".notice")).toContainText("has had its move");
});

test("walking in at a door opens it and shows who was inside, after a reload too", async ({ app }) => {
  await startYard(app);
  await expect(token(app, "Clerk")).toHaveAccessibleName(/^Clerk A.*hidden/);
  await carry(app, "Hale", [20, 12]);
  await app.mouse.up();
  await expect(app.locator(".terrain .door.open")).toHaveCount(1);
  await expectSameAfterReload(app);
  await expect(token(app, "Clerk")).toHaveAccessibleName(/^Clerk 3/);
});

test("a grenade's ring says who is caught", async ({ app }) => {
  await startYard(app);
  await tapToken(app, token(app, "Hale"));
  await tap(app, /^Throw/);
  await app.mouse.click(...(await spotOf(app, [12, 16])));
  await expect(app.locator(".marks .blast")).toHaveCount(1);
  await expect(app.locator(".panel")).toContainText("Its ring decides who is caught.");
});
