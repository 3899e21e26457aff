import { TO_THE_CRISIS, TO_THE_FIRST_SCENE, TO_THE_PROLOGUE, dealAndBegin, screenOf } from "./support/one-by-one.js";
import { control, downloaded, openFile, resume, savedGames, tap } from "./support/page.js";
import { fillStorage, fixture, freeStorage, retrySaving, store } from "./support/storage.js";
import { newTab, restart } from "./support/tabs.js";
import { expect, test } from "./support/test.js";

const MEGABYTE = 1024 * 1024;
const banner = (page) => page.locator(".banner");
const notice = (page) => page.locator(".notice");

/** Plays a saved game on, with no room to store it. */
async function playUnsaved(page) {
  await fillStorage(page);
  await dealAndBegin(page);
  await expect(banner(page)).toContainText("not being saved: storage is full");
}

/** A scenario of so many characters, each with a background and a secret of 5,000 Japanese characters. */
function longScenario(count) {
  const scenario = JSON.parse(fixture("scenario.json"));
  const passage = "語".repeat(5000);
  const character = (_, at) => ({ ...scenario.characters[0], name: `No. ${at}`, background: passage, secret: passage });
  return JSON.stringify({ ...scenario, characters: Array.from({ length: count }, character) });
}

test("the backup that the banner offers, of storage full of games, is restored on another device", async ({
  app,
  other,
}) => {
  await resume(app, "limits");
  await app.evaluate((game) => {
    const copies = Math.floor(5_200_000 / (game.length + 40));
    for (let copy = 0; copy < copies; copy++) localStorage.setItem(`one-sitting:game:copy${copy}`, game);
  }, fixture("skirmish.game.txt"));
  await app.reload();
  await playUnsaved(app);
  const { text } = await downloaded(app, () => tap(app, "Save a file"));
  expect(text.length).toBeGreaterThan(5 * MEGABYTE);

  const count = await app.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":game:")).length);
  await openFile(other, text);
  await tap(other, "Restore");
  await expect(notice(other)).toHaveText(`Added ${count} games.`);
  await other.reload();
  await expect(control(other, `Show all ${count} games`)).toBeVisible();
  await expect(control(other, /Resume: scene 1 of 6/)).toBeVisible();
});

test("Japanese text is measured in characters, and its backup is restored", async ({ app, other, site }) => {
  for (let copy = 0; copy < 6; copy++) await store(app, `scenario:long${copy}`, longScenario(30));
  await app.goto(`${site.url}#/files`);
  await app.reload();
  await expect(app.locator("main")).toContainText(/6 scenarios, in 5\d{3} KB: about 7\d% of the room/);
  await openFile(other, (await downloaded(app, () => tap(app, "Save a backup of everything"))).text);
  await tap(other, "Restore");
  await expect(notice(other)).toHaveText("Added 6 scenarios.");
});

