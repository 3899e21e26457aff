import AxeBuilder from "@axe-core/playwright";
import { useKeyboardOnly } from "./support/keyboard.js";
import { layoutFaults } from "./support/layout.js";
import { TO_THE_CRISIS, TO_THE_FIRST_SCENE, TO_THE_PROLOGUE, phaseOf, screenOf } from "./support/one-by-one.js";
import { openFile, settled, tap } from "./support/page.js";
import { expect, test } from "./support/test.js";
import { LEGS, tour } from "./support/tour.js";
import { readFileSync } from "node:fs";

const LONGEST = ["W", "M", "O", "H", "D", "N"].map((letter) => letter + "wm".repeat(14) + "w");
const TABLET = { name: "a tablet on its side", size: [1024, 768] };
const UPRIGHT = { name: "a tablet upright", size: [768, 1024] };
const PHONE = { name: "a phone", size: [390, 844] };
const enlarged = ({ name, size }) => ({ name: `${name} at 200% text`, size, text: "200%" });
const audited = (setting, runOnly) => ({ ...setting, axe: runOnly ? { runOnly } : {} });
/** The audits that another size can fail, by what it hides or makes scroll. */
const BY_SIZE = ["scrollable-region-focusable", "button-name", "link-name", "label", "select-name"].concat(
  "page-has-heading-one",
  "empty-heading",
  "heading-order",
);
const TELEVISION = { name: "a television", size: [1920, 1080] };
const USUAL = [
  audited(TABLET),
  enlarged(TABLET),
  audited(UPRIGHT, BY_SIZE),
  TELEVISION,
  audited(PHONE, [...BY_SIZE, "color-contrast"]),
];

// A tour is taken once for each set of names, and the window is resized on each screen.
const TOURS = [
  ["one-by-one", "with everyday names", USUAL],
  ["one-by-one", "with six of the longest names", [TABLET], LONGEST],
  ["one-by-one", "with four of the longest names", [enlarged(PHONE)], LONGEST.slice(0, 4)],
  ["skirmish", "with everyday names", USUAL],
  ["skirmish", "with the longest names", [TABLET, enlarged(PHONE)], LONGEST],
  ["map", "at each size", [...USUAL, enlarged(PHONE)]],
  ["editors", "at each size", [...USUAL, enlarged(PHONE)]],
];

