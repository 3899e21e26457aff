// A screen changes in place: the scroll, the text, the choice and the roll under way all outlast a tap.

import { readFileSync } from "node:fs";
import {
  SIX,
  TO_THE_PROLOGUE,
  addPlayer,
  dealAndBegin,
  phaseOf,
  playUntil,
  screenOf,
  startGame,
  step,
} from "./support/one-by-one.js";
import { control, openFile, resume, savedGames, settled, tap } from "./support/page.js";
import { enemy, named } from "./support/skirmish.js";
import { store } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const pressed = (page, name) => page.getByRole("button", { name, exact: true, pressed: true });
const writeScenario = (page) => tap(page, /^Single Scenario/, "Write a scenario");

async function openCredits(page) {
  await openFile(page, readFileSync("tests/fixtures/version-1/one-by-one.game.txt"));
  await tap(page, "Add it to this device");
  await expect(page.locator("main")).toHaveAttribute("data-screen", "credits");
}

test.describe("the page stays put", () => {
  test.use({ viewport: { width: 1024, height: 570 } });

  /** Scrolls down to a control and taps it. Once `result` shows, the control must be where it was. */
  async function expectToStayPut(page, target, result) {
    await settled(page);
    await target.evaluate((element) => element.scrollIntoView({ block: "start" }));
    expect(await page.evaluate(() => scrollY + document.querySelector("main").scrollTop)).toBeGreaterThan(20);
    const { x, y, width, height } = await target.boundingBox();
    await expect(result).toHaveCount(0);
    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(result).toHaveCount(1);
    await settled(page);
    expect(Math.abs((await target.boundingBox()).y - y), "how far it moved").toBeLessThan(2);
  }

  const enlarge = (page) => page.evaluate(() => (document.documentElement.style.fontSize = "150%"));

  test("in a muster of 23 enemies", async ({ app }) => {
    await tap(app, /^Single Scenario/, "Modern", ...Array(5).fill("Add 4"), "Lower How many", "Add 3");
    await expect(app.locator(".roster .chip")).toHaveCount(23);
    await expectToStayPut(app, control(app, "Raise How many"), control(app, "Add 4"));
  });

  test("in the limits", async ({ app }) => {
    await resume(app, "limits");
    await enlarge(app);
    const chip = app.locator(".limits").getByRole("button", { name: "Off screen" }).last();
    await expectToStayPut(app, chip, chip.and(pressed(app, "Off screen")));
  });

  test("in the choice of partner", async ({ app }) => {
    await resume(app, "framing");
    await enlarge(app);
    const partner = app.locator(".present .candidate").last();
    await expectToStayPut(app, partner, app.locator(".candidate[aria-pressed=true]"));
  });

  test("in the credits", async ({ app }) => {
    await openCredits(app);
    await expectToStayPut(app, control(app, "In story order"), pressed(app, "In story order"));
  });
});

