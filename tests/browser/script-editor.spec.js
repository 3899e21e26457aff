import { readFileSync } from "node:fs";
import { control, savedGames, tap } from "./support/page.js";
import { expect, test } from "./support/test.js";

const broken = readFileSync("tests/fixtures/scripts/broken.md", "utf8");
const sound = broken
  .replace("6. Find the boot", "5. Find the net.\n$&")
  .replace("{laed}", "{lead}")
  .replace("1. The sea", "1. Lead dies: The sea");

const field = (page) => page.getByLabel("The script's text");
const findings = (page) => page.locator(".findings");
const blocks = (page) => page.locator(".lines > * > div");
const caretLine = (page) => field(page).evaluate((it) => it.value.slice(0, it.selectionStart).split("\n").length);
const lineOf = (text, words) => text.slice(0, text.indexOf(words)).split("\n").length;

async function write(page, text) {
  await tap(page, /^One by One/, "Paste or type one");
  await field(page).fill(text);
  await expect(findings(page)).toContainText("Background: written");
}

const caretAfter = (page, words) =>
  field(page).evaluate((it, words) => {
    const at = it.value.indexOf(words) + words.length;
    it.focus();
    it.setSelectionRange(at, at);
  }, words);

/** A field does not say where its lines are, so a tap at each end of a block must put the caret on that line. */
async function expectLevel(page, numbers) {
  const lines = (await field(page).inputValue()).split("\n");
  expect(await blocks(page).allTextContents()).toEqual(lines);
  for (const number of [...numbers, lines.length]) {
    const block = blocks(page).nth(number - 1);
    await block.evaluate((it) => it.scrollIntoView({ block: "center" }));
    const { x, y, width, height } = await block.boundingBox();
    for (const down of [4, height - 4]) {
      await page.mouse.click(x + width / 2, y + down);
      expect(await caretLine(page)).toBe(number);
    }
    const shown = (it) => {
      const section = it.parentElement;
      const above = Number(getComputedStyle(section).counterReset.split(" ")[1]);
      return [getComputedStyle(it, "::before").content, above + [...section.children].indexOf(it) + 1];
    };
    await expect.poll(() => block.evaluate(shown)).toEqual(["counter(line)", number]);
  }
}

test("an outcome's button puts its words at the start of the row that lacks one", async ({ app }) => {
  await write(app, broken);
  await tap(app, /Row 1 has no outcome/, "Lead dies:");
  await expect(field(app)).toHaveValue(broken.replace("1. The sea", "1. Lead dies: The sea"));
  await expect(app.locator(".problem")).toHaveCount(2);
  await tap(app, "Supporting dies:");
  await expect(field(app)).toHaveValue(broken.replace("1. The sea", "1. Supporting dies: The sea"));
});

test("each number lies level with its line, after Enter, a paste and a deletion too", async ({ app }) => {
  await write(app, sound);
  await expectLevel(app, [1, 9, 64, 65, 115]);
  await caretAfter(app, "The causeway flooded");
  await app.keyboard.press("Enter");
  await expectLevel(app, [9, 10, 65, 66]);
  for (const count of [3, 70]) {
    await caretAfter(app, "Something walks");
    await app.keyboard.insertText(`${"A line that wraps,\tand wraps again. ".repeat(6)}\n`.repeat(count));
    await expectLevel(app, [16, 17, 19, 70, 130]);
  }
  await tap(app, "Undo");
  await app.setViewportSize({ width: 390, height: 844 });
  await expectLevel(app, [17, 118]);
});

