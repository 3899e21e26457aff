// A walk through every screen of the app, for the tests and screenshots that must see them all.

import { readFileSync } from "node:fs";
import { addPlayer, phaseOf, playUntil, step } from "./one-by-one.js";
import { called, choose, control, openFile, settled, tap } from "./page.js";
import { openCounters } from "./map.js";
import { enemy, player, runScenario } from "./skirmish.js";

async function oneByOne(page, look, names) {
  await look("home-empty");
  await tap(page, "Dice tray", /^Roll d4, d6,? and d8$/);
  await look("dice-tray");
  await tap(page, "Home", /^One by One/);
  await look("scripts");
  await tap(page, /^Make it ours/, "our Mars base");
  await look("make-it-ours");
  await page.goBack();
  await tap(page, /Arkham County/);
  await look("premise");
  await tap(page, "Take your seats");
  for (const [seated, name] of names.entries()) {
    await addPlayer(page, name);
    await page.locator(".chair .name").nth(seated).waitFor();
  }
  await look("seats");
  await tap(page, /^Begin with/);

  const seen = new Set();
  const visit = async (phase) => {
    const name = (await page.locator("main.flashback").count()) ? `${phase}-flashback` : phase;
    if (!seen.has(name)) await look(name);
    seen.add(name);
    if (phase === "plan")
      await page.getByLabel("Your plan").fill("Burn the letters, and reach the coast road by dawn.");
    if (phase === "character") await choose(page.locator("main .chip").first());
  };
  await playUntil(page, "frame", { visit });
  await step(page, { visit, kind: ".past" });
  await playUntil(page, "frame", { visit });
  await overlays(page, look, {
    "table-options": "Table options",
    "story-so-far": "Story so far",
    rules: "Rules",
    pause: "Pause",
    sheet: /Cut.*Rewrite/,
  });
  await tap(page, /Cut.*Rewrite/, "Take this sheet on your phone");
  await look("sheet-link");
  await tap(page, "Close");
  await playUntil(page, "scene", { visit });
  await visit("scene");
  await overlays(page, look, { twist: "Stuck?" });
  await tap(page, /Cut.*Rewrite/, "Use Ability");
  await look("ability");
  await tap(page, "Close");
  await playUntil(page, "roll", { visit });
  await visit("roll");
  await overlays(page, look, { "whole-table": "Read the whole table" });
  await tap(page, "I rolled it myself");
  await look("roll-real-dice");
  await playUntil(page, "frame", { visit, face: () => 3 });
  await playUntil(page, "roll", { visit });
  await step(page, { face: () => 1 });
  await playUntil(page, "aftermath", { visit });
  await look("death");
  await playUntil(page, "scene");
  await look("scene-later");
  await playUntil(page, "roll");
  await tap(page, "I rolled it myself");
  while ((await phaseOf(page)) !== "secret") {
    if (await control(page, "Go to the climax").count()) await visit("one-left");
    await step(page);
  }
  await playUntil(page, "credits", { visit });
  await look("credits");
  await tap(page, "Edit the lines");
  await look("credits-editing");
  await tap(page, "Home");
  await look("home");
}