async function violations(page, options) {
  // Sending axe's source to the page takes longer than most audits, so it is sent once.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ ...options, resultTypes: ["violations"] });
  return (await axe.analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}

for (const [leg, variant, settings, names] of TOURS) {
  test(`every ${leg} screen is accessible and fits, ${variant}`, async ({ app }) => {
    const found = [];
    const order = [...settings];
    const inspect = async (screen) => {
      for (const { name, size, text = "", axe } of order) {
        await app.setViewportSize({ width: size[0], height: size[1] });
        await app.evaluate((text) => (document.documentElement.style.fontSize = text), text);
        await settled(app);
        const faults = [...(axe ? await violations(app, axe) : []), ...(await app.evaluate(layoutFaults))];
        found.push(...faults.map((fault) => `${screen}, on ${name}: ${fault}`));
      }
      // It saves a resize, and the tour is tapped through at both ends of the range.
      order.reverse();
    };
    await tour(leg, app, inspect, names);
    expect(found).toEqual([]);
  });
}

for (const leg of Object.keys(LEGS)) {
  test(`every ${leg} screen is reached by keyboard alone`, async ({ app }) => {
    useKeyboardOnly(app);
    await app.evaluate(() => addEventListener("pointerdown", () => console.error("A pointer was used.")));
    await tour(leg, app, () => {});
  });
}

/** Tabs to a control and presses it. Focus must be somewhere, and visible, all the way. */
async function press(page, wanted) {
  await settled(page);
  for (let tabs = 0; tabs < 80; tabs++) {
    const focus = await page.evaluate((wanted) => {
      const element = document.activeElement;
      const isWanted = wanted.startsWith(".")
        ? element.matches(wanted)
        : element.matches("button, a") && element.textContent.startsWith(wanted);
      return { isWanted, outline: getComputedStyle(element).outlineStyle };
    }, wanted);
    if (focus.isWanted) {
      expect(focus.outline).toBe("solid");
      await page.keyboard.press("Enter");
      return expect(page.locator(":focus")).toHaveCount(1);
    }
    await page.keyboard.press("Tab");
  }
  throw new Error(`The keyboard cannot reach ${wanted}`);
}

async function pressAll(page, ...controls) {
  for (const wanted of controls) await press(page, wanted);
}

test("One by One is played by keyboard alone, and rolls and deaths are announced", async ({ app }) => {
  await pressAll(app, "One by One", "Arkham County", "Take your seats");
  await expect(app.getByRole("textbox")).toBeFocused();
  await app.keyboard.type("Ana\nBen\nCy\n", { delay: 20 });
  await pressAll(app, "Begin with 3", ...TO_THE_PROLOGUE, ...TO_THE_CRISIS, "Rules");
  await expect(app.getByRole("dialog").getByRole("heading").first()).toBeFocused();
  await app.keyboard.press("Escape");
  await expect(app.getByRole("button", { name: "Rules" })).toBeFocused();
  await pressAll(app, ...TO_THE_FIRST_SCENE);

  for (let death = 0; death < 2; death++) {
    while (!(await app.locator(".present .candidate").count())) {
      await pressAll(app, ".candidate", ".question", "We have the answer", ".die-choice", ".die-choice");
    }
    await pressAll(app, ".present .candidate", ".question");
    await expect(app.locator("main h1")).toBeFocused();
    await pressAll(app, "We have the answer", ".die-choice");
    await expect(app.getByRole("status")).toContainText(/rolls \d\. \w/);
    await press(app, ".die-choice");
    if ((await phaseOf(app)) === "throw") {
      await expect(app.getByRole("status")).toContainText(/threw \d\./);
      await press(app, ".primary");
    }
    await expect(app.getByRole("status")).toContainText(`${await app.locator(".death h1").textContent()} dies`);
    await press(app, "Next");
  }
  await pressAll(app, "Go to the climax", "Go on", "The dead speak", ".keepsake", ".keepsake", ".keepsake");
  await pressAll(app, ".verdict:first-child .chip", ".verdict:last-child .chip", "So it ends", "Roll the credits");
  expect(await screenOf(app)).toBe("credits");
});

test("a skirmish is umpired by keyboard alone, and its rolls are announced", async ({ app }) => {
  await pressAll(
    app,
    "Single Scenario",
    "Second World War · Needs an umpire",
    "Run this scenario",
    "On to the briefing",
    "Start turn 1",
  );
  await pressAll(app, "Lt Ashby", ".enemies .figure", "Long");
  await expect(app.getByRole("button", { name: "Long +3" })).toBeFocused();
  await press(app, "Roll");
  await expect(app.getByRole("status")).toContainText(/Lt Ashby shoots at Scout 1\. Rolled \d and \d/);
  await pressAll(app, "End turn", "End game", "Roll", "Skip the rest", "Write the report");
  expect(await screenOf(app)).toBe("report");
});

test("turning the tablet keeps what was typed, and the place in it", async ({ app }) => {
  await tap(app, /^One by One/, /Arkham County/, "Take your seats");
  await app.getByRole("textbox").pressSequentially("Anas");
  await app.setViewportSize({ width: 768, height: 1024 });
  await app.keyboard.type("tasia");
  await expect(app.getByRole("textbox")).toHaveValue("Anastasia");
});

test("a story prints dark on white, whole, without the controls", async ({ app }) => {
  await openFile(app, readFileSync("tests/fixtures/version-1/one-by-one.game.txt"));
  await tap(app, "Add it to this device");
  await app.emulateMedia({ media: "print" });
  await expect(app.locator(".chapter p").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(app.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(app.locator("button:visible")).toHaveCount(0);
  expect(await app.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
});