test("Undo and Redo, by button and by key, cover typing, a paste and the editor's buttons", async ({ app }) => {
  await write(app, sound);
  await expect(control(app, "Redo")).toBeDisabled();
  await caretAfter(app, "Something walks");
  await app.keyboard.type(" by ");
  await tap(app, "{lead}");
  const [typed, inserted] = [" by ", " by {lead}"].map((words) => sound.replace("Something walks", `$&${words}`));
  await expect(field(app)).toHaveValue(inserted);
  for (const text of [typed, sound, ""]) {
    await tap(app, "Undo");
    await expect(field(app)).toHaveValue(text);
  }
  await expect(control(app, "Undo")).toBeDisabled();
  await tap(app, "Redo", "Redo");
  await field(app).focus();
  for (const [keys, text] of [
    ["Control+Shift+z", inserted],
    ["Control+z", typed],
    ["Control+z", sound],
    ["Control+y", typed],
  ]) {
    await app.keyboard.press(keys);
    await expect(field(app)).toHaveValue(text);
  }
  await app.reload();
  await expect(field(app)).toHaveValue(typed);
});

test("on a phone, a problem's line comes into view", async ({ app }) => {
  await app.setViewportSize({ width: 360, height: 640 });
  await write(app, broken);
  for (const [problem, words] of [
    [/There is no row 5/, "6. Find the boot"],
    [/Row 1 has no outcome/, "1. The sea takes"],
  ]) {
    await tap(app, problem);
    await expect(app.locator(".lines .current")).toContainText(words);
    await expect(app.locator(".lines .current")).toBeInViewport({ ratio: 1 });
    expect(await caretLine(app)).toBe(lineOf(broken, words));
  }
});

test("a row is retold and tagged, and a line that is no row is not retold", async ({ app }) => {
  await write(app, sound);
  await expect(findings(app)).toContainText("Rows with a second telling: 0");
  await caretAfter(app, "Something walks");
  await tap(app, "Retell");
  await expect(app.locator(".notice")).toContainText("Tap a numbered row first.");
  await expect(field(app)).toHaveValue(sound);

  await caretAfter(app, "2. Find the");
  await tap(app, "Retell");
  await app.keyboard.type("Swim for it.");
  await app.getByLabel("Tag the line").selectOption("{drowning}");
  await expect(field(app)).toHaveValue(sound.replace("3. Find the rope", "2. Swim for it. {drowning}\n$&"));
  await expect(findings(app)).toContainText("Rows with a second telling: 1");
  await expect(findings(app)).toContainText("Lines tagged with a subject: 1");
  await expect(findings(app)).toContainText("Ready to play.");
});

test("the sections that a script lacks are named, and each can be added", async ({ app }) => {
  await write(app, sound);
  const lacking = app.locator(".lacking").getByRole("button");
  await expect(lacking).toHaveCount(8);
  await expect(lacking.filter({ hasText: /Questions|Names/ })).toHaveCount(0);
  for (let left = 8; left > 0; left--) {
    const heading = (await lacking.first().textContent()).replace("+ ", "");
    await lacking.first().click();
    await app.keyboard.insertText("What is under the pier?");
    await expect(findings(app)).toContainText(`${heading}: 1`);
    await expect(lacking).toHaveCount(left - 1);
  }
  await expect(app.locator(".problem")).toHaveCount(0);
});

test("a sample evening waits for a sound script, is told in its words, and saves no game", async ({ app }) => {
  await write(app, broken);
  await tap(app, "An evening");
  await expect(findings(app)).toContainText("Once nothing is left to mend");
  await field(app).fill(sound);
  const book = app.locator(".findings .book");
  await expect(book).toContainText(/The sea takes \w|wades ashore/);
  await expect(book).not.toContainText("{");
  const first = await book.textContent();
  await tap(app, "Play another");
  await expect(book).not.toHaveText(first);
  expect(await savedGames(app)).toEqual([]);
});

test("a blank editor leaves no poster, until something is typed", async ({ app }) => {
  await tap(app, /^One by One/);
  for (const leave of [() => app.goBack(), () => tap(app, "Done")]) {
    await tap(app, "Paste or type one");
    await field(app).waitFor();
    await leave();
    await expect(app.locator(".poster")).toHaveCount(5);
  }
  await tap(app, "Paste or type one");
  await field(app).fill("# Low Tide");
  await app.goBack();
  await expect(app.locator(".poster")).toHaveCount(6);
});