test.describe("typed text", () => {
  test("that is too long stays to be trimmed when a stepper is tapped", async ({ app }) => {
    await writeScenario(app);
    const [notes, amount] = [app.getByLabel("Umpire's notes"), app.getByRole("textbox", { name: "A run, in inches" })];
    await notes.fill("x".repeat(5001));
    const run = Number(await amount.inputValue());
    await tap(app, "Raise A run, in inches");
    await expect(amount).toHaveValue(String(run + 1));
    expect((await notes.inputValue()).length).toBe(5001);
    await expect(app.locator(".field .error")).toContainText("too long");

    await notes.press("Backspace");
    await expect(app.locator(".field .error")).toHaveCount(0);
    await app.reload();
    await expect(notes).toHaveValue("x".repeat(5000));
  });

  async function expectToWait(page, button, field) {
    const [screen, typed] = [await screenOf(page), await field.inputValue()];
    await expect(page.locator(".field .error")).toHaveCount(1);
    await tap(page, button);
    await settled(page);
    expect(await screenOf(page)).toBe(screen);
    await expect(field).toBeFocused();
    await expect(field).toHaveValue(typed);
  }

  test("that names a character after another player holds the step", async ({ app }) => {
    await resume(app, "limits");
    await playUntil(app, "character");
    const name = app.getByLabel("Character name");
    await name.clear();
    await name.pressSequentially("Ben");
    await expectToWait(app, "Next: Ben", name);

    await name.fill("Benedict");
    await tap(app, "Next: Ben");
    await expect(app.locator("main")).toHaveAttribute("data-screen", /^second-lap/);
    await expect(app.locator(".seat-tile .name").first()).toHaveText("Benedict");
  });

  for (const [how, enter] of Object.entries({ typed: "pressSequentially", pasted: "fill" })) {
    test(`holds the limits while a subject of 501 characters is ${how}`, async ({ app }) => {
      await resume(app, "limits");
      const subject = app.getByLabel("Leave out something else");
      await subject[enter]("anything at all that happens to animals ".repeat(13).slice(0, 501));
      await expectToWait(app, "Everyone is ready", subject);

      await subject.fill("harm to animals");
      await tap(app, "Everyone is ready", "Pause");
      await expect(app.getByRole("dialog")).toContainText("harm to animals");
    });
  }

  test("in a connection of our own is used by Next", async ({ app }) => {
    await resume(app, "limits");
    await tap(app, ...TO_THE_PROLOGUE, "Roll the characters by hand", /^Roll your connection/, "Write our own");
    await app.getByLabel("Your own connection").fill("Pilot / Stowaway: Who paid?");
    await tap(app, "Next: Ben");
    await expect(app.locator("main")).toHaveAttribute("data-screen", /^assign/);
    await app.locator(".seat-tile").first().click();
    await expect(app.getByRole("dialog")).toContainText("Who paid?");
  });

  test("in a closing claim belongs to its speaker", async ({ app }) => {
    await resume(app, "skirmish");
    await tap(app, "End game", "Hale");
    const [claim, reason] = [app.getByLabel("What happens next"), app.getByLabel("First reason")];
    await claim.fill("We reach the beach");
    await reason.fill("The road is open");
    await tap(app, "Ives");
    await expect(app.locator("main h1")).toHaveText("Ives, what happens next?");
    await expect(claim).toHaveValue("");
    await expect(reason).toHaveValue("");
    await claim.fill("We dig in");
    await tap(app, "Hale");
    await expect(claim).toHaveValue("We reach the beach");
    await expect(reason).toHaveValue("The road is open");
    await tap(app, "Ives");
    await expect(claim).toHaveValue("We dig in");
  });
});