test("typing that would take a scenario past 1 MB is refused and kept, and the editor still opens", async ({
  app,
  other,
  site,
}) => {
  await store(app, "scenario:long", longScenario(33));
  await app.goto(`${site.url}#/scenario/long/edit`);
  const passage = "話".repeat(5000);
  for (const label of [/^Read aloud/, /^The table/, /^Umpire's notes/]) await app.getByLabel(label).fill(passage);
  await expect(app.locator(".field .error").last()).toContainText("1 MB at most");
  await app.reload();
  await expect(app.getByLabel(/^Umpire's notes/)).toHaveValue(passage);

  for (const label of [/^Read aloud/, /^The table/, /^Umpire's notes/]) await app.getByLabel(label).fill("Shorter.");
  await expect(app.locator(".field .error")).toHaveCount(0);
  await tap(app, "Done", "Share or save");
  await openFile(other, (await downloaded(app, () => tap(app, "Save as a file"))).text);
  await expect(control(other, "Add it to this device")).toBeVisible();
});

test("a scenario that is already past 1 MB opens in the editor, to be cut down", async ({ app, site }) => {
  await store(app, "scenario:long", longScenario(35));
  await app.goto(`${site.url}#/scenario/long`);
  await tap(app, "Edit");
  await app.getByLabel(/^Umpire's notes/).fill("Shorter.");
  await tap(app, "Done", /^Show the umpire's notes/);
  await expect(app.locator(".rules").getByText("Shorter.")).toBeVisible();
});

test("with storage full, a reload asks first, and keeps the unsaved play", async ({ app }) => {
  await resume(app, "limits");
  await playUnsaved(app);
  const questions = [];
  app.on("dialog", (dialog) => {
    questions.push(dialog.type());
    return dialog.accept();
  });
  await app.reload();
  expect(questions).toEqual(["beforeunload"]);
  expect(await screenOf(app)).toMatch(/^frame/);
  await expect(banner(app)).toContainText("not being saved");

  await freeStorage(app);
  await expect(banner(app)).toHaveCount(0);
  await app.reload();
  expect(questions).toHaveLength(1);
  expect(await screenOf(app)).toMatch(/^frame/);
  await expect(notice(app)).toHaveCount(0);
});

test("play that was lost with its tab is owned up to, once", async ({ app }) => {
  await resume(app, "limits");
  await playUnsaved(app);
  const reopened = await restart(app);
  await expect(notice(reopened)).toContainText(/Storage was full.*not saved/);
  await reopened.reload();
  expect(await screenOf(reopened)).not.toMatch(/^frame/);
  await expect(notice(reopened)).toHaveCount(0);
});

test("lost play is owned up to even when storage filled a little at a time", async ({ app }) => {
  await resume(app, "skirmish");
  await fillStorage(app);
  for (let turn = 1; turn <= 12; turn++) {
    await tap(app, `End turn ${turn}`);
    await retrySaving(app);
  }
  await expect(banner(app)).toContainText("not being saved");
  await expect(notice(await restart(app))).toContainText(/Storage was full.*not saved/);
});

test("with storage full, Restore names what it could not store, and does not say that it added it", async ({ app }) => {
  await openFile(app, fixture("backup.json"));
  await fillStorage(app);
  await tap(app, "Restore");
  await expect(app.locator("main h1")).toHaveText("There was no room to store these");
  await expect(app.locator(".arriving .title")).toHaveText(["Low Tide", "Low Tide", "Room for One More"]);
  await expect(notice(app)).toHaveCount(0);
  await expect(banner(app)).toContainText("not being saved");
  expect(await savedGames(app)).toEqual([]);
});

for (const [kind, taps, label] of [
  ["script", [/^One by One/, "Paste or type one"], "The script's text"],
  ["scenario", [/^Single Scenario/, "Write a scenario"], /^Umpire's notes/],
]) {
  test(`the ${kind} editor says that it saves only while it does`, async ({ app }) => {
    await tap(app, ...taps);
    const saving = app.getByText("Saved as you type");
    await expect(saving).toBeVisible();
    await fillStorage(app);
    const words = "The tide is out. ".repeat(100);
    await app.getByLabel(label).fill(words);
    await expect(app.getByText("Not saved: storage is full")).toBeVisible();
    await expect(saving).toHaveCount(0);

    await freeStorage(app);
    await expect(saving).toBeVisible();
    await expect((await restart(app)).getByLabel(label)).toHaveValue(words);
  });
}

test("another tab's Undo leaves a tab with its unsaved play, and it is told where that now is", async ({ app }) => {
  await resume(app, "limits");
  await tap(app, ...TO_THE_PROLOGUE);
  const second = await newTab(app);
  await fillStorage(app);
  await tap(app, ...TO_THE_CRISIS, ...TO_THE_FIRST_SCENE);
  await expect(banner(app)).toContainText("not being saved");

  await tap(second, /^Undo/);
  await expect(notice(app)).toContainText("This tab's version is now a separate copy");
  expect(await screenOf(app)).toMatch(/^frame/);
  await freeStorage(second);
  await expect(banner(app)).toHaveCount(0);
  await tap(second, "Home");
  await expect(second.locator(".resume")).toHaveCount(2);
  await expect(control(second, /Resume: scene 1 of 6/)).toBeVisible();
});
