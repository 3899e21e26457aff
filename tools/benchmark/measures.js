// One run of each measurement, in a fresh browser profile. Times are in milliseconds.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { seedDice, settled } from "../../tests/browser/support/page.js";
import { crowdedMap } from "./crowded-map.js";
import { stopwatch } from "./stopwatch.js";

const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

async function slowPage(context, { network = false } = {}) {
  await seedDice(context);
  const page = await context.newPage();
  await page.addInitScript(stopwatch);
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
  return page.evaluate(() => window.stopwatch.usable);
}

export const firstVisit = async (context, site, fragment = "") =>
  visit(await slowPage(context, { network: true }), site.url + fragment);

/** By the link in a player's QR code. */
export const sheetVisit = (context, site) =>
  firstVisit(context, site, `#/open/${readFileSync("tests/fixtures/version-2/sheet.link.txt", "utf8").trim()}`);

export async function offlineVisit(context, site) {
  const first = await context.newPage();
  await first.goto(site.url);
  await first.getByText("Ready to play offline.", { exact: true }).waitFor();
  await first.close();
  await context.setOffline(true);
  return visit(await slowPage(context), site.url);
}

/** Taps start once the whole app has arrived. The first visits measure the wait for it. */
async function tappablePage(context, site) {
  const page = await slowPage(context);
  await visit(page, site.url);
  await page.waitForLoadState("networkidle");
  await page.evaluate(() => window.stopwatch.watchTaps());
  return page;
}

/** One real tap. Nothing else runs in the page between the click and its paint. */
async function hit(page, selector, words = "", index = 0) {
  const [x, y] = await page.evaluate((target) => window.stopwatch.aim(target), { selector, words, index });
  await Promise.all([page.evaluate(() => window.stopwatch.tapped), page.mouse.click(x, y)]);
}

/** A tap that stays on its screen is followed by one on the bare button, so that both meet the same machine. */
async function tap(page, ...target) {
  const address = page.url();
  await hit(page, ...target);
  if (await page.evaluate((address) => window.stopwatch.hasStayed(address), address)) await hit(page, "#bare");
}

/** Taps buttons and links by the words that they start with. */
async function press(page, ...names) {
  for (const name of names) await tap(page, "button, a", `^${name}`);
}

const has = (page, selector) => page.evaluate((selector) => Boolean(document.querySelector(selector)), selector);
const takeTaps = (page) => page.evaluate(() => window.stopwatch.take());

async function summary(page) {
  const { stays, bare, opens, named } = await takeTaps(page);
  return { stays: percentile(stays, 0.5), bare: percentile(bare, 0.5), opens: percentile(opens, 0.95), named };
}

export async function floorTaps(context, site) {
  const page = await tappablePage(context, site);
  for (let taps = 0; taps < 60; taps++) await hit(page, "button:not(#bare)");
  return percentile((await takeTaps(page)).stays, 0.95);
}

/** A three-player evening, from the home screen to the credits. */
export async function oneByOneTaps(context, site) {
  const page = await tappablePage(context, site);
  await press(page, "One by One", "Arkham County", "Take your seats");
  for (const name of ["Ana", "Ben", "Cy"]) {
    await page.locator("main input").fill(name);
    await press(page, "Add$");
  }
  await press(page, "Two hours", "Begin with", "Off screen", "Leave out", "Everyone is ready", "Roll the characters");
  for (const index of [1, 5, 6]) await tap(page, ".die-chip", "", index);
  await press(page, "Deal everyone", "Story so far", "Close");
  while (!(await has(page, "[data-screen^=verdicts]"))) {
    if (await has(page, "[data-screen^=frame]")) {
      await tap(page, ".candidate");
      await press(page, "Other questions");
      await tap(page, ".question");
    } else {
      await tap(page, "main :is(.primary, button.die-choice, button.keepsake)");
    }
  }
  await tap(page, "main button", "^Yes");
  await tap(page, "main button", "^No$", -1);
  await press(page, "So it ends", "Roll the credits", "In story order");
  return summary(page);
}

