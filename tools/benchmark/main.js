// Prints the table of `tools/bench`. A number sets how many runs, and names choose parts: `main.js 1 snap visits`.

import { chromium } from "@playwright/test";
import { cpus } from "node:os";
import { launchOptions } from "../../tests/browser/support/chromium.js";
import { serve } from "../../tests/browser/support/server.js";
import * as measures from "./measures.js";

const FLOOR = "target/bench/floor";
const runs = [];

const median = (path) =>
  measures.percentile(
    runs.map((run) => path.split(".").reduce((value, key) => value[key], run)),
    0.5,
  );
const ms = (path) => `${Math.round(median(path))} ms`;
const ratio = (path, base) => `${(median(path) / median(base)).toFixed(2)} × (${ms(path)} against ${ms(base)})`;
const frames = (path) => `${Math.round(median(path))} frames a second`;
const stays = (what, key) => [
  `A tap that stays on its screen, median, against a bare button: ${what}`,
  ratio(`${key}.stays`, `${key}.bare`),
  "2 ×",
];
const opens = (what, key) => [
  `A tap that opens a screen, 95th percentile, against the floor's: ${what}`,
  ratio(`${key}.opens`, "floorTaps"),
  "6 ×",
];

/** How many taps of a kind a run had, and those that were slowest, by their medians over the runs. */
function slowest(what, key, kind) {
  const taps = runs.map((run) => run[key].named.filter((tap) => tap.kind === kind));
  const time = (at) =>
    measures.percentile(
      taps.flatMap((run) => run[at]?.time ?? []),
      0.5,
    );
  const timed = taps[0].map(({ name }, at) => [name, Math.round(time(at))]).sort((one, other) => other[1] - one[1]);
  const named = timed.slice(0, Number(process.env.SLOWEST ?? 5)).map(([name, time]) => `“${name}” ${time} ms`);
  return `- ${what}, ${timed.length} taps that ${kind === "opens" ? "open" : "stay on"} a screen: ${named.join(", ")}.`;
}

