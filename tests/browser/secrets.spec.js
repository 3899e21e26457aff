import { readFileSync } from "node:fs";
import { control, resume, settled, tap } from "./support/page.js";
import { enemy, named, startScenario } from "./support/skirmish.js";
import { fillStorage, store } from "./support/storage.js";
import { newTab, restart } from "./support/tabs.js";
import { expect, test } from "./support/test.js";

const mortuary = JSON.parse(readFileSync("scripts/skirmish/gothic.json", "utf8"));
const SECRETS = [mortuary.notes.split("\n\n")[0], ...mortuary.characters.map(({ secret }) => secret)];
const SHOW_SECRETS = /^Show the umpire's notes/;

async function secretsIn(page) {
  const text = await page.locator("body").textContent();
  return SECRETS.filter((secret) => text.includes(secret));
}

async function expectCovered(page, screen = "cover table") {
  await settled(page);
  await expect(page.locator("main")).toHaveAttribute("data-screen", screen);
  expect(await secretsIn(page)).toEqual([]);
}

test("a scenario's page keeps its secrets behind a tap, each time that it is opened", async ({ app }) => {
  await tap(app, /^Single Scenario/, /The Waiting Mortuary/);
  const shareAndGoBack = async () => {
    await tap(app, "Share or save");
    // Back at once can beat the change of address, and then the page is never left.
    await control(app, "Save as a file").waitFor();
    await app.goBack();
  };
  for (const comeBack of [() => app.reload(), shareAndGoBack]) {
    await control(app, SHOW_SECRETS).waitFor();
    expect(await secretsIn(app)).toEqual([]);
    await tap(app, SHOW_SECRETS);
    await expect.poll(() => secretsIn(app)).toEqual(SECRETS);
    await comeBack();
  }
  await control(app, SHOW_SECRETS).waitFor();
  expect(await secretsIn(app)).toEqual([]);
});

for (const [cover, screen, taps] of [
  ["Show table", "cover table", ["Start turn 1", "Show table"]],
  ["a briefing's cover", "cover 0", ["Pass the briefings round"]],
]) {
  test(`${cover} outlasts Back, a reload, any address and a restart, until the umpire lifts it`, async ({
    app,
    site,
  }) => {
    await tap(
      app,
      /^Single Scenario/,
      /The Waiting Mortuary/,
      SHOW_SECRETS,
      "Run this scenario",
      "On to the briefing",
      ...taps,
    );
    const game = app.url();
    for (const leave of [
      () => app.goBack(),
      () => app.goBack(),
      () => app.reload(),
      () => app.goto(`${site.url}#/scenario/gothic`),
      () => app.goto(`${game}/share`),
      () => app.goto(`${site.url}#/files`),
    ]) {
      await leave();
      await expectCovered(app, screen);
    }
    const reopened = await restart(app, site.url);
    await expectCovered(reopened, screen);

    await tap(reopened, "Back to the umpire's view", "I am the umpire");
    await expect(reopened).toHaveURL(game);
    await reopened.reload();
    await expect(control(reopened, "Log")).toBeVisible();
  });
}

test("an open tab is covered too, and play in it, once it is uncovered, does not uncover the players' tab", async ({
  app,
}) => {
  await resume(app, "skirmish");
  const players = await newTab(app);
  await tap(players, "Show table");
  await expectCovered(app);
  await tap(app, "Back to the umpire's view", "I am the umpire");
  await named(app, "Hale").click();
  await players.reload();
  await expectCovered(players);

  await tap(app, "Move", "Walk");
  await expect(players.locator(".log")).toContainText("Hale walks");
  await tap(app, "End game");
  await expect(app.locator("main")).toHaveAttribute("data-screen", "arguments");
  await expectCovered(players);
  await players.reload();
  await expectCovered(players);
  await expectCovered(await restart(players));
});

