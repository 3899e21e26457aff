// One run of each measurement, in a fresh browser profile. Times are in milliseconds.

import { readFileSync } from "node:fs";
import { playUntil, startGame } from "../../tests/browser/support/one-by-one.js";
import { control, seedDice, settled, tap } from "../../tests/browser/support/page.js";
import { startScenario } from "../../tests/browser/support/skirmish.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

/** Runs in the page. A frame is painted by the time that a task queued from its animation callback runs. */
function stopwatch() {
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage("");
      }),
    );
  window.shown = (selector) =>
    new Promise((done) => {
      const observer = new MutationObserver(
        () => document.querySelector(selector) && (observer.disconnect(), done(painted())),
      );
      observer.observe(document, { childList: true, subtree: true });
    });
  window.usable = window.shown(".game-door, body > button");
  window.taps = [];
  addEventListener(
    "click",
    async ({ timeStamp, target }) => {
      // A link's page is drawn on the change of address, a task later.
      const navigates =
        target.closest("a") && new Promise((done) => addEventListener("hashchange", done, { once: true }));
      await navigates;
      window.taps.push((await painted()) - timeStamp);
    },
    true,
  );
}

async function slowPage(context, { network = false } = {}) {
  const page = await context.newPage();
  await page.addInitScript(stopwatch);
  await seedDice(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network) {
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
  }
  return page;
}

async function visit(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.usable);
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

async function takeTaps(page) {
  await settled(page);
  return page.evaluate(() => window.taps.splice(0));
}

export const firstVisit = async (context, site) => visit(await slowPage(context, { network: true }), site.url);

export async function offlineVisit(context, site) {
  const first = await context.newPage();
  await first.goto(site.url);
  await first.getByText("Ready to play offline.", { exact: true }).waitFor();
  await first.close();
  await context.setOffline(true);
  return visit(await slowPage(context), site.url);
}

export async function floorTaps(context, site) {
  const page = await slowPage(context);
  await visit(page, site.url);
  for (let taps = 0; taps < 20; taps++) await page.locator("button").click();
  return percentile(await takeTaps(page), 0.95);
}

export async function oneByOneTaps(context, site) {
  const page = await slowPage(context);
  await visit(page, site.url);
  await startGame(page, ["Ana", "Ben", "Cy", "Dev"]);
  await playUntil(page, "credits");
  return percentile(await takeTaps(page), 0.95);
}

/** Someone who can shoot does, at someone who can be shot. */
async function exchangeFire(page, shots) {
  for (let shot = 0; shot < shots; shot++) {
    const able = page.locator(".figure:not(.out)", { hasNotText: /down|stoppage/ });
    await able.nth(shot % (await able.count())).click();
    await page.locator(".enemies .figure:not(.out, .actor)").last().click();
    await control(page, /^(Roll|Cancel)$/).waitFor();
    await tap(page, (await control(page, "Roll").count()) ? "Roll" : "Cancel");
  }
}

export async function skirmishTaps(context, site) {
  const page = await slowPage(context);
  await visit(page, site.url);
  await startScenario(page);
  for (let turn = 1; turn <= 8; turn++) {
    await exchangeFire(page, 2);
    await tap(page, /^End turn/);
    await settled(page);
    if (await page.locator(".event").count()) await tap(page, /^Done/);
  }
  await tap(page, "End game", ...Array(6).fill("Roll"), "On to development", "Write the report");
  return percentile(await takeTaps(page), 0.95);
}

const store = (page, games) =>
  page.evaluate((games) => games.forEach((text, at) => localStorage.setItem(`one-sitting:game:${at}`, text)), games);

const timeRoute = (page, route, selector) =>
  page.evaluate(
    async ([route, selector]) => {
      const [start, shown] = [performance.now(), window.shown(selector)];
      location.hash = route;
      return (await shown) - start;
    },
    [route, selector],
  );

export async function longGame(context, site, actions) {
  const page = await slowPage(context);
  await visit(page, site.url);
  await store(page, [readFileSync(`target/bench/${actions}.game.txt`, "utf8")]);
  const resume = await timeRoute(page, "/game/0", ".field-table");
  await exchangeFire(page, 12);
  const taps = percentile(await takeTaps(page), 0.95);
  await tap(page, ...Array(7).fill(/^Undo/));
  const undo = percentile(await takeTaps(page), 0.5);
  const wasm = async () =>
    (await (await import(document.getElementById("app-js").href)).default()).memory.buffer.byteLength;
  return { resume, taps, undo, memory: await page.evaluate(wasm) };
}

export async function homeWith(context, site, games) {
  const page = await slowPage(context);
  await visit(page, site.url);
  await store(page, Array(games).fill(readFileSync("tests/fixtures/version-1/one-by-one.game.txt", "utf8")));
  await page.goto("about:blank");
  return visit(page, site.url);
}