/** Someone who can shoot does, at someone who can be shot. */
async function exchangeFire(page, shots) {
  for (let shot = 0; shot < shots; shot++) {
    await tap(page, ".figure:not(.out)", "^(?!.*(down|stoppage))", shot % 3);
    await tap(page, ".enemies .figure:not(.out, .actor)", "", -1);
    await press(page, (await has(page, ".roll .primary")) ? "Roll$" : "Cancel");
  }
}

const LIFT_COVER = ["Back to the umpire", "I am the umpire"];

const startScenario = (page) =>
  press(page, "Single Scenario", ".*Room for One More", "Run this scenario", "On to the briefing", "Start turn 1");

/** A four-turn scenario, from the home screen to the report. */
export async function skirmishTaps(context, site) {
  const page = await tappablePage(context, site);
  await press(page, "Single Scenario", ".*Room for One More", "Run this scenario", "Lt Ashby's sheet", "Close");
  await press(page, "On to the briefing", "Pass the briefings round");
  while (!(await has(page, "[data-screen='cover done']"))) await press(page, "Show my briefing", "Hide it");
  await press(page, ...LIFT_COVER, "Start turn 1");
  for (const reference of ["Notes", "Log", "Tables", "Rules"]) {
    await exchangeFire(page, 2);
    await press(page, reference, "Close", "Show table", ...LIFT_COVER, "End turn");
    if (await has(page, ".event")) await press(page, "Done");
  }
  await press(page, "End game", "Roll$", "Roll$", "Skip the rest", "Write the report");
  return summary(page);
}

/** The smallest change that the shot panel makes. */
export async function snapTaps(context, site) {
  const page = await tappablePage(context, site);
  await startScenario(page);
  await tap(page, ".players .figure");
  await tap(page, ".enemies .figure");
  await takeTaps(page);
  for (let taps = 0; taps < 15; taps++) await press(page, "Snap");
  return summary(page);
}

/** Four turns of Points Failure on the screen. Whoever has a shot takes it, and the rest move. */
export async function mapTaps(context, site) {
  const page = await tappablePage(context, site);
  await press(page, "Single Scenario", ".*Points Failure", "Run this scenario", "On the screen", "On to the briefing");
  await takeTaps(page);
  await press(page, "Start turn 1");
  const putAway = async () => {
    // While the tablet plays out a trigger, a tap on the map would only hurry it.
    await page.evaluate(() => window.stopwatch.timeButtons(["Hurry"]));
    if (!(await has(page, ".event, .map-card :is(.report, .reminder)"))) return;
    await press(page, (await has(page, ".event")) ? "Done" : "Close");
    await putAway();
  };
  for (const reference of ["Notes", "Log", "Tables", "Rules"]) {
    for (let call = 0; call < 4 && (await has(page, ".piece.actor")); call++) {
      await putAway();
      const hasShot = await has(page, ".piece[aria-label*='%']");
      await tap(page, hasShot ? ".piece[aria-label*='%']" : ".plan");
      await press(page, (await has(page, ".map-card .primary")) ? "(Roll|Go)$" : "Cancel");
    }
    await press(page, "Menu", reference, "Close", "Show table", ...LIFT_COVER, "Menu", "End turn");
  }
  return summary(page);
}

/** With 60 tokens and so many sides of walls: starting play, selecting a figure, and dragging one. */
export async function crowded(context, site, sides) {
  const page = await crowdedMuster(context, site, crowdedMap(sides));
  await takeTaps(page);
  await press(page, "Start turn 1");
  const [start] = (await takeTaps(page)).opens;
  while (!(await has(page, ".crew .actor"))) await hit(page, ".crew .figure");
  await takeTaps(page);
  for (let taps = 0; taps < 15; taps++) await tap(page, ".piece.friend:not(.actor)", "", taps % 5);
  return { start, ...(await summary(page)), drag: await dragFrames(context, page) };
}

