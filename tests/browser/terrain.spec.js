// A map that has rules, and the umpire's word against it.

import { aimAt, card, carry, drag, expectAt, HALE, plus, select, spotOf, startYard, tapGround } from "./support/map.js";
import { control, expectSameAfterReload, settled, tap } from "./support/page.js";
import { token } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

async function place(page, at) {
  await tapGround(page, at);
  await tap(page, "Just place");
}

test("a shot has its range and cover with no tap for them, and Adjust changes either", async ({ app }) => {
  await startYard(app);
  await place(app, [10, 10]);
  await expect(token(app, "Sentry 1").locator(".chance")).toHaveText("8%");
  await aimAt(app, "Hale", "Sentry 1");
  await expect(app.locator(".needs")).toContainText(/Needs 3 or less · 8%.*Long \+3 and Low cover \+1/);
  await expect(app.locator(".marks .fire")).toHaveCount(1);
  await tap(app, "Adjust", /^Close/, "Open");
  await expect(app.locator(".needs")).toContainText("Needs 7 or less");
});

test("a target out of sight carries no chance, and takes Anyway", async ({ app }) => {
  await startYard(app);
  await expect(token(app, "Sentry 2").locator(".chance")).toBeEmpty();
  await aimAt(app, "Hale", "Sentry 2");
  await expect(card(app)).toContainText("The target is out of sight.");
  await tap(app, "Anyway", "Roll");
  await expect(app.locator(".report h2")).toHaveText("Hale shoots at Sentry 2, on the umpire's word");
});

test("a drag shows its way round a wall, and a second move takes Anyway", async ({ app }) => {
  await startYard(app);
  await carry(token(app, "Hale"), [-5, -5]);
  await expect(app.locator(".marks .way")).toHaveAttribute("d", /^M200 160L158 132L/);
  await app.mouse.up();
  await expectAt(token(app, "Hale"), [15, 11]);
  await drag(token(app, "Hale"), [-2, 0], /has had its move/);
  await expect(card(app)).toContainText("has had its move");
  await expectAt(token(app, "Hale"), [15, 11]);
  await tap(app, "Anyway", "Go");
  await expectAt(token(app, "Hale"), [13, 11]);
});

test("a bandage and a gift from afar take Anyway", async ({ app }) => {
  await startYard(app);
  await select(app, "Sentry 1");
  await tap(app, "More", "Adjust", "Bleeding", "Cancel");
  await select(app, "Hale");
  await tap(app, "More", "Adjust", "Kit");
  await token(app, "Sentry 1").press("Enter");
  await expect(card(app)).toContainText("That is out of reach.");
  await tap(app, "Anyway", "Pistol");
  await expect(control(app, /^Undo/)).toContainText("on the umpire's word");
  await select(app, "Hale");
  await tap(app, "More", "Adjust", "Aid");
  await token(app, "Sentry 1").press("Enter");
  await tap(app, "Anyway", "Bandage Sentry 1");
  await expect(token(app, "Sentry 1")).not.toHaveAccessibleName(/bleeding/);
});

test("walking in at a door opens it and shows who was inside, after a reload too", async ({ app }) => {
  await startYard(app);
  await expect(token(app, "Clerk")).toHaveAccessibleName(/^Clerk A.*hidden/);
  await drag(token(app, "Hale"), [0, -4]);
  await expect(app.locator(".terrain .door.open")).toHaveCount(1);
  await expectSameAfterReload(app);
  await expect(token(app, "Clerk")).toHaveAccessibleName(/^Clerk 3/);
});

test("a deed is named at its place, and has a button only there", async ({ app }) => {
  await startYard(app);
  const name = await app.locator(".labels .deed").textContent();
  const button = control(app, new RegExp(`^${name} · `));
  await tap(app, "More");
  await expect(button).toHaveCount(0);
  await tap(app, "Cancel");
  await place(app, [18.2, 8]);
  await button.click();
  await expect(app.locator(".report h2")).toContainText("Hale");
});

test("a grenade's ring says who is caught", async ({ app }) => {
  await startYard(app);
  await tap(app, "More", "Throw a grenade");
  for (let taps = 0; taps < 2; taps++) await tapGround(app, plus(HALE, [-7, 0]));
  await expect(app.locator(".marks .blast")).toHaveCount(1);
  await expect(card(app)).toContainText("Its ring decides who is caught.");
});

test.describe("with the guard against double taps", () => {
  test.use({ shield: true });

  test("a double tap on the ground only shows the way, and a later tap there takes it", async ({ app }) => {
    await startYard(app);
    const goal = plus(HALE, [3, 0]);
    await app.mouse.dblclick(...(await spotOf(app, goal)), { delay: 20 });
    await settled(app);
    await expect(control(app, "Go")).toBeVisible();
    await expectAt(token(app, "Hale"), HALE);
    await tapGround(app, goal);
    await expectAt(token(app, "Hale"), goal);
  });
});

test("calling the next figure puts the last result away", async ({ app }) => {
  await startYard(app);
  await aimAt(app, "Hale", "Sentry 2");
  await tap(app, "Anyway", "Roll");
  await expect(app.locator(".report")).toBeVisible();
  await tap(app, /^(Next figure|End turn)/);
  await expect(app.locator(".report h2", { hasText: "Hale shoots" })).toHaveCount(0);
});