test.describe("a roll of real dice", () => {
  async function enterHitAndDamage(page) {
    await resume(page, "skirmish");
    await named(page, "Hale").click();
    await enemy(page, 1).click();
    await tap(page, "I rolled it myself", "1 and 2", "d6 shows 2");
    await settled(page);
  }

  for (const [what, target] of Object.entries({
    "a player's tile": (page) => named(page, "Ives"),
    "the firer's tile": (page) => named(page, "Hale"),
    "Who's next?": (page) => control(page, /^Who's next/),
  })) {
    test(`waits when ${what} is tapped`, async ({ app }) => {
      await enterHitAndDamage(app);
      const prompt = app.locator(".dice-prompt h1");
      const asked = await prompt.textContent();
      await target(app).click();
      await expect(app.locator(".notice")).toContainText("Finish or cancel the roll first.");
      await expect(prompt).toHaveText(asked);
      await tap(app, "d6 shows 1", "1 and 2");
      await expect(enemy(app, 1).getByRole("img")).toHaveAccessibleName("5 of 7 Hits");
    });
  }

  test("is undone a die at a time", async ({ app }) => {
    await enterHitAndDamage(app);
    const before = await savedGames(app);
    await tap(app, "Undo: the last die");
    await expect(app.locator(".dice-prompt h1")).toHaveText("A hit. Roll damage to Enemy 1");
    expect(await savedGames(app)).toEqual(before);
  });

  test("for survival outlasts an Ability", async ({ app }) => {
    await resume(app, "framing");
    await playUntil(app, "roll");
    await tap(app, "I rolled it myself");
    // Row 3 is a survival roll.
    await playUntil(app, "throw", { face: () => 3 });
    const asked = await app.locator("main .stage").textContent();
    await app.locator(".seat-tile").first().click();
    await tap(app, "Use Ability");
    await expect(app.locator(".seat-tile s")).toHaveText(["Ability used"]);
    await tap(app, "Close");
    await expect(app.getByRole("dialog")).toHaveCount(0);
    await expect(app.locator("main .stage")).toHaveText(asked);
    await step(app);
    expect(await phaseOf(app)).toBe("aftermath");
  });
});

test("a flashback partner is still chosen after another player leaves", async ({ app }) => {
  await startGame(app, SIX.slice(0, 4));
  await dealAndBegin(app);
  const candidates = app.locator(".past .candidate");
  const [, leaver] = (await candidates.first().locator(".name").textContent()).match(/\((.+)\)/);
  const partner = await candidates.last().locator(".name").textContent();
  await candidates.last().click();
  await tap(app, "Table options", `${leaver} leaves`);
  await expect(candidates).toHaveCount(2);
  await expect(app.locator(".past .candidate[aria-pressed=true] .name")).toHaveText(partner);
  await expect(app.locator(".present .candidate[aria-pressed=true]")).toHaveCount(0);
});

test.describe("a double tap makes one change", () => {
  test.use({ shield: true });

  async function doubleTap(page, target) {
    await settled(page);
    await target.dblclick({ delay: 40 });
    await settled(page);
  }

  test("on a seat's ×", async ({ app }) => {
    await tap(app, /^One by One/, /Arkham County/, "Take your seats");
    // Names of one width, so that the next × comes to lie under the finger.
    for (const [seated, name] of ["Ana", "Ann", "Anu"].entries()) {
      await addPlayer(app, name);
      await expect(app.locator(".chair .name")).toHaveCount(seated + 1);
    }
    await doubleTap(app, control(app, "Remove Ana"));
    await expect(app.locator(".chair .name")).toHaveText(["Ann", "Anu"]);
  });

  test("on a kit item", async ({ app }) => {
    await resume(app, "skirmish");
    await named(app, "Hale").click();
    await tap(app, "Sheet", "Edit the sheet");
    const items = app.getByRole("dialog").locator(".item .name");
    await items.first().waitFor();
    const kit = await items.allTextContents();
    expect(kit.length).toBeGreaterThan(1);
    await doubleTap(app, items.first());
    await expect(items).toHaveText(kit.slice(1));
  });

  for (const [tab, button, entries] of [
    ["Characters", "Scout", /^Scout( \d)?$/],
    ["Enemies", "Good", "1 × Enemy"],
    ["Equipment", "Gun", /^Gun( \d)?$/],
  ]) {
    test(`on an add button of the editor's ${tab}`, async ({ app }) => {
      await writeScenario(app);
      await tap(app, tab);
      await doubleTap(app, control(app, button));
      await expect(app.locator(".chip", { hasText: entries })).toHaveCount(1);
    });
  }
});

test.describe("everything follows", () => {
  test("a player's Agility, in the order of the tiles", async ({ app }) => {
    await resume(app, "skirmish");
    const names = app.locator(".players .figure .name");
    const last = await names.last().textContent();
    await named(app, last).click();
    await tap(app, "Sheet", "Edit the sheet");
    while (await control(app, "Raise Agility").isEnabled()) await tap(app, "Raise Agility");
    await tap(app, "Close");
    await expect(names.first()).toHaveText(last);
  });

  test("a character's name, on its chip in the editor", async ({ app }) => {
    await writeScenario(app);
    await tap(app, "Characters", "Scout");
    await app.getByLabel("Name", { exact: true }).fill("Wren");
    await expect(pressed(app, "Wren")).toBeVisible();
    await expect(control(app, "Remove Wren")).toBeVisible();
  });

  test("an edit of the story, in its link", async ({ app, other, context }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await openCredits(app);
    await tap(app, "Share as a link", "Edit the lines");
    await app.locator(".book textarea").first().fill("The gulls said nothing.");
    await tap(app, "Copy the link");
    const copied = () => app.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).toBe(await app.getByLabel("Link", { exact: true }).inputValue());
    await other.goto(await copied());
    await expect(other.locator("main")).toContainText("The gulls said nothing.");
  });

  test("Burst being switched off, in the title and the tiles", async ({ app }) => {
    await resume(app, "skirmish");
    await named(app, "Hale").click();
    await tap(app, /^Burst/);
    for (const number of [1, 2]) await enemy(app, number).click();
    const title = app.locator(".panel h1");
    await expect(title).toHaveText("Hale › Enemy 1 and Enemy 2");
    await tap(app, /^Burst/);
    await expect(title).toHaveText("Hale › Enemy 1");
    await expect(app.locator(".enemies .target")).toHaveCount(1);
  });
});