async function crowdedMuster(context, site, scenario) {
  const page = await tappablePage(context, site);
  await page.evaluate((text) => {
    localStorage.setItem("one-sitting:scenario:crowded", text);
    location.hash = "/scenario/crowded";
  }, scenario);
  await press(page, "Run this scenario", "On the screen");
  return page;
}

/** From "Play their move" to the frame that shows all six moves, hurried, and the part of that which is planning. */
export async function planning(context, site) {
  const [page, times, plans] = [await crowdedMuster(context, site, crowdedMap(1000, 9)), [], []];
  await press(page, "Start turn 1");
  await takeTaps(page);
  while (times.length < 7) {
    await page.evaluate(() => performance.clearMeasures());
    const time = await page.evaluate(() => window.stopwatch.timeButtons(["Play their move", "Hurry"]));
    if (time) {
      times.push(time);
      const steps = await page.evaluate(() =>
        performance.getEntriesByName("planning", "measure").map((it) => it.duration),
      );
      if (steps.length < 6) throw new Error(`Only ${steps.length} steps of a batch were timed.`);
      plans.push(steps.reduce((sum, step) => sum + step));
    } else {
      await tap(page, "button", "^Next figure");
    }
  }
  return { ...(await summary(page)), batch: percentile(times, 0.5), plan: Math.max(...plans) };
}

/** From Another to the frame that shows it: three of each kind of map, for six players. */
export async function dealing(context, site) {
  const [page, times] = [await tappablePage(context, site), []];
  await press(page, "Single Scenario", ".*Quick battle");
  await page.locator("select").nth(1).selectOption("6");
  for (let deal = 0; deal < 12; deal++) {
    await page
      .locator("select")
      .nth(2)
      .selectOption({ index: deal % 4 });
    times.push(await page.evaluate(() => window.stopwatch.timeButtons(["Another"])));
  }
  return Math.max(...times);
}

/** The longest time between two frames, from choosing a Universal VTT file to its battle. */
export async function largePicture(context, site) {
  const page = await tappablePage(context, site);
  const image = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 6144, height: 3456 });
    const pen = canvas.getContext("2d");
    for (let at = 0; at < 20_000; at++) {
      pen.fillStyle = `hsl(${at % 60} 40% ${30 + (at % 41)}%)`;
      pen.fillRect((at * 7919) % 6144, (at * 104_729) % 3456, 90, 60);
    }
    return canvas.toDataURL("image/webp").split(",")[1];
  });
  const buffer = Buffer.from(JSON.stringify({ resolution: { map_size: { x: 48, y: 27 } }, image }));
  await hit(page, "a", "^Files and backups");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), hit(page, "button", "^Open a file")]);
  const longest = page.evaluate(async () => {
    let [last, longest, after] = [performance.now(), 0, 0];
    while (after < 10) {
      await new Promise(requestAnimationFrame);
      [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
      if (document.querySelector("img.picture")?.complete) after++;
    }
    return longest;
  });
  await chooser.setFiles({ name: "large.dd2vtt", mimeType: "application/json", buffer });
  return longest;
}

/** Frames a second in which the way of a dragged token has changed. */
async function dragFrames(context, page) {
  await settled(page);
  const { x, y, width, height } = await page.locator(".piece.actor").boundingBox();
  const devtools = await context.newCDPSession(page);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  const framesPerSecond = page.evaluate(async () => {
    const [marks, start] = [document.querySelector(".in-hand"), performance.now()];
    let [frames, place, isHeld] = [0, marks.innerHTML, true];
    addEventListener("pointerup", () => (isHeld = false), { capture: true });
    while (isHeld) {
      await new Promise(requestAnimationFrame);
      if (place !== marks.innerHTML) frames++;
      place = marks.innerHTML;
    }
    return (1000 * frames) / (performance.now() - start);
  });
  // A finger reports about 120 times a second, and does not wait for the page to answer.
  const moves = [];
  for (let step = 0; step < 360; step++) {
    moves.push(touch("touchMove", { x: x + 70 * Math.cos(step / 16), y: y + 70 * Math.sin(step / 16) }));
    await setTimeout(8);
  }
  await Promise.all(moves);
  await touch("touchEnd");
  return framesPerSecond;
}

