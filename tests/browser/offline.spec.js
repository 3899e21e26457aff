import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dealAndBegin, playUntil, screenOf, startGame } from "./support/one-by-one.js";
import { control, resume, tap, visitSave } from "./support/page.js";
import { SITE } from "./support/server.js";
import { enemy, player, quickStart, shoot } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const ready = (page) => expect(page.locator("main")).toContainText("Ready to play offline.", { timeout: 20_000 });
const checkForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const isSecondBuild = (page) => page.locator("html[data-second]").count();

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);
const CHUNK = /(?<!_bg)\.wasm$/;

/** Another build of the site: another page and stylesheet, its code at new addresses, and a real worker. */
function secondBuild(folder) {
  cpSync(SITE, folder, { recursive: true });
  const edit = (file, from, to) => writeFileSync(file, readFileSync(file, "utf8").replaceAll(from, to));
  for (const code of readdirSync(folder).filter((name) => /^app-\w+$/.test(name))) {
    renameSync(`${folder}/${code}`, `${folder}/app-second`);
    for (const file of filesIn(folder, /\.(html|js|css)$/)) edit(file, code, "app-second");
  }
  appendFileSync(filesIn(folder, /\.css$/)[0], "/* second */");
  edit(`${folder}/index.html`, "<html", "<html data-second");
  execFileSync("tools/write-worker", [folder]);
  return folder;
}

async function useBothGamesAndEditors(page) {
  await startGame(page, undefined, /^Whitechapel/);
  await dealAndBegin(page);
  await playUntil(page, "aftermath");
  await tap(page, "Home");
  await quickStart(page);
  await shoot(page, player(page, 0), enemy(page, 1));
  await tap(page, "Home", /^Single Scenario/, /The Waiting Mortuary/, "Copy and change", "Done", "Scenarios", "Home");
  await tap(page, /^One by One/, "Start from Any Dark Place");
  await expect(page.getByText("Ready to play.")).toBeVisible();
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
  await useBothGamesAndEditors(tab);
  expect(
    await tab.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())).then((fonts) => fonts.length)),
  ).toBe(4);
});

test("an update is offered in mid-game, never forced, and keeps the game", async ({ app, site }, info) => {
  await ready(app);
  await app.evaluate(() => caches.open("another app"));
  await resume(app, "framing");
  site.folder = secondBuild(info.outputPath("second"));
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

test("a tab left open on the old version opens both games and both editors after an update", async ({
  app,
  context,
  site,
}, info) => {
  await ready(app);
  const old = await context.newPage();
  await old.goto(site.url);
  await ready(old);
  site.folder = secondBuild(info.outputPath("second"));
  await checkForUpdate(app);
  await tap(app, "Update now");
  await expect.poll(() => isSecondBuild(app).catch(() => 0)).toBe(1);
  await (await context.newCDPSession(old)).send("Network.clearBrowserCache");

  await useBothGamesAndEditors(old);
  expect(await isSecondBuild(old)).toBe(0);
});

for (const [part, pattern] of Object.entries({ stylesheet: /\.css$/, "wasm chunk": CHUNK })) {
  test(`a new version with a cut ${part} is not taken, and the whole one is`, async ({ app, site, faults }, info) => {
    await ready(app);
    const folder = secondBuild(info.outputPath("second"));
    const [file] = filesIn(folder, pattern);
    expect(file, `a ${part} in the build`).toBeDefined();
    const whole = readFileSync(file);
    writeFileSync(file, whole.subarray(0, whole.length >> 1));
    site.folder = folder;
    const outcome = await app.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((settle) => installing.addEventListener("statechange", () => settle(installing.state)));
    });
    expect(outcome).toBe("redundant");
    expect(faults.splice(0).filter((fault) => !/integrity|SRI|Failed to fetch/.test(fault))).toEqual([]);
    await expect(app.locator(".banner")).toHaveCount(0);

    writeFileSync(file, whole);
    await checkForUpdate(app);
    await tap(app, "Update now");
    await expect.poll(() => isSecondBuild(app).catch(() => 0)).toBe(1);
  });
}

test.describe("before the offline copy is ready", () => {
  test.use({ serviceWorkers: "block" });

  test("a page whose code does not arrive says so, and Try again brings it", async ({ page, site, faults }) => {
    await page.route(CHUNK, (route) => route.abort());
    await page.goto(site.url);
    await visitSave(page, "framing");
    const failure = page.getByRole("heading", { name: "This page did not arrive" });
    await expect(failure).toBeVisible();
    await Promise.all([page.waitForEvent("requestfailed"), tap(page, "Try again")]);
    await expect(failure).toBeVisible();

    await page.unroute(CHUNK);
    await tap(page, "Try again");
    await expect(page.getByRole("heading", { name: /it is your scene/ })).toBeVisible();
    expect(faults.splice(0).filter((fault) => !/net::ERR_FAILED|^TypeError: Failed to fetch/.test(fault))).toEqual([]);
  });
});