async function overlays(page, look, openers) {
  for (const [name, opener] of Object.entries(openers)) {
    await tap(page, opener);
    await page.getByRole("dialog").waitFor();
    await look(name);
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
}

async function skirmish(page, look, names) {
  await tap(page, /^Single Scenario/);
  await look("scenarios");
  await tap(page, "Gothic");
  await look("quick-start");
  await tap(page, "Home");
  await runScenario(page);
  await page
    .getByLabel(/^Who plays/)
    .first()
    .fill(names[0]);
  await look("muster");
  await tap(page, /sheet$/);
  await page.getByLabel(called(page, "Name").name, { exact: true }).fill(names[1]);
  await look("figure-sheet");
  await tap(page, "Close", "On to the briefing");
  await look("briefing");
  await tap(page, "Pass the briefings round");
  await look("cover");
  await tap(page, "Show my briefing");
  await look("secret");
  await tap(page, "Back to the umpire's view", "I am the umpire", "Start turn 1");
  await look("table");

  await choose(player(page, 0));
  await choose(enemy(page, 1));
  await tap(page, "Kneeling +1");
  await look("shoot");
  await tap(page, "I rolled it myself");
  await look("shoot-real-dice");
  await tap(page, "1 and 2");
  await look("damage-prompt");
  await tap(page, "d6 shows 3", "d6 shows 3", "4 and 5");
  await look("wound");
  await tap(page, "Overrule");
  await look("overrule");
  await overlays(page, look, {
    tables: "Tables",
    log: "Log",
    notes: "Notes",
    "add-figures": "Add figures",
    "skirmish-rules": "Rules",
  });
  await choose(player(page, 1));
  await choose(enemy(page, 2));
  await tap(page, "Melee", "I rolled it myself");
  await look("melee");
  await tap(page, "Test", /^Searching/);
  await look("test");
  for (const tab of ["Move", "Aid", "Kit", "State"]) {
    await tap(page, tab);
    await look(tab.toLowerCase());
  }
  await tap(page, "Sheet");
  await look("character-sheet");
  await tap(page, "Edit the sheet");
  const equipment = page.getByLabel("Add equipment");
  await equipment.selectOption(await equipment.getByRole("option", called(page, "Grenade")).textContent());
  await tap(page, "Close", "Throw a grenade");
  await choose(enemy(page, 2));
  await choose(enemy(page, 3));
  await look("grenade");
  await tap(page, "Roll", /^End turn 1/, /^End turn 2/, /^End turn 3/);
  await look("events");
  await tap(page, "Show table");
  await look("players-view");

  await tap(page, "Back to the umpire's view", "I am the umpire", "End game", "12", "Roll");
  await look("arguments");
  await tap(page, "Skip the rest", "Raise Shooting");
  await look("development");
  await tap(page, "Write the report", "Share as a link");
  await look("report");
}

async function map(page, look) {
  await runScenario(page, /^Start here/);
  await tap(page, "On the screen, with a map");
  await look("muster-on-screen");
  await tap(page, "On to the briefing", "Start turn 1");
  await look("umpires-lesson");
  await tap(page, "Home");
  await runScenario(page, /Points Failure/);
  await tap(page, "On the screen, with a map", "On to the briefing", "Start turn 1");
  await look("map");
  const target = page.locator(".piece:has(.chance:not(:empty))").first();
  while (!(await target.count())) await tap(page, "Next figure");
  await look("map-reach");
  await target.press("Enter");
  await look("map-shot");
  await tap(page, "Adjust");
  await look("map-adjust");
  await tap(page, "Roll");
  await look("map-result");
  await tap(page, "More");
  await look("map-more");
  await openCounters(page);
  await look("map-counters");
  await tap(page, "Menu");
  await look("map-menu");
  await tap(page, "Notes");
  await choose(page.locator("summary").first());
  await look("folded-notes");
  await tap(page, "Pin it in view");
  await look("pinned-note");
  await tap(page, "Show table");
  await look("players-map");
  await page.goto(await page.getByRole("link", { name: "Open on a second screen" }).evaluate((link) => link.href));
  await page.locator(".second-screen").waitFor();
  await look("second-screen");
}

async function alone(page, look) {
  await tap(page, /^Single Scenario/, /^Start here/, "Play with no umpire");
  await look("outset");
  await tap(page, "Start turn 1");
  await control(page, "Pass").waitFor();
  await look("lesson");
  await tap(page, "More", "Try something else");
  await look("idea");
  for (const [title, name] of [
    [/Left Luggage/, "veil"],
    [/Restoration Fund/, "alone"],
  ]) {
    await tap(page, "Home", /^Single Scenario/, title, "Play with no umpire", "Start turn 1");
    await control(page, "Pass").waitFor();
    await look(name);
  }
  const raid = JSON.parse(readFileSync("tests/fixtures/version-3/orders.json", "utf8"));
  await openFile(page, Buffer.from(JSON.stringify({ ...raid, triggers: [{ effects: raid.triggers[1].effects }] })));
  await tap(page, "Add it to this device", "Play with no umpire", "3", "Start turn 1");
  await control(page, "On to the closing arguments").waitFor();
  await look("verdict");
  await tap(page, "On to the closing arguments");
  await look("show-of-hands");
  await tap(page, "Home", /^Single Scenario/, /Quick battle/);
  await page.locator(".piece").first().waitFor();
  await look("quick-battle");
  await tap(page, "Scenarios");
  await openFile(page, readFileSync("tests/fixtures/maps/two-rooms.dd2vtt"), "rooms.dd2vtt");
  await tap(page, "Scale and walls");
  await look("tracing");
}

async function editors(page, look) {
  await tap(page, /^One by One/, /Whitechapel/, "Read the tables");
  await look("script-tables");
  await tap(page, "Premise", "Copy and change");
  const text = page.getByLabel("The script's text");
  await text.fill((await text.inputValue()).replace("{lead}", "{leed}").replace(/^3\. .*\n/m, ""));
  await tap(page, /Did you mean/);
  await look("script-editor");
  await tap(page, "Undo", "An evening");
  await page.locator(".findings .chapter").first().waitFor();
  await look("sample-evening");
  await tap(page, "Redo", "Try it");
  await look("try-it");
  await tap(page, "Preview");
  await look("preview");
  await tap(page, "Done");
  await look("own-script");
  await tap(page, "Share or save");
  await look("share");
  await tap(page, "Back", "Delete");
  await look("deleted");
  await tap(page, "Dismiss", "Home", /^Single Scenario/, /Ahead of the Dawn/);
  await look("scenario");
  await tap(page, /^Show the umpire's notes/);
  await look("scenario-secrets");
  await tap(page, "Copy and change");
  for (const tab of [
    "Story",
    "Characters",
    "Enemies",
    "Equipment",
    "Map",
    "Events",
    "Counters",
    "Deeds",
    "Orders",
    "Triggers",
    "Aims",
    "Ending",
  ]) {
    await tap(page, tab);
    await look(`editor-${tab.toLowerCase()}`);
  }
  await tap(page, "Add a prompt", "Events", "Add an event", "Characters", "From a spreadsheet");
  await page.getByLabel("Paste the rows").fill(readFileSync("tests/fixtures/pasted/roster.csv", "utf8"));
  await look("roster");
  await tap(page, "Close");
  await look("editor-problem");
  await tap(page, "Undo", "Undo", "Done", "Share or save");
  const link = await page.getByLabel("Link").inputValue();
  await page.goto(link);
  await control(page, "Open it").waitFor();
  await look("arrival");
  await page.goto(link.slice(0, 300));
  await page.getByText("cut short").waitFor();
  await look("broken-link");
  await tap(page, "Home", "Files and backups");
  await look("files");
  await openFile(page, readFileSync("tests/fixtures/version-1/backup.json"));
  await control(page, "Restore").waitFor();
  await look("restore");
  await tap(page, "Home", "Blank sheets");
  await look("blank-sheets");
}

export const LEGS = { "one-by-one": oneByOne, skirmish, map, alone, editors };

/** Takes one leg from the home screen, calling `visit` with each screen's name once it is at rest. */
export function tour(leg, page, visit, names = ["Ana", "Ben", "Chidi", "Dorothy"]) {
  const look = async (name) => {
    await settled(page);
    await page.evaluate(() => document.fonts.ready);
    await visit(name);
  };
  return LEGS[leg](page, look, names);
}