/** From a key to the end of its frame, in the middle of a script that is so many times as long as one of ours. */
export async function typing(context, site, times) {
  const script = readFileSync("scripts/any-dark-place.md", "utf8");
  const items = script.match(/^- .{31,}$/gm).filter((item) => !item.includes("{"));
  let text = `${script}\n## Late twists\n\n`;
  for (let at = 0; text.length < times * script.length; at++) text += `${items[at % items.length]}\n`;
  const page = await tappablePage(context, site);
  await page.evaluate((text) => {
    localStorage.setItem("one-sitting:script:long", text);
    location.hash = "/script/long/edit";
  }, text);
  await page.getByText("Ready to play.").waitFor();
  await page.locator("textarea").evaluate((field) => {
    const middle = field.value.indexOf("\n- ", field.value.length / 2) + 3;
    field.focus();
    field.setSelectionRange(middle, middle);
  });
  const keys = [];
  for (const key of "a few more words, typed with no pause") {
    await page.evaluate(() => window.stopwatch.watchKey());
    await page.keyboard.type(key);
    keys.push(await page.evaluate(() => window.stopwatch.key));
  }
  return percentile(keys, 0.5);
}

const store = (page, games) =>
  page.evaluate((games) => games.forEach((text, at) => localStorage.setItem(`one-sitting:game:${at}`, text)), games);

export async function longGame(context, site, actions) {
  const page = await tappablePage(context, site);
  await store(page, [readFileSync(`target/bench/${actions}.game.txt`, "utf8")]);
  const resume = await page.evaluate(async () => {
    const [start, shown] = [performance.now(), window.stopwatch.shown(".field-table")];
    location.hash = "/game/0";
    return (await shown) - start;
  });
  await exchangeFire(page, 4);
  const taps = percentile((await takeTaps(page)).stays, 0.5);
  for (let undone = 0; undone < 5; undone++) await hit(page, "button", "^Undo");
  const undo = percentile((await takeTaps(page)).stays, 0.5);
  const wasm = async () =>
    (await (await import(document.getElementById("app-js").href)).instantiate()).memory.buffer.byteLength;
  return { resume, taps, undo, memory: await page.evaluate(wasm) };
}

export async function homeWith(context, site, games) {
  const page = await slowPage(context);
  await visit(page, site.url);
  await store(page, Array(games).fill(readFileSync("tests/fixtures/version-1/one-by-one.game.txt", "utf8")));
  await page.goto("about:blank");
  return visit(page, site.url);
}

/** The same play under another identity, with each line's checksum made again. */
function separateGame(text, identity) {
  const [format, label, ...lines] = text.trimEnd().split("\n");
  const seal = Buffer.alloc(4);
  const sealed = lines.map((line, at) => {
    const json = at ? line.slice(9) : JSON.stringify([identity, JSON.parse(line.slice(9))[1]]);
    seal.writeUInt32BE(crc32(json, crc32(seal)));
    return `${seal.toString("hex")} ${json}`;
  });
  return [format, label, ...sealed, ""].join("\n");
}

/** From choosing a backup to its list, when the device has as many other games. */
export async function restoreWith(context, site, count) {
  const text = readFileSync("tests/fixtures/version-2/rolled-again.game.txt", "utf8");
  const games = (name) => Array.from({ length: count }, (_, at) => separateGame(text, `${name}${at}`));
  const page = await tappablePage(context, site);
  await store(page, games("kept"));
  await hit(page, "a", "^Files and backups");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), hit(page, "button", "^Open a file")]);
  const items = games("new").map((game) => ["game", game]);
  const buffer = Buffer.from(JSON.stringify({ format: "one-sitting-backup", version: 1, items }));
  const start = await page.evaluate(() => ((window.listed = window.stopwatch.shown(".arriving")), performance.now()));
  await chooser.setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  return (await page.evaluate(() => window.listed)) - start;
}
