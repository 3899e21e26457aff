import { control, countInput, tap } from "./support/page.js";
import { enemy, named, player, quickStart, startScenario } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

/** Taps tiles, and buttons by their names, up to a result. Returns how many taps the page had. */
async function tapsTo(page, result, ...steps) {
  const input = await countInput(page);
  for (const step of steps) await (step.click ? step : control(page, step)).click();
  await expect(page.locator(".report h2")).toHaveText(result);
  return (await input()).taps;
}

const firstFive = (page) => [0, 1, 2, 3, 4].map((at) => player(page, at));

test("a batch of six fires at one target in 4 taps, and one of its results is overruled", async ({ app }) => {
  await tap(app, /^Single Scenario/, "Modern", "Leader", /^Poor/, "Raise How many", "Raise How many", "Add 6");
  await tap(app, "Start turn 1");
  // Prone, so that the target lasts for all six shots.
  await player(app, 0).click();
  await tap(app, "State", /^Prone/, "Cancel");
  expect(await tapsTo(app, "6 shots at Player 1", enemy(app, 1), "Whole batch", player(app, 0), "Roll")).toBe(4);
  await expect(app.locator(".enemies .acted")).toHaveCount(6);

  const shots = app.locator(".working", { hasText: /Enemy \d (hits|misses|only just misses)/ });
  await expect(shots).toHaveCount(6);
  const [outcomes, dice] = [shots.locator(".outcome"), shots.locator(".hint")];
  const [before, rolled] = [await outcomes.allTextContents(), await dice.allTextContents()];
  const last = before.findLastIndex((outcome) => outcome.includes("misses"));
  await tap(app, "Overrule", `Rule: Enemy ${last + 1} hits`);
  await expect(outcomes).toHaveText(before.with(last, `Enemy ${last + 1} hits, by the umpire's ruling.`));
  await expect(dice).toHaveText(rolled);
  await expect(app.locator(".report")).toContainText("Player 1 takes");
});

test("five figures test Sanity in 8 taps", async ({ app }) => {
  await startScenario(app, /The Waiting Mortuary/);
  const [first, ...others] = firstFive(app);
  expect(await tapsTo(app, /^Sanity test for/, first, "Test", ...others, /^Sanity/, "Roll")).toBe(8);
  await expect(app.locator(".working", { hasText: /succeeds|fails/ })).toHaveCount(5);
});

test("five figures run in 7 taps, which are one step to undo", async ({ app }) => {
  await startScenario(app);
  const [first, ...others] = firstFive(app);
  expect(await tapsTo(app, /^([^,]+ runs(, |$)){5}$/, first, "Move", ...others, "Run")).toBe(7);
  await expect(app.locator(".players .acted")).toHaveCount(5);
  await tap(app, /^Undo/);
  await expect(app.locator(".players .acted")).toHaveCount(0);
});

const item = (page, group, name) => page.getByRole("group", { name: group }).getByRole("button", { name });

test("an item is given in 4 taps", async ({ app }) => {
  await startScenario(app);
  const [ashby, nell] = [named(app, "Lt Ashby"), named(app, "Nell Garrity")];
  const pistol = item(app, "Give to Nell Garrity", "Pistol");
  expect(await tapsTo(app, "Nell Garrity gets Pistol from Lt Ashby", ashby, "Kit", nell, pistol)).toBe(4);
  await expect(nell.locator(".weapon")).toHaveText("Pistol, no spare");
  await expect(ashby).not.toContainText("Pistol");
});

test("a fallen figure's gun is taken in 4 taps", async ({ app }) => {
  await quickStart(app);
  const [ives, fallen] = [named(app, "Ives"), enemy(app, 1)];
  await fallen.click();
  await tap(app, "State", "Dead", "Cancel");
  await expect(fallen).toContainText("Rifle");
  const rifle = item(app, "Take from Enemy 1", "Rifle");
  expect(await tapsTo(app, "Ives gets Rifle from Enemy 1", ives, "Kit", fallen, rifle)).toBe(4);
  await expect(fallen).not.toContainText("Rifle");
  await ives.click();
  await tap(app, "Kit");
  await expect(app.locator(".panel")).toContainText("Rifle");
});
