import { readFileSync } from "node:fs";
import { dealAndBegin, playUntil, screenOf, startGame } from "./support/one-by-one.js";
import { control, downloaded, openFile, resume, savedGames, tap } from "./support/page.js";
import { scan } from "./support/qr.js";
import { runScenario } from "./support/skirmish.js";
import { fixture } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const linkOn = (page) => page.getByLabel("Link", { exact: true }).inputValue();
const kept = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /:(game|script|scenario):/.test(key)));

test("a game in progress moves to another device by link, and is added only when asked", async ({ app, other }) => {
  await startGame(app);
  await dealAndBegin(app);
  await playUntil(app, "roll");
  const shown = await app.locator("main").innerText();
  await tap(app, "Home", "Share");
  await expect(app.locator("main")).toContainText("too long for most chat apps");
  const link = await linkOn(app);

  await other.goto(link);
  await expect(other.locator("main")).toContainText("scene 1 of 6");
  expect(await kept(other)).toEqual([]);
  await tap(other, "Add it to this device");
  await expect(other.locator("main")).toHaveText(shown, { useInnerText: true });

  await playUntil(other, "aftermath");
  await other.goto(link);
  await tap(other, "Open this device's copy");
  expect([await screenOf(other), (await kept(other)).length]).toEqual(["aftermath 1", 1]);
});

for (const [kind, door, entry] of [
  ["script", /^One by One/, /^Camp Chippapuok/],
  ["scenario", /^Single Scenario/, /The Waiting Mortuary/],
]) {
  test(`our ${kind} has a short link, and a copy of it travels by link and by file`, async ({ app, other, site }) => {
    await tap(app, door, entry);
    await control(app, "Share or save").waitFor();
    const title = await app.locator("main h1").textContent();
    await tap(app, "Share or save");
    const short = await linkOn(app);
    expect(short.length - site.url.length).toBeLessThan(30);
    await other.goto(short);
    await expect(other.locator("main h1")).toHaveText(title);

    await tap(app, "Back", "Copy and change", "Done", "Share or save");
    const file = await downloaded(app, () => tap(app, "Save as a file"));
    await other.goto(`${site.url}#/files`);
    await other.getByLabel("Paste a link").fill(` ${await linkOn(app)}. `);
    await tap(other, "Open", "Add it to this device", "Share or save");
    expect(await downloaded(other, () => tap(other, "Save as a file"))).toEqual(file);
    await other.evaluate(() => localStorage.clear());
    await openFile(other, file.text, "no-extension");
    await tap(other, "Add it to this device");
    await expect(other.locator("main h1")).toHaveText(`${title} (copy)`);
  });
}

test("a finished story is read from its link, and copied", async ({ app, other, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openFile(app, fixture("one-by-one.game.txt"));
  await tap(app, "Add it to this device", "Copy", "Share as a link");
  await expect.poll(() => app.evaluate(() => navigator.clipboard.readText())).toBe(fixture("one-by-one.story.md"));
  await other.goto(await linkOn(app));
  expect((await downloaded(other, () => tap(other, "Save as Markdown"))).text).toBe(fixture("one-by-one.story.md"));
});

test("a player's QR code, read from a screenshot, holds their secret and nobody else's", async ({ app, other }) => {
  const [first, ...rest] = JSON.parse(readFileSync("scripts/skirmish/second-world-war.json", "utf8")).characters;
  await runScenario(app);
  await tap(app, "On to the briefing", "Pass the briefings round", "Show my briefing");
  await app.locator(".qr").waitFor();
  await other.goto(await scan(app));
  await expect(other.locator("main")).toContainText(first.secret);
  await expect(other.locator("main")).toContainText("It does not follow the game");
  for (const { secret } of rest) await expect(other.locator("main")).not.toContainText(secret);
});

test("the app's own QR code is its address", async ({ app, site }) => {
  await tap(app, "Files and backups");
  await app.locator(".qr").scrollIntoViewIfNeeded();
  expect(await scan(app)).toBe(`${site.url}#/`);
});

test("a backup merges into another device, and restoring twice adds nothing", async ({ app, other }) => {
  await openFile(app, fixture("backup.json"));
  await tap(app, "Restore");
  await app.locator(".resume").waitFor();
  await resume(app, "skirmish");
  await tap(app, "Home", "Files and backups");
  await expect(app.locator("main")).toContainText(
    /2 games, 1 script and 1 scenario, in \d+ KB.*No backup has been made/,
  );
  const backup = await downloaded(app, () => tap(app, "Save a backup of everything"));
  await expect(app.locator("main")).toContainText("Last backup:");

  await resume(other, "limits");
  const own = await savedGames(other);
  await openFile(other, backup.text);
  await tap(other, "Restore");
  expect(await kept(other)).toHaveLength(5);
  expect(await savedGames(other)).toEqual(expect.arrayContaining(own));
  await openFile(other, backup.text);
  await expect(control(other, "Restore")).toBeDisabled();
});
