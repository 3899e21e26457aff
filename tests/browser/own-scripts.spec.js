import { readFileSync } from "node:fs";
import { THREE, dealAndBegin, playUntil, seat } from "./support/one-by-one.js";
import { downloaded, expectSameAfterReload, tap } from "./support/page.js";
import { expect, test } from "./support/test.js";

const broken = readFileSync("tests/fixtures/scripts/broken.md", "utf8");
const selected = (page) =>
  page.locator("textarea").evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd));

test("a broken script is pasted, mended by its messages, played, deleted, and its game resumes", async ({ app }) => {
  await tap(app, /^One by One/, "Paste or type one");
  await app.getByLabel("The script's text").fill(broken);
  await expect(app.locator(".problem")).toHaveCount(3);
  await expect(app.locator(".findings")).toContainText("Motivations: 7 of 8");
  await expectSameAfterReload(app);

  await tap(app, /There is no row 5/);
  await expect(app.locator(".lines .current")).toHaveText("6. Find the boot before the tide turns.");
  expect(await selected(app)).toBe("");
  await app.keyboard.press("Home");
  await app.keyboard.type("5. Find the net.\n");
  await expect(app.locator(".problem")).toHaveCount(2);
  await tap(app, /is not a placeholder/);
  await app.keyboard.press("Shift+Home");
  await app.keyboard.type("3. ");
  await tap(app, "{lead}");
  await app.keyboard.type(" takes the rope.");
  await tap(app, /Row 1 has no outcome/, "Lead dies:");
  await expect(app.locator(".findings")).toContainText("Ready to play.");
  await expect(app.locator(".findings")).toContainText("d4: 14 to 47%");
  await tap(app, "Try it");
  await expect(app.locator(".findings")).toContainText(/takes the \w+/);

  await tap(app, "Done");
  await seat(app, THREE);
  await dealAndBegin(app);
  await playUntil(app, "hand-back", { kind: ".past" });
  const row = await app.locator("main .aloud").textContent();
  await tap(app, "Home", /^One by One/, /^Low Tide/, "Delete");
  await expect(app.locator(".poster")).toHaveCount(5);
  await tap(app, "Home", /Resume/);
  await expect(app.locator("main .aloud")).toHaveText(row);
  await playUntil(app, "roll");
});

test("one of ours is copied, renamed, saved as a file, deleted and brought back", async ({ app }) => {
  await tap(app, /^One by One/, /^Cold Dark Space/, "Copy and change", "Done");
  await app.getByLabel("Title").fill("../Warm <i>Bright</i> Space");
  await tap(app, "Rename", "Share or save");
  const file = await downloaded(app, () => tap(app, "Save as a file"));
  expect(file.name).toBe("Warm-i-Bright-i-Space.md");
  expect(file.text).toMatch(/^# \.\.\/Warm <i>Bright<\/i> Space\n/);
  await tap(app, "Back", "Delete", "Undo");
  await expect(app.locator(".poster h2").last()).toHaveText("../Warm <i>Bright</i> Space");
});

test("the editor keeps its text and buttons in sight with a keyboard up", async ({ app }) => {
  await tap(app, /^One by One/, "Start from Any Dark Place");
  await app.setViewportSize({ width: 1024, height: 340 });
  // The field is as long as its text, and scrolls in this box.
  await expect(app.locator(".manuscript")).toBeInViewport({ ratio: 1 });
  await app.getByLabel("The script's text").press("Control+End");
  await app.keyboard.type("\nThe last line");
  await expect(app.locator(".lines").getByText("The last line")).toBeInViewport({ ratio: 0.5 });
  await expect(app.getByRole("button", { name: "{victim}" })).toBeInViewport({ ratio: 1 });
});
