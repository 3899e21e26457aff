// Other browsers and other hosts, as far as Chromium can stand in for them.

import { readdirSync } from "node:fs";
import { playUntil, startGame } from "./support/one-by-one.js";
import { control, downloaded, openFile, resume, tap } from "./support/page.js";
import { SITE } from "./support/server.js";
import { ON_SCREEN, startScenario } from "./support/skirmish.js";
import { fixture } from "./support/storage.js";
import { newTab } from "./support/tabs.js";
import { expect, test } from "./support/test.js";

test("an error in a script that the browser injects leaves the app and its link alone", async ({
  page,
  site,
  faults,
}) => {
  await page.addInitScript(() => addEventListener("load", () => setTimeout(() => window.__firefox__.reader)));
  await page.goto(`${site.url}#/open/${fixture("script.link.txt")}`);
  await expect.poll(() => faults.splice(0).join()).toContain("reader");
  await expect(control(page, "Add it to this device")).toBeVisible();
});

test("a host that gives wasm no media type serves both games", async ({ page, site }) => {
  site.types[".wasm"] = "application/octet-stream";
  await page.goto(site.url);
  await startGame(page);
  await resume(page, "skirmish");
  await expect(page.getByRole("heading", { name: "Turn 1" })).toBeVisible();
});

test("no file of the site has a name that Jekyll or another host would hide", () => {
  expect(readdirSync(SITE, { recursive: true }).filter((path) => /(^|\/)[_.#~]/.test(path))).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("a host that redirects to index.html serves later visits, offline too", async ({ page, site }) => {
    site.redirects = true;
    await page.goto(site.url);
    await expect(page.locator("main")).toContainText("Ready to play offline.", { timeout: 20_000 });
    const addresses = [site.url, page.url()];
    site.stop();
    for (const address of addresses) await expect(control(await newTab(page, address), "Dice tray")).toBeVisible();
  });
});

test("a Mac's Dock app downloads its backup", async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { standalone: true, canShare: () => true, share: () => Promise.reject(new Error("No")) });
  });
  await page.goto(`${site.url}#/files`);
  expect((await downloaded(page, () => tap(page, "Save a backup of everything"))).name).toBe("one-sitting-backup.json");
});

for (const sharesFiles of [true, false]) {
  test(`a browser that shares ${sharesFiles ? "files" : "only links"} offers what it can`, async ({ page, site }) => {
    await page.addInitScript((can) => Object.assign(navigator, { share() {}, canShare: () => can }), sharesFiles);
    await page.goto(site.url);
    await openFile(page, fixture("one-by-one.game.txt"));
    await tap(page, "Add it to this device");
    await control(page, "Save the poster").waitFor();
    await expect(control(page, "Share the poster")).toHaveCount(Number(sharesFiles));
  });
}

test("a poster's title with no spaces is wrapped, and not squeezed", async ({ page, site }) => {
  const title = "夜".repeat(40);
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.lines = [];
    CanvasRenderingContext2D.prototype.fillText = function (line, x, y, width) {
      window.lines.push({ line, fits: this.measureText(line).width <= width });
      fillText.call(this, line, x, y, width);
    };
  });
  await page.goto(site.url);
  await openFile(page, fixture("../scripts/clean.md").replace("Low Tide", title));
  await tap(page, "Add it to this device", "Scripts", "Home");
  await startGame(page, undefined, /^夜/);
  await playUntil(page, "credits", { isByHand: false });
  const drawn = () => page.evaluate(() => window.lines.filter(({ line }) => line.startsWith("夜")));
  await expect.poll(async () => (await drawn()).length).toBeGreaterThan(1);
  expect((await drawn()).filter(({ fits }) => !fits)).toEqual([]);
});

test("the second screen in a Home Screen app has a way back, to the players' side", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await page.goto(site.url);
  await resume(page, "skirmish");
  await page.goto(`${page.url()}/screen`);
  await tap(page, "Back");
  await expect(page.locator("main")).toHaveAttribute("data-screen", "cover table");
});

test("the map's labels cannot be selected", async ({ app }) => {
  await startScenario(app, /Room for One More/, ON_SCREEN);
  await expect(app.locator(".board .labels").first()).toHaveCSS("user-select", "none");
});
