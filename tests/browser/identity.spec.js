import { control, downloaded, openFile, resume, savedGames, tap } from "./support/page.js";
import { startScenario } from "./support/skirmish.js";
import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const linkOn = (page) => page.getByLabel("Link", { exact: true }).inputValue();
const expectTurn = (page, turn) => expect(page.getByRole("heading", { name: `Turn ${turn}` })).toBeVisible();

/** The link to the open game as it is now. */
async function linkToGame(page) {
  const game = page.url();
  await page.goto(`${game}/share`);
  const link = await linkOn(page);
  await page.goto(game);
  return link;
}

async function backupOf(page) {
  await tap(page, "Home", "Files and backups");
  return (await downloaded(page, () => tap(page, "Save a backup of everything"))).text;
}

test("a link to a separate game of the same scenario opens that game", async ({ app, other }) => {
  await startScenario(other);
  await tap(other, "End turn 1", "End turn 2");
  await startScenario(app);
  await other.goto(await linkToGame(app));
  await expect(other.locator("main")).toContainText("It has reached turn 1");
  await expect(other.locator("main")).not.toContainText(/This device|This copy/);
  await tap(other, "Add it to this device");
  await expectTurn(other, 1);
  expect(await savedGames(other)).toHaveLength(2);
});

test("a link says how its copy of a game differs from the device's, and can always be added", async ({
  app,
  other,
}) => {
  await startScenario(app);
  const turn1 = await linkToGame(app);
  await tap(app, "End turn 1", "End turn 2");
  const turn3 = await linkToGame(app);
  await tap(app, /^Undo/);
  const undone = await linkToGame(app);
  const opens = async (link, words, ...choices) => {
    await other.goto(link);
    await expect(other.locator("main")).toContainText(words);
    await expect(other.locator("main .button")).toHaveText([...choices, "Not now"]);
  };
  const own = "Open this device's copy";

  await other.goto(turn3);
  await tap(other, "Add it to this device");
  await opens(turn3, "This device already has all of it.", "Open it", "Add it anyway");
  await opens(turn1, "This device has the same game, 2 actions further on.", own, "Add it anyway");
  await opens(undone, "This device has the same game, 1 action further on.", own, "Add it anyway");
  await tap(other, own, /^Undo/, /^Undo/);
  await expectTurn(other, 1);
  await opens(turn3, "This copy is 2 actions further on than this device's.", own, "Add it beside that copy");

  await tap(other, own, /^Who's next/);
  const apart = /played on apart\. Since they parted, the one that you opened has had 2 actions\./;
  await opens(turn3, apart, own, "Add it beside that copy");
  await expect(other.locator("main")).toContainText("The one on this device has had 1, and was saved later.");
  const before = await savedGames(other);
  await tap(other, "Add it beside that copy");
  await expectTurn(other, 3);
  expect(await savedGames(other)).toHaveLength(2);
  expect(await savedGames(other)).toEqual(expect.arrayContaining(before));
});

test("a restore names what is new, and adds an earlier state of a game only when asked", async ({ app }) => {
  await openFile(app, fixture("backup.json"));
  const listed = (heading) => app.locator("section", { hasText: heading }).locator(".arriving .title");
  const scenario = JSON.parse(fixture("scenario.json")).title;
  await expect(listed("New to this device")).toHaveText(["Low Tide", "Low Tide", scenario]);
  await tap(app, "Not now");
  await resume(app, "limits");
  await tap(app, "Home");
  await startScenario(app, /The Waiting Mortuary/);
  const backup = await backupOf(app);

  await tap(app, "Home", "Delete Low Tide", /Resume: turn 1/, "End turn 1");
  await openFile(app, backup);
  await expect(listed("New to this device")).toHaveText(["Low Tide"]);
  await expect(listed("Already here, and played since")).toHaveText(["The Waiting Mortuary"]);
  await tap(app, "Restore");
  await expect(app.locator(".resume .title")).toHaveText(["The Waiting Mortuary", "Low Tide"]);

  await openFile(app, backup);
  await expect(control(app, "Restore")).toBeDisabled();
  await tap(app, "Add these anyway", "Restore");
  await expect(app.locator(".resume .progress")).toContainText(["turn 2", "turn 1"]);
});

test("a link opens whatever message it is pasted with", async ({ app, site }) => {
  const link = `${site.url}#/open/${fixture("script.link.txt").trim()}`;
  const wrapped = link.match(/.{1,72}/g).join("\n> ");
  const messages = (link) => [`<${link}>`, `"${link}"`, `Game #2: ${link}, see you Friday`, `(${link})!`, `${link}…`];
  for (const [message, title] of [
    ...[...messages(link), `Ana wrote:\n> ${wrapped}\n> See you there`].map((message) => [message, "Low Tide"]),
    ...messages(`${site.url}#/scenario/gothic`).map((message) => [message, "The Waiting Mortuary"]),
  ]) {
    await app.goto(`${site.url}#/`);
    await tap(app, "Files and backups");
    await app.getByLabel("Paste a link").fill(message);
    await tap(app, "Open");
    await expect(app.locator("main h1"), message).toHaveText(title);
  }
});

test("a link opens from the address bar with the end of its message", async ({ app, site }) => {
  for (const end of [">", '"', ").", ", see you Friday", "?"]) {
    await app.goto(`${site.url}#/open/${fixture("script.link.txt").trim()}${end}`);
    await expect(app.locator("main h1"), end).toHaveText("Low Tide");
    await app.goto(`${site.url}#/scenario/gothic${end}`);
    await expect(app.locator("main h1"), end).toHaveText("The Waiting Mortuary");
  }
});

test("a game's file opens whole with a mail signature after it, quoted or not", async ({ app, other }) => {
  const game = fixture("skirmish.game.txt");
  const signed = `${game}\n-- \nAna\nSent from my iPad\n`;
  for (const [device, text] of [
    [app, signed],
    [other, signed.replace(/^/gm, "> ")],
  ]) {
    await openFile(device, text);
    await expect(device.locator("main")).toContainText("Room for One More");
    await tap(device, "Add it to this device");
    expect((await savedGames(device)).map(([, saved]) => saved)).toEqual([game]);
  }
});

test("the link to a script that is barely begun opens as a draft", async ({ app, other }) => {
  const draft = "The Lighthouse\n\nSomething about a keeper who never came down.";
  await tap(app, /^One by One/, "Paste or type one");
  await app.getByLabel("The script's text").fill(draft);
  await tap(app, "Done", "Share or save");
  await other.goto(await linkOn(app));
  await tap(other, "Add it as a draft to mend", "Edit");
  await expect(other.getByLabel("The script's text")).toHaveValue(draft);
});

test("a story's own file opens as that story, and not as a script", async ({ app }) => {
  const story = fixture("one-by-one.story.md");
  await openFile(app, story, "story.md");
  await expect(app.locator("main .kicker")).toHaveText("A story");
  expect((await downloaded(app, () => tap(app, "Save as Markdown"))).text).toBe(story);
});