test("the players' tab stays covered when the umpire's tab lifts its own cover, or deletes the game", async ({
  app,
}) => {
  await resume(app, "skirmish");
  const players = await newTab(app);
  await tap(players, "Show table");
  await expectCovered(app);
  await app.reload();
  await tap(app, "Back to the umpire's view", "I am the umpire");
  await players.reload();
  await expectCovered(players);

  await tap(app, "Home", "Delete Modern skirmish");
  await players.reload();
  await expectCovered(players, "cover done");
});

test("two tabs of one game each keep their own half-typed text", async ({ app }) => {
  await resume(app, "skirmish");
  const notes = new Map([
    [app, "Hale was rash"],
    [await newTab(app), "Moss was bra"],
  ]);
  for (const [tab, note] of notes) {
    await tap(tab, "Log");
    await tab.getByRole("textbox").fill(note);
  }
  for (const [tab, note] of notes) {
    await tab.reload();
    await expect(tab.getByRole("textbox")).toHaveValue(note);
  }
});

for (const moment of ["before", "after"]) {
  test(`a cover outlasts a reload and a restart, with storage filled ${moment} the game is opened`, async ({ app }) => {
    await store(app, "game:full", readFileSync("tests/fixtures/saves/skirmish.game.txt", "utf8"));
    await control(app, "Dice tray").waitFor();
    if (moment === "before") await fillStorage(app);
    await app.goto(`${app.url()}#/game/full`);
    await control(app, "Show table").waitFor();
    if (moment === "after") await fillStorage(app);
    await tap(app, "Show table");
    await app.reload();
    await expectCovered(app);
    await expectCovered(await restart(app));
  });
}

test("a cover outlasts a restart however often it has been raised with storage full", async ({ app }) => {
  await resume(app, "skirmish");
  await fillStorage(app);
  await tap(app, "Show table");
  // Whatever room the cover has left over is taken.
  await fillStorage(app);
  await tap(app, "Back to the umpire's view", "I am the umpire");
  await fillStorage(app);
  await tap(app, "Show table");
  await expectCovered(await restart(app));
});

test("Show table does not tell of a hidden enemy's grenade", async ({ app }) => {
  await resume(app, "skirmish");
  await enemy(app, 1).click();
  await tap(app, "Sheet", "Edit the sheet");
  await app.getByLabel("Add equipment").selectOption("Grenade");
  await tap(app, "Close", "State", "Hidden", "Shoot", "Throw a grenade");
  await named(app, "Hale").click();
  await tap(app, "Roll");
  await expect(app.locator(".report")).toContainText(/catches Hale.*Shooting 7/s);

  await tap(app, "Show table");
  await expectCovered(app);
  await expect(app.locator("body")).not.toContainText(/Shooting|grenade/);
});

test("a hidden enemy's bleeding is left out of Show table, and a player's is not", async ({ app }) => {
  await resume(app, "skirmish");
  await named(app, "Hale").click();
  await tap(app, "State", "Lower Hits", "Bleeding", "Cancel");
  await enemy(app, 1).click();
  await tap(app, "State", "Lower Hits", "Bleeding", "Hidden", "End turn 1", "End turn 2: 2 bleeding", "Show table");
  const lastTurn = app.locator(".log li").first();
  await expect(lastTurn).toContainText(/End of turn 2\. Hale (holds on|bleeds)/);
  await expect(lastTurn).not.toContainText("Enemy");
});

test("the enemies' numbers on Show table have no gap for those still hidden, and are the umpire's too", async ({
  app,
}) => {
  await startScenario(app, /The Waiting Mortuary/);
  await tap(app, "End turn 1", /^Done/, "End turn 2", /^Done/);
  const seen = ["1Porter", "2Porter", "3Drowned", "4Drowned", "5Drowned", "6Drowned"];
  await expect(app.locator(".enemies .figure:not(.concealed) .name")).toHaveText(seen);
  await tap(app, "Show table");
  await expect(app.locator(".seen").last().locator(".name")).toHaveText(seen);
});
