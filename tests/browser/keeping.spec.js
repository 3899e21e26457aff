// Nothing is lost: to another tab, to Delete, to a restart, or on its way through a backup.

import { readFileSync } from "node:fs";
import { dealAndBegin, startGame } from "./support/one-by-one.js";
import { control, downloaded, openFile, resume, savedGames, tap } from "./support/page.js";
import { named } from "./support/skirmish.js";
import { fillStorage, fixture, store } from "./support/storage.js";
import { newTab, restart } from "./support/tabs.js";
import { expect, test } from "./support/test.js";

const CLEAN = readFileSync("tests/fixtures/scripts/clean.md", "utf8");
const DAY = 24 * 3_600_000;
const box = (page, name) => page.getByRole("textbox", { name, exact: typeof name === "string" });
const backupOf = (items) => JSON.stringify({ format: "one-sitting-backup", version: 1, items });
const newCharacter = (page) => tap(page, /^Single Scenario/, "Write a scenario", "Characters", "Leader");

for (const run of [1, 2, 3, 4, 5]) {
  test(`two tabs' unsaved play both outlast a Delete that makes room, run ${run}`, async ({ app, site }) => {
    await store(app, "script:large", `# Large\n\n${"word ".repeat(40_000)}`);
    await store(app, "game:spare", fixture("skirmish.game.txt"));
    await resume(app, "skirmish");
    const [second, home] = [await newTab(app), await newTab(app, site.url)];
    await fillStorage(app);
    for (const [tab, name] of [
      [app, "Hale"],
      [second, "Ives"],
    ]) {
      await named(tab, name).click();
      await tap(tab, "Move", "Walk");
      await expect(tab.locator(".banner")).toContainText("not being saved");
    }
    await tap(home, "Delete Room for One More");

    for (const tab of [app, second]) await expect(tab.locator(".banner")).toHaveCount(0, { timeout: 15_000 });
    const walkers = async () => (await savedGames(home)).map(([, text]) => text.match(/"figure":(\d).*Walk/)?.[1]);
    await expect.poll(async () => (await walkers()).sort()).toEqual(["0", "1"]);
  });
}

test("a deleted game is brought back after a restart, for 30 days", async ({ app }) => {
  await resume(app, "limits");
  const saved = await savedGames(app);
  await tap(app, "Home", "Delete Low Tide");
  const later = await restart(app);
  await later.clock.setFixedTime(Date.now() + 29 * DAY);
  await later.reload();
  await tap(later, "Files and backups", "Bring back Low Tide");
  expect(await savedGames(later)).toEqual(saved);

  await tap(later, "Home", "Delete Low Tide");
  await later.clock.setFixedTime(Date.now() + 60 * DAY);
  await later.reload();
  await tap(later, "Files and backups");
  await control(later, "Open a file").waitFor();
  expect(await later.evaluate(() => JSON.stringify(localStorage))).not.toContain("Low Tide");
});

test("a deleted game gives up its room to one in play, and that is said", async ({ app }) => {
  await store(app, "game:spare", fixture("skirmish.game.txt"));
  await app.reload();
  await tap(app, "Delete Room for One More");
  await resume(app, "limits");
  await fillStorage(app);
  await tap(app, "Everyone is ready");
  await expect(app.locator(".notice")).toContainText("1 thing that you had deleted is now gone for good");
  await expect(app.locator(".banner")).toHaveCount(0);
});

test("an over-long note is kept over a restart, and listed as a problem until it is cut", async ({ app }) => {
  const note = "n".repeat(20_001);
  await newCharacter(app);
  await tap(app, "Story");
  await box(app, /^Umpire's notes/).fill(note);
  const later = await restart(app);
  await expect(box(later, /^Umpire's notes/)).toHaveValue(note);
  await tap(later, "Done");
  await expect(later.locator(".problem")).toContainText("limit");
  await expect(control(later, "Run this scenario")).toHaveCount(0);
});

test("a number that is typed and not confirmed outlasts a reload", async ({ app }) => {
  await newCharacter(app);
  await box(app, "Strength").click();
  await app.keyboard.type("11");
  await app.reload();
  await expect(box(app, "Strength")).toHaveValue("11");
});

test("Undo in one tab's editor never takes back another tab's work", async ({ app }) => {
  await newCharacter(app);
  const second = await newTab(app);
  await tap(second, "Characters", "Medic");
  await expect(app.locator(".notice")).toContainText("changed in another tab");
  await expect(control(app, "Undo")).toBeDisabled();
  await tap(app, "Brawler", "Undo");
  await second.reload();
  await expect(second.getByRole("button", { name: /^Medic/ })).toHaveCount(2);
});

test("both games' sheets are kept on a phone, and go with its backup", async ({ app, other, site }) => {
  for (const version of ["version-1", "version-2"]) {
    await app.goto(`${site.url}#/open/${readFileSync(`tests/fixtures/${version}/sheet.link.txt`, "utf8").trim()}`);
    await expect(app.locator("main")).toContainText("It does not follow the game");
    await app.goto(`${site.url}#/`);
  }
  await resume(app, "framing");
  await app.locator(".seat-tile").first().click();
  await tap(app, "Take this sheet on your phone");
  await app.goto(await app.getByLabel("Link", { exact: true }).inputValue());
  await expect(app.locator("main")).toContainText("It does not follow the game");

  await app.goto(`${site.url}#/files`);
  await openFile(other, (await downloaded(app, () => tap(app, "Save a backup of everything"))).text);
  await expect(other.locator("main h1")).toHaveText("1 game and 3 sheets");
  await tap(other, "Restore");
  await expect(other.getByText(/^Your sheet: /)).toHaveCount(3);
});

test("a backup with play that the device lacks is offered as new", async ({ app, other }) => {
  await startGame(other);
  await openFile(app, (await savedGames(other))[0][1]);
  await tap(app, "Add it to this device");
  await dealAndBegin(other);
  await tap(app, "Off screen", "Everyone is ready");
  const [[, played]] = await savedGames(other);
  await openFile(app, backupOf([["game", played]]));
  await expect(app.locator("main")).toContainText(/New to this device.*played on apart/);
  await expect(app.locator("main")).not.toContainText(/already/i);
});

test("a restored script is told from its namesake by its date", async ({ app }) => {
  await openFile(app, CLEAN);
  await tap(app, "Add it to this device");
  await openFile(app, backupOf([["script", CLEAN.replace("foghorn", "bell"), Date.UTC(2021, 2, 14, 12)]]));
  await tap(app, "Restore", /^One by One/);
  const namesakes = app.getByRole("link", { name: /^Low Tide/ });
  await expect(namesakes.filter({ hasText: "saved" })).toHaveCount(2);
  await expect(namesakes.filter({ hasText: /saved.*14/ })).not.toHaveCount(0);
});

test("a roster that would make a scenario too large to read is refused, and nothing is stored", async ({ app }) => {
  const rows = Array.from({ length: 200 }, (_, at) => `Figure ${at},7,${"é".repeat(2_600)}`);
  await openFile(app, ["Name,Strength,Background", ...rows].join("\n"), "roster.csv");
  await tap(app, "Add 200 characters");
  await expect(app.locator(".notice")).toContainText("1 MB");
  expect(await app.evaluate(() => Object.keys(localStorage).filter((key) => /ing:scenario:/.test(key)))).toEqual([]);
});
