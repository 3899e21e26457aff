import {
  SIX,
  THREE,
  TO_THE_CRISIS,
  TO_THE_PROLOGUE,
  addPlayer,
  dealAndBegin,
  phaseOf,
  playUntil,
  screenOf,
  startGame,
  step,
} from "./support/one-by-one.js";
import {
  control,
  countInput,
  downloaded,
  expectSameAfterReload,
  resume,
  savedGames,
  settled,
  tap,
} from "./support/page.js";
import { expect, test } from "./support/test.js";

/** Reloads the first time that each screen is met. */
function reloadingOnce(page, seen = new Set()) {
  const visit = async (phase) => {
    if (!seen.has(phase)) await expectSameAfterReload(page);
    seen.add(phase);
  };
  return { seen, visit };
}

test("three players with app dice reach the credits, reloading on every screen", async ({ app }) => {
  await startGame(app);
  const { seen, visit } = reloadingOnce(app);
  await playUntil(app, "credits", { kind: ".past", visit });
  await expectSameAfterReload(app);

  for (const screens of [
    ["limits", "prologue", "assign", "connection", "second-lap", "character", "roll-off", "cast"],
    ["crisis", "monster", "plan"],
    ["frame", "scene", "roll", "hand-back", "aftermath"],
    ["secret", "climax", "offering", "last-scene", "verdicts", "epilogues"],
  ])
    expect([...seen]).toEqual(expect.arrayContaining(screens));
  await expect(app.locator(".bar").getByRole("img", { name: "0 of 3 alive" })).toBeVisible();
  await expect(app.locator("main .film")).toHaveAccessibleName(/(: died .*){3}/);
  const story = await downloaded(app, () => tap(app, "Save as Markdown"));
  expect(story.name).toBe("Arkham-County.md");
  expect(story.text.match(/^## Scene \d/gm)).toHaveLength(6);
  expect(story.text).toContain("defeats the monster, and dies doing it");
  expect(story.text).not.toMatch(/[{}]/);
});

test("six players with real dice go through sudden death, in 7 taps a scene and no typing", async ({ app }) => {
  await startGame(app, SIX);
  const input = await countInput(app);
  await tap(app, ...TO_THE_PROLOGUE, "Roll the characters by hand", "I rolled it myself");
  const { seen, visit } = reloadingOnce(app);
  let rolled = 0;
  await playUntil(app, "frame", { visit, face: (_, sides) => Math.min(sides, ++rolled === 25 ? 4 : 1 + (rolled % 3)) });

  // All open with a flashback. Each lead then kills the next in line, who so never leads a continuing scene.
  const tapsByScene = [];
  const kickers = [];
  while ((await phaseOf(app)) === "frame") {
    const { taps } = await input();
    kickers.push(await app.locator("main .kicker").textContent());
    const waiting = app.locator(".present .candidate");
    const hasChoice = tapsByScene.length >= 6 && (await waiting.count());
    const names = await app.locator(".seat-tile .name").allTextContents();
    const lead = await app.locator(".seat-tile.turn .name").textContent();
    const next = app.locator(".present .candidate", { hasText: names[(names.indexOf(lead) + 1) % 6] });
    await visit("frame");
    await (hasChoice ? ((await next.count()) ? next : waiting) : app.locator(".past .candidate")).first().click();
    await app.locator(".question").first().click();
    await expect(app.locator("main")).toHaveAttribute("data-screen", /^scene/);
    // Row 3 is a survival roll, which the lead wins 4 to 1.
    const face = (phase) => ({ roll: 3, survival: 1, throw: 4 })[phase];
    while (!["frame", "secret"].includes(await phaseOf(app))) await step(app, { visit, face });
    tapsByScene.push((await input()).taps - taps);
  }
  await playUntil(app, "credits", { visit });

  expect(kickers.slice(11)).toEqual(["scene 12 of 12", "scene 13, sudden death", "scene 14, sudden death"]);
  expect([...seen]).toEqual(expect.arrayContaining(["dice", "survival", "throw", "hand-back"]));
  expect(Math.max(...tapsByScene)).toBe(7);
  expect((await input()).typed).toBe(0);
  await expect(app.locator(".chapter h2", { hasText: /^Scene \d/ })).toHaveCount(14);
  expect((await app.locator("main .film").getAttribute("aria-label")).match(/died in scene/g)).toHaveLength(5);
});

test("a blank, repeated, overlong or ninth name gets a message beside the field", async ({ app }) => {
  await tap(app, /^One by One/, /Arkham County/, "Take your seats");
  const refused = async (name, message) => {
    await addPlayer(app, name);
    await expect(app.locator(".field .error")).toContainText(message);
    await expect(app.getByRole("textbox")).toHaveValue(name);
  };
  await refused("  ", "Type a name");
  await addPlayer(app, "Ana");
  await refused("ANA", "already has that name");
  await refused("x".repeat(31), "limit is 30");
  for (const name of [...SIX.slice(1), "Gus", "Hal"]) await addPlayer(app, name);
  await refused("Ivo", "eight players is the most");
  await app.reload();
  await expect(app.locator(".chair .name")).toHaveText([...SIX, "Gus", "Hal"]);
  await expect(app.getByRole("textbox")).toHaveValue("Ivo");
});

test("odd names show as typed, in the page and in the story", async ({ app }) => {
  const names = ["Zoë O'Neil 🎲", "<b>{lead}</b>", "مريم"];
  await startGame(app, names);
  await expect(app.locator(".seat-tile .name")).toHaveText(names);
  await playUntil(app, "aftermath");
  await tap(app, "Story so far");
  for (const name of names) await expect(app.getByRole("dialog")).toContainText(name);
  await expect(app.getByRole("dialog").locator("b")).toHaveCount(0);
});

test("a face that the die lacks gets a message, and a typed one is taken", async ({ app }) => {
  await resume(app, "framing");
  await playUntil(app, "roll");
  await tap(app, "I rolled it myself");
  const field = app.getByLabel("Type the d4's face");
  await field.fill("5");
  await field.press("Enter");
  await expect(app.locator(".field .error")).toContainText("A d4 has no such face");
  await field.fill("2");
  await field.press("Enter");
  await expect(app.locator(".result").getByRole("img", { name: "d4 showing 2" })).toBeVisible();
  await expect(app.locator(".outcomes .faces .lit")).toHaveText("2");
});

test.describe("with the dice tumbling and the shield up", () => {
  test.use({ shield: true, reducedMotion: "no-preference" });

  test("a double tap plays one action", async ({ app }) => {
    await resume(app, "limits");
    const steps = async () => (await savedGames(app))[0][1].split("\n").length;
    const expectOneAction = async (name) => {
      await settled(app);
      const before = await steps();
      await control(app, name).dblclick({ delay: 40 });
      await settled(app);
      expect(await steps()).toBe(before + 1);
    };
    await expectOneAction("Everyone is ready");
    await tap(app, "Roll the characters by hand");
    for (const name of [/^Roll your connection/, "Roll again", /^Next/]) await expectOneAction(name);
  });

  test("a scene is played to its death", async ({ app }) => {
    await resume(app, "framing");
    await playUntil(app, "roll");
    await app.locator("button.die-choice").first().click();
    await expect(app.locator(".tumbling")).toHaveCount(1);
    await expect(app.locator(".tumbling, .shield")).toHaveCount(0);
    await playUntil(app, "aftermath");
    await expect(app.locator(".bar").getByRole("img", { name: "2 of 3 alive" })).toBeVisible();
  });
});

test("undo and redo say what they do, and a death comes back as it was", async ({ app }) => {
  await resume(app, "framing");
  await playUntil(app, "aftermath");
  const victim = await app.locator(".death h1").textContent();
  await tap(app, `Undo: ${victim} dies`);
  await expect(app.getByRole("img", { name: "3 of 3 alive" })).toBeVisible();
  await expectSameAfterReload(app);
  await tap(app, `Redo: ${victim} dies`);
  await expect(app.locator(".death h1")).toHaveText(victim);
});

test("a sheet takes notes and spends a token; Back closes it; Pause leaves no trace", async ({ app }) => {
  await resume(app, "limits");
  await tap(app, ...TO_THE_PROLOGUE, ...TO_THE_CRISIS);
  await app.locator(".seat-tile").first().click();
  await app.getByLabel("Character name").fill("Ada Quill");
  await app.getByLabel("Age").pressSequentially("41");
  await expectSameAfterReload(app);
  await app.goBack();
  await expect(app.getByRole("dialog")).toHaveCount(0);
  await tap(app, /^Ada/, "Use Cut");
  await expect(app.locator(".seat-tile s")).toHaveText(["Cut used"]);

  const before = await savedGames(app);
  await tap(app, "Pause", "Carry on");
  expect(await screenOf(app)).toBe("crisis");
  expect(await savedGames(app)).toEqual(before);
});

test("dice are traded and a player leaves, between scenes", async ({ app }) => {
  await startGame(app, SIX.slice(0, 4));
  await dealAndBegin(app);
  await tap(app, "Table options");
  await app.getByRole("group", { name: "Ana" }).getByRole("button", { name: "d4" }).click();
  await app.getByRole("group", { name: "Ben" }).getByRole("button", { name: "d8" }).click();
  await tap(app, "Trade the d4 for the d8");
  await expect(app.locator(".seat-tile").first().getByRole("img", { name: "d8" })).toHaveCount(2);
  await tap(app, "Table options", "Dev leaves");
  await expect(app.getByRole("img", { name: "3 of 4 alive" })).toBeVisible();
});

test("games sit side by side, and the last group is offered again", async ({ app }) => {
  await startGame(app);
  await dealAndBegin(app);
  await tap(
    app,
    "Home",
    /^One by One/,
    /Arkham County/,
    "Take your seats",
    /^Same as last time/,
    /^Begin with 3/,
    "Home",
  );
  await expect(app.locator(".resume .progress")).toHaveText(["Resume: making the cast", "Resume: scene 1 of 6"]);
  await tap(app, /scene 1 of 6/);
  await expect(app.locator(".seat-tile .hint")).toContainText(THREE);
});

test("a limit that was typed and not yet added is kept, and Pause recalls it", async ({ app }) => {
  await resume(app, "limits");
  await app.getByLabel("Leave out something else").fill("spiders");
  await tap(app, "Everyone is ready", "Pause");
  await expect(app.getByRole("dialog")).toContainText("spiders");
});

test("the free tray rolls, and keeps its dice over a reload", async ({ app }) => {
  await tap(app, "Dice tray", "Roll d4, d6 and d8");
  await expect(app.getByRole("img", { name: /^d[468] showing [1-8]$/ })).toHaveCount(3);
  await expectSameAfterReload(app);
});

test("on a phone, a long scene's main button is in reach", async ({ app }) => {
  await app.setViewportSize({ width: 390, height: 664 });
  await startGame(app);
  await dealAndBegin(app);
  await playUntil(app, "scene");
  await settled(app);
  await expect(app.locator(".seat-tile").last()).not.toBeInViewport({ ratio: 1 });
  await expect(control(app, "We have the answer")).toBeInViewport({ ratio: 1 });
});