/** Each part of the table: its measurements, each with the folder that it serves, and its rows. */
const PARTS = {
  snap: {
    takes: { snap: [measures.snapTaps] },
    rows: () => [stays("the Snap chip", "snap")],
  },
  taps: {
    takes: {
      oneByOne: [measures.oneByOneTaps],
      floorTaps: [measures.floorTaps, FLOOR],
      skirmish: [measures.skirmishTaps],
    },
    rows: () => [
      stays("One by One", "oneByOne"),
      stays("the skirmish", "skirmish"),
      opens("One by One", "oneByOne"),
      opens("the skirmish", "skirmish"),
    ],
    notes: () =>
      ["stays", "opens"].flatMap((kind) => [
        slowest("One by One", "oneByOne", kind),
        slowest("The skirmish", "skirmish", kind),
      ]),
  },
  map: {
    takes: { map: [measures.mapTaps], floorTaps: [measures.floorTaps, FLOOR] },
    rows: () => [stays("the map", "map"), opens("the map", "map")],
    notes: () => ["stays", "opens"].map((kind) => slowest("The map", "map", kind)),
  },
  walls: {
    takes: {
      walls: [(context, site) => measures.crowded(context, site, 1000)],
      moreWalls: [(context, site) => measures.crowded(context, site, 10_000)],
    },
    rows: () => [
      ["A drag with its way and cover: 60 tokens, 1,000 sides", frames("walls.drag"), "30 or more"],
      ["The same with 10,000 sides", frames("moreWalls.drag"), ""],
      ["Selecting a figure, median, against a bare button: 1,000 sides", ratio("walls.stays", "walls.bare"), "3 ×"],
      ["The same with 10,000 sides", ratio("moreWalls.stays", "moreWalls.bare"), ""],
      ["Starting play: 10,000 sides against 1,000", ratio("moreWalls.start", "walls.start"), "12 ×"],
    ],
  },
  planning: {
    takes: { planning: [measures.planning] },
    rows: () => [
      [
        "Planning a batch of six among 60, the slowest of 7, against a bare button",
        ratio("planning.plan", "planning.bare"),
        "6 ×",
      ],
      ["The same with playing, saving and drawing the six moves", ratio("planning.batch", "planning.bare"), ""],
    ],
  },
  visits: {
    takes: {
      first: [measures.firstVisit],
      floor: [measures.firstVisit, FLOOR],
      posters: [(context, site) => measures.firstVisit(context, site, "#/one-by-one")],
      sheet: [measures.sheetVisit],
      offline: [measures.offlineVisit],
    },
    rows: () => [
      ["First visit to the home screen, against the floor", ratio("first", "floor"), "2.2 ×"],
      ["First visit by a link to the script posters, against the floor", ratio("posters", "floor"), "3.2 ×"],
      ["First visit by a player's QR code, against the floor", ratio("sheet", "floor"), "3.2 ×"],
      ["Later visit, offline, against the floor's first", ratio("offline", "floor"), "1.5 ×"],
    ],
  },
  battles: {
    takes: { dealing: [measures.dealing], floor: [measures.firstVisit, FLOOR], picture: [measures.largePicture] },
    rows: () => [
      ["Dealing a battle, the slowest of 12, against the floor's first visit", ratio("dealing", "floor"), "2 ×"],
      ["The longest stop while a map of 6144 × 3456 pixels opens", ms("picture"), "1,000 ms"],
    ],
  },
  long: {
    takes: {
      short: [(context, site) => measures.longGame(context, site, 500)],
      long: [(context, site) => measures.longGame(context, site, 5000)],
    },
    rows: () => [
      ["A tap with 60 figures, median: 5,000 actions against 500", ratio("long.taps", "short.taps"), "2 ×"],
      ["Resume: 5,000 actions against 500", ratio("long.resume", "short.resume"), "12 ×"],
      ["Undo: 5,000 actions against 500", ratio("long.undo", "short.undo"), "12 ×"],
      ["Wasm memory after 5,000 actions", `${(median("long.memory") / 1e6).toFixed(1)} MB`, "64 MB"],
    ],
  },
  typing: {
    takes: {
      usual: [(context, site) => measures.typing(context, site, 1)],
      longest: [(context, site) => measures.typing(context, site, 7)],
    },
    rows: () => [
      [
        "A key in the script editor, median: seven times the usual script, near the size limit, against once",
        ratio("longest", "usual"),
        "3 ×",
      ],
    ],
  },
  home: {
    takes: {
      ten: [(context, site) => measures.homeWith(context, site, 10)],
      hundred: [(context, site) => measures.homeWith(context, site, 100)],
    },
    rows: () => [["Home screen: 100 saved games against 10", ratio("hundred", "ten"), "2 ×"]],
  },
  restore: {
    takes: {
      few: [(context, site) => measures.restoreWith(context, site, 12)],
      many: [(context, site) => measures.restoreWith(context, site, 120)],
    },
    rows: () => [["Matching a backup: 120 games against 12", ratio("many", "few"), "12 ×"]],
  },
};

const isCount = (word) => /^[1-9]\d*$/.test(word);
const count = Number(process.argv.slice(2).find(isCount) ?? 5);
const names = process.argv.slice(2).filter((word) => !isCount(word));
if (!names.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Give a number of runs, and any of: ${Object.keys(PARTS).join(", ")}.`);
  process.exit(2);
}
const parts = names.length ? names.map((name) => PARTS[name]) : Object.values(PARTS);
const browser = await chromium.launch(launchOptions);

async function once(measure, folder) {
  const serviceWorkers = measure === measures.offlineVisit ? "allow" : "block";
  const site = await serve(folder);
  await site.zipAll();
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, serviceWorkers });
  return measure(context, site).finally(() => context.close().then(site.stop));
}

// A browser's first page is slower than the rest.
await once(measures.floorTaps, FLOOR);

// Each run takes every measurement in turn, so that a slow spell of the machine falls on both sides of a ratio.
while (runs.length < count) {
  console.error(`Run ${runs.length + 1} of ${count}`);
  const run = {};
  for (const [key, take] of parts.flatMap(({ takes }) => Object.entries(takes))) run[key] ??= await once(...take);
  runs.push(run);
}

const rows = [["Figure", "Measured", "Target"], ["---", "---", "---"], ...parts.flatMap(({ rows }) => rows())];
console.log(rows.map((row) => `| ${row.join(" | ")} |`).join("\n"));
const notes = parts.flatMap(({ notes }) => notes?.() ?? []);
if (notes.length) console.log(`\nThe slowest:\n\n${notes.join("\n")}`);
console.log(`\nMedians of ${count} runs. Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}.`);
await browser.close();
