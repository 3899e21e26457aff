// The tablet as the opposition.

import { readFileSync } from "node:fs";
import { card, drag, openCounters, placeOf } from "./support/map.js";
import { control, countInput, expectSameAfterReload, openFile, savedGames, tap } from "./support/page.js";
import { ON_SCREEN, startScenario, token } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

const RAID = JSON.parse(readFileSync("tests/fixtures/version-3/orders.json", "utf8"));
const QUIET = { orders: [{ who: "enemies", do: "wait" }] };
const PASS = (page) => control(page, "Pass");

async function openRaid(page, changes, ...taps) {
  await openFile(page, Buffer.from(JSON.stringify({ ...RAID, ...changes })));
  await tap(page, "Add it to this device", ...taps);
}

const startRaid = (page, changes) => openRaid(page, changes, "Play with no umpire", "Start turn 1");

/** The others pass until this character is called. */
async function waitFor(page, name) {
  await PASS(page).waitFor();
  while (!(await token(page, name).getAttribute("class")).includes("actor")) {
    await tap(page, "Pass");
    await PASS(page).waitFor();
  }
}

test("a first move alone is five taps from the home screen, and the lesson points the way", async ({ app }) => {
  const counted = await countInput(app);
  await tap(app, /^Single Scenario/, /Rarest Plant/, "Play with no umpire", "Start turn 1");
  await expect(app.locator(".pointed")).not.toHaveCount(0);
  await expect(card(app)).toContainText(/drag/i);
  await drag(app.locator(".piece.actor"), [2, 0]);
  await expect(control(app, /^Undo: .* (walks|runs)/)).toBeVisible();
  expect((await counted()).taps).toBeLessThanOrEqual(5);
});

test("the enemy moves with no tap and says why, and Undo takes that back with what it answered", async ({ app }) => {
  const rush = { who: "Sentry", do: "rush", at: "Copse", reason: "The Sentries make for the trees." };
  const when = [{ count: "turn", is: "at-least", number: 2 }];
  await startRaid(app, { orders: [{ ...rush, when }, ...QUIET.orders] });
  const [sentry, reason] = [token(app, "Sentry 1"), app.getByText(rush.reason)];
  const before = await placeOf(sentry);
  while (
    await PASS(app)
      .or(reason)
      .waitFor()
      .then(() => PASS(app).isVisible())
  )
    await tap(app, "Pass");
  await expect(control(app, "Hurry")).toBeVisible();
  await PASS(app).waitFor();
  expect((await placeOf(sentry))[1]).toBeLessThan(before[1] - 2);
  await expectSameAfterReload(app);
  await tap(app, /^Undo: .* waits/);
  await expect.poll(async () => (await placeOf(sentry))[1]).toBeCloseTo(before[1], 0);
});

test("the screen holds no secret and no hidden figure, and what nobody has seen is veiled", async ({ app }) => {
  await startRaid(app, QUIET);
  await waitFor(app, "Hale");
  await openCounters(app);
  expect(await app.locator(".app").innerHTML()).not.toMatch(/Sniper|Clerk|yourself|Ferry: /);
  const isSeen = () => app.locator(".veil path").evaluate((path) => path.isPointInFill(new DOMPoint(220, 90)));
  await expect(app.locator(".veil .cloth")).toHaveCSS("fill", /^rgb\(/);
  expect(await isSeen()).toBe(false);
  await tap(app, "Close");
  await drag(token(app, "Hale"), [0, -5]);
  await expect.poll(isSeen).toBe(true);
  await expect(card(app)).toContainText("A bell rings.");
});

test("any idea can be tried", async ({ app }) => {
  await startRaid(app, QUIET);
  await waitFor(app, "Hale");
  await tap(app, "More", "Try something else", "Easy", "An opening");
  await token(app, "Sentry 1").press("Enter");
  await tap(app, /^Roll/);
  await expect(card(app)).toContainText("needing 9 or less");
});

test("a game goes to its verdict, its aims and a show of hands", async ({ app }) => {
  const win = { at: "turn-end", effects: [{ do: "win", text: "The yard is yours." }] };
  await openRaid(app, { ...QUIET, triggers: [win] }, "Play with no umpire", "4");
  await expect(app.getByText("Take one each: Hale, Odile, Piet and Wren.")).toBeVisible();
  await tap(app, "Start turn 1", "Pass", "Pass", "Pass", "Pass");
  await expect(app.getByText("The yard is yours.")).toBeVisible();
  await expect(app.locator(".aim", { hasText: "Throw the lever yourself." })).toContainText("Aim not met");
  await app.locator(".aim", { hasText: "Odile" }).getByRole("button").click();
  await expectSameAfterReload(app);
  await tap(app, "On to the closing arguments");
  await expect(app.getByRole("group", { name: /hands/i })).toBeVisible();
});

test("nothing is played while the page is out of sight", async ({ app }) => {
  await startRaid(app, QUIET);
  const hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  };
  await PASS(app).waitFor();
  await app.evaluate(hide, true);
  while (await PASS(app).isVisible()) await tap(app, "Pass");
  const saved = await savedGames(app);
  await app.waitForTimeout(300);
  expect(await savedGames(app)).toEqual(saved);
  await app.evaluate(hide, false);
  await PASS(app).waitFor();
});

test("an umpire takes a batch's move in one tap, and the muster scales by one", async ({ app }) => {
  await startScenario(app, /Points Failure/, ON_SCREEN, "3");
  await expect(app.locator(".piece.friend")).toHaveCount(3);
  while (!(await control(app, "Play their move").isVisible())) await tap(app, "Next figure");
  await expect(app.locator(".prompt span")).not.toBeEmpty();
  await tap(app, "Play their move");
  await expect(control(app, /^Undo: (Sentry|Gunner)/)).toBeVisible();
  await expect(control(app, "Hurry")).toBeHidden({ timeout: 15_000 });
});

test("the editor joins a trigger's gaps with words", async ({ app }) => {
  const when = [{ count: "figures", who: "players", at: "enemies", within: 2, is: "at-least", number: 1 }];
  const triggers = [{ when, effects: [{ do: "lose", text: "Seen." }] }];
  await openRaid(app, { ...QUIET, triggers, deeds: [], aims: [] }, "Edit", /^Triggers/);
  const clause = app.locator(".sentence").nth(1);
  await expect(clause.locator("> span")).toHaveText(["near"]);
  await clause.getByLabel("Where or when").selectOption({ label: "anywhere" });
  await expect(clause.locator("> span")).toHaveCount(0);
  await clause.locator("select").first().selectOption({ label: "the count of successes at" });
  await expect(clause.locator("> span")).toHaveText(["by"]);
});

test("the editor has an order as a sentence, and tries the scenario 100 times", async ({ app }) => {
  const lose = { at: "turn-end", effects: [{ do: "lose", text: "Too late." }] };
  await openRaid(app, { ...QUIET, triggers: [lose], deeds: [], aims: [] }, "Edit", /^Orders/);
  await app.locator(".sentence select").nth(1).selectOption({ index: 0 });
  await tap(app, "Try it 100 times");
  await expect(app.getByRole("progressbar")).toBeVisible();
  await expect(app.locator(".trial")).toContainText("Of 100, the players won 0", { timeout: 60_000 });
  const stored = await app.evaluate(
    () => Object.entries(localStorage).find(([key]) => /^one-sitting:scenario:[^:]+$/.test(key))[1],
  );
  expect(JSON.parse(stored).orders).toEqual([{ who: "enemies", do: "hold" }]);
});
