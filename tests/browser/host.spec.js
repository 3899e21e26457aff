// What the tablet does as One by One's host: limits, fresh lines, suspense, the pace and the keepsakes.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import {
  SIX,
  THREE,
  TO_THE_PROLOGUE,
  dealAndBegin,
  playUntil,
  screenOf,
  seat,
  startGame,
  step,
} from "./support/one-by-one.js";
import { control, openFile, resume, settled, tap } from "./support/page.js";
import { scan } from "./support/qr.js";
import { expect, test } from "./support/test.js";

const CAMP = /^Camp Chippapuok/;
const DRINK = /beer|drinking|stash|stoned|sober|drug dealer/i;

/** Each telling in Camp Chippapuok's continuing table, known by the longest run of words before its "Then". */
const TELLINGS = readFileSync("scripts/camp-chippapuok.md", "utf8")
  .match(/^\d\. (Survival roll|\w+ dies): .*/gm)
  .map((line) => {
    const runs = line
      .split(/: (.*)/)[1]
      .split("Then:")[0]
      .split(/\{.*?\}|["']/);
    return { row: Number(line[0]), words: runs.sort((one, other) => other.length - one.length)[0].trim() };
  });

const dialog = (page) => page.getByRole("dialog");
const mark = (page, subject, limit) => page.getByRole("group", { name: subject }).getByRole("button", { name: limit });
const pageText = (page) => page.locator("body").textContent();

async function tellingsOn(page) {
  const text = await pageText(page);
  return TELLINGS.filter(({ words }) => text.includes(words));
}

async function toFirstRoll(page) {
  await dealAndBegin(page);
  await playUntil(page, "roll");
}

/** A new game of a script whose row 1 kills the lead, and whose rows 2 to 4 are survival rolls. */
async function startLowTide(page) {
  await openFile(page, readFileSync("tests/fixtures/version-2/script.md"));
  await tap(page, "Add it to this device");
  await seat(page, THREE);
}

test("a player's limits are hidden from the next, and what is left out is on no screen", async ({ app }) => {
  await startGame(app, SIX, CAMP);
  await mark(app, "drink and drugs", "Leave out").click();
  await mark(app, "gore", "Off screen").click();
  await app.getByLabel("Leave out something else").fill("spiders");
  await tap(app, "Hide mine and pass on");
  await expect(app.locator(".limits [aria-pressed=true]")).toHaveText(Array(6).fill("Fine"));
  expect(await pageText(app)).not.toContain("spiders");
  await tap(app, "Pause");
  await expect(dialog(app)).toContainText("Someone wants a moment.");
  await expect(dialog(app)).not.toContainText(/drink|gore|spiders/);
  await tap(app, "Carry on", "Everyone is ready");
  await expect(app.locator("main")).toContainText(/Leave out: drink and drugs.*spiders.*Off screen: gore/);

  const visit = async (phase) => {
    expect(await pageText(app), phase).not.toMatch(DRINK);
    if (phase !== "roll") return;
    await tap(app, "Read the whole table");
    await expect(dialog(app).locator(".rows li")).toHaveCount(8);
    expect(await pageText(app), "the whole table").not.toMatch(DRINK);
    await tap(app, "Close");
  };
  await playUntil(app, "credits", { kind: ".past", visit });
  await visit("credits");
});

test("a limit that is tapped or typed in Pause changes the passage at once", async ({ app }) => {
  await startGame(app, THREE, CAMP);
  await tap(app, ...TO_THE_PROLOGUE);
  const passage = app.locator(".passage");
  await expect(passage).toContainText(/And beer!.*Cabin Nine/);
  await tap(app, "Pause", "drink and drugs");
  await expect(passage).not.toContainText("beer");
  await expect(passage).toContainText("Cabin Nine");

  await dialog(app).getByLabel("Leave out something else").fill("past deaths of children");
  await tap(app, "Carry on");
  await expect(dialog(app)).toHaveCount(0);
  await expect(passage).not.toContainText("Cabin Nine");
  await expect(passage).toContainText("closed in 1958");
});

test("Pause says what a typed limit means, and replaces the line on screen in one tap", async ({ app }) => {
  await startGame(app, THREE, CAMP);
  await dealAndBegin(app);
  await tap(app, "Pause");
  await dialog(app).getByLabel("Leave out something else").fill("kids dying");
  await tap(app, "Add");
  await expect(app.locator(".notice")).toContainText(/Taken to mean harm to children\. \d+ lines go\./);
  await tap(app, "Carry on");

  await playUntil(app, "hand-back", { kind: ".past" });
  const passage = app.locator("main .aloud").first();
  const told = await passage.textContent();
  await tap(app, "Pause", "Replace the line on screen");
  await expect(passage).not.toHaveText(told);
  await expect(dialog(app)).toHaveCount(0);
  expect(await screenOf(app)).toMatch(/^hand-back/);
});

test("before a roll the table shows outcomes, and its words only when asked", async ({ app }) => {
  await startGame(app, THREE, CAMP);
  await toFirstRoll(app);
  await expect(app.locator("main .outcomes")).toContainText(/Survival roll.*dies/);
  expect(await tellingsOn(app)).toEqual([]);
  await tap(app, "Read the whole table");
  await expect.poll(async () => (await tellingsOn(app)).map(({ row }) => row)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  await tap(app, "Close");
  await expect.poll(() => tellingsOn(app)).toEqual([]);
  await step(app);
  expect(await tellingsOn(app)).toHaveLength(1);
});

test("a death's telling stays on screen while it is played out", async ({ app, other }) => {
  for (const [page, row, expected] of [
    [app, 1, ["hand-back: The sea takes", "aftermath: The sea takes"]],
    [other, 3, [/^survival: The/, /^aftermath: The/, /^aftermath: (sinks|is buried)/].map(expect.stringMatching)],
  ]) {
    await startLowTide(page);
    await toFirstRoll(page);
    await tap(page, "I rolled it myself");
    const told = [];
    const visit = async (phase) => {
      const tellings = (await page.locator("main").innerText()).match(/The (sea takes|foghorn|sand)|sinks|is buried/g);
      told.push(...(tellings ?? []).map((words) => `${phase}: ${words}`));
    };
    await playUntil(page, "frame", { visit, face: () => row });
    await visit("frame");
    expect(told).toEqual(expected);
  }
});

test("with app dice, each player throws their own die in a survival roll", async ({ app }) => {
  await startLowTide(app);
  await toFirstRoll(app);
  const [lead, supporting] = await Promise.all(
    ["lead", "supporting"].map(async (part) => {
      const hint = app.locator(".seat-tile .hint", { hasText: part });
      return (await hint.textContent()).split(" ")[0];
    }),
  );
  await tap(app, "I rolled it myself");
  await step(app, { face: () => 3 });
  await tap(app, "I rolled it myself");
  const landed = app.locator("main").getByRole("img", { name: /^d\d showing/ });

  await expect(app.locator(".instruction")).toContainText(`${supporting}, throw a die`);
  await tap(app, /Roll the d8/);
  await expect(app.locator("main")).toHaveAttribute("data-screen", `throw ${THREE.indexOf(lead)}`);
  await expect(app.locator("main h1")).toContainText(lead);
  await expect(landed).toHaveCount(1);
  const [, face] = (await app.locator("main").innerText()).match(new RegExp(`${supporting} threw (\\d)`));
  await expect(app.getByRole("img", { name: "3 of 3 alive" })).toBeVisible();

  await tap(app, /Throw the d8/);
  await expect(app.getByRole("img", { name: "2 of 3 alive" })).toBeVisible();
  await expect(landed).toHaveCount(2);
  await expect(landed.last()).toHaveAccessibleName(`d8 showing ${face}`);
});

test("an ability is shown to the table, and rolls again or trades when its moment comes", async ({ app }) => {
  await startLowTide(app);
  await tap(app, ...TO_THE_PROLOGUE, "Roll the characters by hand", "I rolled it myself");
  // The d8s go to the three abilities, and then to the roll-off, which Ana wins.
  const eights = [7, 8, 1, 8, 2, 1];
  const abilityDie = app.getByRole("group", { name: /^Ability/ }).getByRole("button", { name: "d8" });
  await playUntil(app, "frame", {
    visit: (phase) => phase === "assign" && abilityDie.click(),
    face: (_, sides) => (sides === 8 ? eights.shift() : 1),
  });
  const tile = (player) => app.locator(".seat-tile").nth(THREE.indexOf(player));
  const use = async (player, words) => {
    await tile(player).click();
    await tap(app, "Use Ability");
    await expect(app.getByRole("dialog", { name: `${player}'s ability` }).locator(".aloud")).toHaveText(words);
  };

  await use("Cy", "Wash the key into any scene.");
  await tap(app, "Close");
  await use("Ana", "Turn the tide back.");
  await expect(control(app, "Roll it again")).toBeDisabled();
  await expect(dialog(app)).toContainText("This waits until just after a scene's roll.");
  await tap(app, "Close");
  await playUntil(app, "scene", { kind: ".past" });
  await use("Ben", "Mix up the pebbles.");
  await expect(dialog(app)).toContainText("This waits until the scene is over");
  await tap(app, "Close");
  await expect(app.locator(".seat-tile s")).toHaveText(["Ability used"]);

  await playUntil(app, "hand-back");
  await expect(app.locator("main h1")).toContainText("takes the key");
  await tap(app, "Ana can roll this again", "Roll it again", "d8 shows 4");
  await expect(app.locator("main h1")).toContainText("takes the oar");
  await expect(tile("Ana").locator("s")).toHaveText("Ability used");

  await playUntil(app, "frame");
  await use("Ben", "Mix up the pebbles.");
  await app.getByRole("group", { name: "Ben" }).getByRole("button", { name: "d6" }).click();
  await app.getByRole("group", { name: "Cy" }).getByRole("button", { name: "d4" }).click();
  await tap(app, "Trade the d6 for the d4");
  await expect(tile("Ben").getByRole("img", { name: "d6" })).toHaveCount(0);
  await expect(tile("Cy").getByRole("img", { name: "d6" })).toHaveCount(2);
  await expect(tile("Ben").locator("s")).toHaveText("Ability used");
});

test("Stuck? gives a twist, and then another", async ({ app }) => {
  await startGame(app);
  await dealAndBegin(app);
  await playUntil(app, "scene");
  const twist = dialog(app).locator(".aloud");
  await tap(app, "Stuck?");
  await expect(twist).toHaveText(/^[^{}]{20,}$/);
  const first = await twist.textContent();
  await tap(app, "Another twist");
  await expect(twist).not.toHaveText(first);
  expect(await screenOf(app)).toBe("scene 0");
});

test("an answer comes back in a later scene, and the plan in the last", async ({ app }) => {
  const [plan, answer] = ["Burn the letters by dawn.", "The key was under the mat."];
  await startGame(app);
  await playUntil(app, "plan", { isByHand: false });
  await app.getByLabel("Your plan").fill(plan);
  await playUntil(app, "scene", { kind: ".past" });
  await tap(app, "Stuck?");
  await app.getByLabel("The answer in one line").fill(answer);
  await tap(app, "Close");
  const callbacks = [];
  const visit = async (phase) => phase === "scene" && callbacks.push(await app.locator(".callback").textContent());
  await playUntil(app, "last-scene", { visit });
  expect(callbacks.filter((words) => words.includes(answer))).toHaveLength(1);
  await expect(app.locator("main")).toContainText(plan);
});

test("a table that is behind is offered the chase between scenes, and it ends the flashbacks", async ({ app }) => {
  await app.clock.setFixedTime("2026-10-31T20:00");
  await startGame(app, SIX.slice(0, 4), undefined, "An hour");
  await playUntil(app, "frame", { isByHand: false });
  const offer = control(app, "Cut to the chase");
  await expect(app.locator(".pace")).toContainText(/about \d+ minutes a scene/);
  await expect(offer).toHaveCount(0);

  await step(app, { kind: ".past" });
  await app.clock.setFixedTime("2026-10-31T20:45");
  await playUntil(app, "frame", { visit: () => expect(offer).toHaveCount(0) });
  await expect(app.locator(".past .candidate")).toHaveCount(3);
  await offer.click();
  await expect(app.locator("main")).toContainText("The chase is on");
  let scenes = 0;
  const visit = async (phase) => {
    await expect(app.locator(".past .candidate, main.flashback").or(offer)).toHaveCount(0);
    if (phase === "scene") scenes++;
  };
  await playUntil(app, "climax", { kind: ".past", visit });
  expect(scenes).toBe(3);
});

test("each evening on a device gets another telling of the same row", async ({ app }) => {
  const told = [];
  for (let evening = 0; evening < 3; evening++) {
    await startGame(app, THREE, CAMP);
    await toFirstRoll(app);
    if (evening === 0) await tap(app, "I rolled it myself");
    await step(app, { face: () => 2 });
    told.push(...(await tellingsOn(app)));
    await tap(app, "Home");
    await app.reload();
  }
  expect(new Set(told)).toEqual(new Set(TELLINGS.filter(({ row }) => row === 2)));
});

test("the poster is saved as a 1200 by 1800 PNG with something on it", async ({ app }) => {
  await resume(app, "framing");
  await playUntil(app, "epilogues");
  await app.getByLabel("A title for tonight's film").fill("The Last Ferry");
  await tap(app, "Roll the credits");
  await expect(app.getByRole("img", { name: /^The poster of The Last Ferry.*died in scene 1/ })).toBeVisible();
  const [download] = await Promise.all([app.waitForEvent("download"), tap(app, "Save the poster")]);
  expect(download.suggestedFilename()).toBe("The-Last-Ferry.png");
  const { width, height, data } = PNG.sync.read(readFileSync(await download.path()));
  expect([width, height]).toEqual([1200, 1800]);

  // Light ink on dark paper, in each third: a background or a border alone would not do.
  for (const top of [100, 600, 1150]) {
    let inked = 0;
    for (let y = top; y < top + 550; y++)
      for (let x = 150; x < 1050; x++) if (data[4 * (y * width + x) + 1] > 150) inked++;
    expect(inked, `ink below ${top}`).toBeGreaterThan(2000);
    expect(inked, `ink below ${top}`).toBeLessThan(250_000);
  }
});

test("a sheet has a link and a QR code, which open it on another device", async ({ app, other }) => {
  await startGame(app);
  await dealAndBegin(app);
  await app.locator(".seat-tile").first().click();
  await app.getByLabel("Character name").fill("Ada Quill");
  const rolled = app.locator(".sheet .card", { hasText: /^(Motivation|Special ability)/ }).locator("p:not(.label)");
  await expect(rolled).toHaveCount(2);
  await tap(app, "Take this sheet on your phone");
  await app.locator(".qr").scrollIntoViewIfNeeded();
  await settled(app);
  const link = await app.getByLabel("Link", { exact: true }).inputValue();
  expect(await scan(app)).toBe(link);

  await other.goto(link);
  await expect(other.locator("main h1")).toHaveText("Ada Quill");
  for (const words of await rolled.allTextContents()) await expect(other.locator("main")).toContainText(words);
});

test("there is no AudioContext until sound is switched on", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.audios = [];
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audios.push(this);
      }
    };
  });
  const states = () => page.evaluate(() => window.audios.map((audio) => audio.state));
  await page.goto(site.url);
  await startGame(page);
  await dealAndBegin(page);
  await playUntil(page, "aftermath");
  expect(await states()).toEqual([]);

  await tap(page, "Table options", /^Sound/, "Close");
  await expect.poll(states).toEqual(["running"]);
  await step(page);
  await playUntil(page, "aftermath");
  await tap(page, "Home");
  await expect.poll(states).toEqual(["closed"]);
});

test("the page takes the script's colours, darkens at a death, and loses them at Home", async ({ app }) => {
  /** The page's background as red, green and blue, however the stylesheet mixes it. */
  const ground = async () => {
    await settled(app);
    return app.evaluate(() => {
      const pen = new OffscreenCanvas(1, 1).getContext("2d");
      pen.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
      pen.fillRect(0, 0, 1, 1);
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    });
  };
  const atHome = await ground();
  await startGame(app, THREE, CAMP);
  const lit = await ground();
  expect(lit).not.toEqual(atHome);
  expect(lit[0], "the camp is red").toBeGreaterThan(2 * lit[2]);
  await toFirstRoll(app);
  expect(await ground()).toEqual(lit);
  await playUntil(app, "aftermath");
  expect((await ground())[0]).toBeLessThan(lit[0] - 5);
  await tap(app, "Home");
  await expect.poll(ground).toEqual(atHome);
});