test.describe("nothing is committed or closed", () => {
  test("by Down in the list of scenarios for the survivors", async ({ app }) => {
    await resume(app, "skirmish");
    await tap(app, "End game", "Skip the rest", "Write the report");
    const picker = app.getByLabel(/^Carry the survivors/);
    await expect(picker).toContainText("The Waiting Mortuary");
    await picker.press("ArrowDown");
    await settled(app);
    expect(await savedGames(app)).toHaveLength(1);
    expect(await screenOf(app)).toBe("report");

    await app.locator(".field", { has: picker }).getByRole("button").click();
    await expect(app.locator("main")).toHaveAttribute("data-screen", "muster");
    expect(await savedGames(app)).toHaveLength(2);
  });

  /** An input method, halfway through a word. A key that it takes for itself reaches the page with the code 229. */
  async function compose(page, text) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    return {
      commit: () => devtools.send("Input.insertText", { text }),
      press: (key) =>
        devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: key, windowsVirtualKeyCode: 229 }),
    };
  }

  test("by the Escape that ends a composition", async ({ app }) => {
    await resume(app, "framing");
    await app.locator(".seat-tile").first().click();
    await settled(app);
    const age = app.getByLabel("Age");
    await age.click();
    const composition = await compose(app, "よん");
    await composition.press("Escape");
    await composition.commit();
    // Slowly, so that a sheet that is closing has time to go.
    await app.keyboard.type("41", { delay: 150 });
    await expect(app.getByRole("dialog")).toHaveCount(1);
    await expect(age).toHaveValue("よん41");

    await app.keyboard.press("Escape");
    await expect(app.getByRole("dialog")).toHaveCount(0);
  });

  test("by the Enter that ends a composition, which Safari sends after its end", async ({ app }) => {
    await tap(app, /^One by One/, /Arkham County/, "Take your seats");
    const name = app.getByRole("textbox");
    await name.click();
    const composition = await compose(app, "山田");
    await composition.commit();
    await composition.press("Enter");
    await settled(app);
    await expect(app.locator(".chair .name")).toHaveCount(0);
    await expect(name).toHaveValue("山田");

    await name.press("Enter");
    await expect(app.locator(".chair .name")).toHaveText(["山田"]);
  });
});

test("a game keeps its colours when it is opened straight from another, and the home screen has none", async ({
  app,
}) => {
  const root = app.locator("html");
  for (const [game, mark, value] of [
    ["skirmish", "data-paper", "foolscap"],
    ["one-by-one", "data-poster", "lamp"],
  ]) {
    for (const id of [`${game}-1`, `${game}-2`]) {
      await store(app, `game:${id}`, readFileSync(`tests/fixtures/version-5/${game}.game.txt`, "utf8"));
      await app.evaluate((id) => {
        document.querySelector(".app main").dataset.left = "";
        location.hash = `/game/${id}`;
      }, id);
      await app.locator(".game main:not([data-left])").waitFor();
      await settled(app);
      await expect(root).toHaveAttribute(mark, value);
    }
    await tap(app, "Home");
    await expect(root).not.toHaveAttribute(mark);
  }
});
