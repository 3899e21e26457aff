import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dealAndBegin, playUntil, screenOf, startGame } from "./support/one-by-one.js";
import { control, tap } from "./support/page.js";
import { enemy, player, quickStart, shoot } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const ready = (page) => expect(page.locator("main")).toContainText("Ready to play offline.", { timeout: 20_000 });
const checkForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const isSecondBuild = (page) => page.locator("html[data-second]").count();

/** Another build of the site: another page and another stylesheet, with its worker written as the real one is. */
function secondBuild(folder) {
  cpSync("dist", folder, { recursive: true });
  const style = `${folder}/${readdirSync(folder).find((name) => name.endsWith(".css"))}`;
  appendFileSync(style, "/* second */");
  writeFileSync(`${folder}/index.html`, readFileSync("dist/index.html", "utf8").replace("<html", "<html data-second"));
  execFileSync("tools/write-worker", [folder]);
  return style;
}

test("after one visit, both games and both editors work in a new tab with the server stopped", async ({
  app,
  context,
  site,
}) => {
  await ready(app);
  const session = await context.newCDPSession(app);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  await session.send("Network.clearBrowserCache");
  site.stop();

  const tab = await context.newPage();
  await tab.goto(site.url);
  await startGame(tab, undefined, /^Whitechapel/);
  await dealAndBegin(tab);
  await playUntil(tab, "aftermath");
  await tap(tab, "Home");
  await quickStart(tab);
  await shoot(tab, player(tab, 0), enemy(tab, 1));
  await tap(tab, "Home", /^Single Scenario/, /^Gothic./, "Copy and change", "Done", "Scenarios", "Home");
  await tap(tab, /^One by One/, "Start from Any Dark Place");
  await expect(tab.getByText("Ready to play.")).toBeVisible();
  expect(
    await tab.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then((fonts) => fonts.length)),
  ).toBe(4);
});

test("an update is offered in mid-game, never forced, and keeps the game", async ({ app, site }, info) => {
  await ready(app);
  await app.evaluate(() => caches.open("another app"));
  await startGame(app);
  await dealAndBegin(app);
  secondBuild((site.folder = info.outputPath("second")));
  await checkForUpdate(app);
  await control(app, "Update now").waitFor();
  await playUntil(app, "scene");
  await app.reload();
  expect(await isSecondBuild(app)).toBe(0);

  await tap(app, "Update now");
  await expect.poll(() => isSecondBuild(app).catch(() => 0)).toBe(1);
  expect(await screenOf(app)).toBe("scene 0");
  expect(await app.evaluate(() => caches.keys())).toEqual(["another app", expect.stringMatching(/^one-sitting/)]);
});

test("half a new version is not taken, and the whole one is", async ({ app, site, faults }, info) => {
  await ready(app);
  const folder = info.outputPath("second");
  const style = secondBuild(folder);
  const whole = readFileSync(style);
  writeFileSync(style, whole.subarray(0, 1000));
  site.folder = folder;
  const outcome = await app.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((settle) => installing.addEventListener("statechange", () => settle(installing.state)));
  });
  expect(outcome).toBe("redundant");
  expect(faults.splice(0).filter((fault) => !/integrity|SRI|Failed to fetch/.test(fault))).toEqual([]);
  await expect(app.locator(".banner")).toHaveCount(0);

  writeFileSync(style, whole);
  await checkForUpdate(app);
  await tap(app, "Update now");
  await expect.poll(() => isSecondBuild(app).catch(() => 0)).toBe(1);
});
