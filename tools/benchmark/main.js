// Prints the table of `tools/bench`. An argument sets the number of runs.

import { chromium } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { gzipSync } from "node:zlib";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";
import * as measures from "./measures.js";

// The driver's own queries run in the page, so it waits after each tap until the frame is out.
const PAUSE_MS = 150;
const RUNS = Number(process.argv[2] ?? 5);
const [app, floor, browser] = await Promise.all([
  serve("dist"),
  serve("target/bench/floor"),
  chromium.launch({ ...launchOptions, slowMo: PAUSE_MS }),
]);

async function once(measure, site, ...details) {
  const serviceWorkers = measure === measures.offlineVisit ? "allow" : "block";
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, serviceWorkers });
  return measure(context, site, ...details).finally(() => context.close());
}

// The servers gzip each file the first time that it is asked for, which a real host has done beforehand.
for (const site of [app, floor]) await once(measures.firstVisit, site);

// Each run takes every measurement in turn, so that a slow spell of the machine falls on both sides of a ratio.
const runs = [];
for (let run = 1; run <= RUNS; run++) {
  console.error(`Run ${run} of ${RUNS}`);
  runs.push({
    floor: await once(measures.firstVisit, floor),
    first: await once(measures.firstVisit, app),
    offline: await once(measures.offlineVisit, app),
    floorTaps: await once(measures.floorTaps, floor),
    oneByOne: await once(measures.oneByOneTaps, app),
    skirmish: await once(measures.skirmishTaps, app),
    short: await once(measures.longGame, app, 500),
    long: await once(measures.longGame, app, 5000),
    ten: await once(measures.homeWith, app, 10),
    hundred: await once(measures.homeWith, app, 100),
  });
}

const median = (path) =>
  measures.percentile(
    runs.map((run) => path.split(".").reduce((value, key) => value[key], run)),
    0.5,
  );
const ms = (path) => `${Math.round(median(path))} ms`;
const ratio = (path, base) => `${(median(path) / median(base)).toFixed(2)} × (${ms(path)} against ${ms(base)})`;

function gzipped(folder, pattern) {
  const files = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`), { level: 9 }).length, 0);
  return `${Math.ceil(bytes / 1000)} KB`;
}

const CODE = /\.(wasm|js|css|html)$/;
const rows = [
  ["Figure", "Measured", "Must", "Aim"],
  ["---", "---", "---", "---"],
  ["Gzipped code: wasm, JS, CSS, HTML", gzipped("dist", CODE), "400 KB", "300 KB"],
  ["Fonts", gzipped("dist", /\.woff2$/), "100 KB", ""],
  ["Scripts and scenarios, fetched after the home screen", gzipped("dist/scripts", /\.(md|json)$/), "", ""],
  ["The floor: size, and first visit", `${gzipped("target/bench/floor", CODE)}, ${ms("floor")}`, "", ""],
  ["First visit, against the floor", ratio("first", "floor"), "4 ×", "3 ×"],
  ["Later visit, offline, against the floor's first", ratio("offline", "floor"), "1.5 ×", "1 ×"],
  ["Tap to paint, 95th percentile, the floor", ms("floorTaps"), "", ""],
  ["Tap to paint, 95th percentile, One by One", ms("oneByOne"), "50 ms", "16 ms"],
  ["Tap to paint, 95th percentile, skirmish", ms("skirmish"), "50 ms", "16 ms"],
  ["The same with 60 figures: 5,000 actions against 500", ratio("long.taps", "short.taps"), "2 ×", "1 ×"],
  ["Resume: 5,000 actions against 500", ratio("long.resume", "short.resume"), "12 ×", ""],
  ["Undo: 5,000 actions against 500", ratio("long.undo", "short.undo"), "12 ×", ""],
  ["Home screen: 100 saved games against 10", ratio("hundred", "ten"), "2 ×", ""],
  ["Wasm memory after 5,000 actions", `${(median("long.memory") / 1e6).toFixed(1)} MB`, "64 MB", ""],
];
console.log(rows.map((row) => `| ${row.join(" | ")} |`).join("\n"));
console.log(`\nMedians of ${RUNS} runs. Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}.`);

await browser.close();
[app, floor].forEach((site) => site.stop());
