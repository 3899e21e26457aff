// How soon One by One starts, how little a scene shows, and the tables that it suits.

import { SIX, THREE, addPlayer, dealAndBegin, phaseOf, playUntil, startGame, step } from "./support/one-by-one.js";
import { control, tap } from "./support/page.js";
import { expect, test } from "./support/test.js";

const SCRIPTS = ["Arkham County", "Camp Chippapuok", "Cold Dark Space", "Whitechapel", "Any Dark Place"];

const wordsOn = async (page) => (await page.locator("main").innerText()).match(/\S*\p{L}\S*/gu).length;
const sum = (counts) => counts.reduce((one, other) => one + other);

/** The words on each screen, from a script's page to the choice of the first scene. */
async function opening(page, script, names) {
  await tap(page, /^One by One/, new RegExp(`^${script}`));
  await control(page, "Take your seats").waitFor();
  const counts = [await wordsOn(page)];
  await tap(page, "Take your seats");
  for (const name of names) await addPlayer(page, name);
  counts.push(await wordsOn(page));
  await tap(page, /^Begin with/);
  await expect(page.locator("main")).toHaveAttribute("data-screen", "limits");
  const phases = ["script", "seats"];
  const visit = async (phase) => phases.push(phase) && counts.push(await wordsOn(page));
  await playUntil(page, "frame", { isByHand: false, visit });
  await visit("frame");
  return { counts, toFirstPair: counts.slice(0, phases.indexOf("pair") + 1) };
}

for (const script of SCRIPTS) {
  test(`${script} has a pair talking by the fifth screen, and reaches its first scene soon`, async ({ app, other }) => {
    for (const [page, players, screens, words] of [
      [app, 4, 12, 900],
      [other, 6, 14, 1050],
    ]) {
      const { counts, toFirstPair } = await opening(page, script, SIX.slice(0, players));
      expect([toFirstPair.length, counts.length]).toEqual([5, screens]);
      expect(sum(toFirstPair)).toBeLessThanOrEqual(400);
      expect(sum(counts)).toBeLessThanOrEqual(words);
    }
  });
}

test("a scene has 70 words at most, and the climax a card from every death", async ({ app }) => {
  await startGame(app, SIX);
  const kept = [];
  const visit = async (phase) => {
    if (phase === "aftermath") kept.push(await app.locator(".cue .card p:not(.label)").first().textContent());
    if (phase !== "scene") return;
    expect(await wordsOn(app)).toBeLessThanOrEqual(70);
    const size = await app.locator("main h1").evaluate((it) => parseFloat(getComputedStyle(it).fontSize));
    expect(size).toBeGreaterThanOrEqual(36);
  };
  await playUntil(app, "last-scene", { isByHand: false, visit });
  await expect(app.locator(".keepsake .thing")).toHaveText(kept);
  expect(kept).toHaveLength(5);
  await playUntil(app, "credits");
  await expect(app.locator("main")).toContainText(/In the end, it is .* gift that .* uses\./);
});

test("two players have two characters each, and play a short game to its end", async ({ app }) => {
  await startGame(app, ["Ana", "Ben"], undefined, "Half an hour");
  await dealAndBegin(app);
  await expect(app.locator(".seat-tile .hint")).toContainText(["Ana", "Ben", "Ana", "Ben"]);
  await expect(app.locator("main .kicker")).toHaveText("scene 1 of 4");
  await expect(app.locator(".present .candidate")).toHaveCount(2);
  await playUntil(app, "scene");
  await expect(app.locator(".monster")).toContainText("Then The Oldest Inhabitant breaks in");
  await playUntil(app, "credits");
});

test("a latecomer takes a seat between scenes, and plays the monster", async ({ app }) => {
  await startGame(app, THREE);
  await dealAndBegin(app);
  await tap(app, "Table options");
  await app.getByLabel(/^Their name/).fill("Zed");
  await tap(app, "Give them a seat");
  await expect(app.locator(".guest")).toContainText("Zed");
  await app.reload();
  await step(app);
  await expect(app.locator(".monster")).toContainText("Zed breaks in");
});

test("a table's own setting is played, and kept as a script", async ({ app }) => {
  await tap(app, /^One by One/, /^Make it ours/, "our Mars base", "wet footprints");
  await app.getByLabel("The monster").fill("the <Dust>");
  await tap(app, "the mess hall", "the storeroom", "the pump room", "Take your seats");
  for (const name of THREE) await addPlayer(app, name);
  await tap(app, /^Begin with/);
  await expect.poll(() => phaseOf(app)).toBe("limits");
  await playUntil(app, "scene", { isByHand: false });
  await expect(app.locator(".place")).toContainText(/Mars base|mess hall|storeroom|pump room/i);
  await expect(app.locator(".monster")).toContainText(/breaks in as the \(Dust\)/i);
  await tap(app, "Home", /^One by One/);
  await expect(control(app, /^Our Mars base/)).toBeVisible();
});
