import { readFileSync } from "node:fs";
import { control, countInput, openFile, tap } from "./support/page.js";
import { aimAt } from "./support/map.js";
import { centreOf, named, ON_SCREEN, shipped, token } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

const ROSTER = "tests/fixtures/pasted/roster.csv";
const gothic = shipped("gothic");

const box = (page, name) => page.getByRole("textbox", { name, exact: typeof name === "string" });
const pick = (page, name, label) => page.getByRole("combobox", { name }).selectOption({ label });
const blank = (page) => tap(page, /^Single Scenario/, "Write a scenario");
const copyGothic = (page) => tap(page, /^Single Scenario/, /The Waiting Mortuary/, "Copy and change");
const play = (page, ...choices) => tap(page, "Done", "Run this scenario", ...choices, "Start turn 1");
const names = (sheets) => sheets.map(({ name }) => name);

/** The user's one scenario, as it is stored. */
const stored = (page) =>
  page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("one-sitting:scenario:"));
    return key && JSON.parse(localStorage[key]);
  });
const expectStored = (page, read = (it) => it) => expect.poll(async () => read(await stored(page)));

async function retype(field, text) {
  await field.click();
  await field.press("Control+a");
  await field.press("Backspace");
  await field.pressSequentially(text);
}

test("a blank editor leaves no scenario, until something is changed", async ({ app }) => {
  await tap(app, /^Single Scenario/);
  for (const leave of [() => app.goBack(), () => tap(app, "Done")]) {
    await tap(app, "Write a scenario", "Map");
    await leave();
    await expect(app.locator(".scenario-card:not(.quick)")).toHaveCount(9);
    expect(await stored(app)).toBeUndefined();
  }
  await tap(app, "Write a scenario", "Characters", "Leader");
  await app.goBack();
  await expect(app.locator(".scenario-card:not(.quick)")).toHaveCount(10);
});

test("five characters are pasted from a spreadsheet in five taps at most", async ({ app }) => {
  const cast = ["Hale", "Ives", "Moss", "Nye", "Orr"];
  const rows = cast.map((name, at) => `${name}\t${5 + at}\t8\tRifle, Knife`);
  await blank(app);
  const counts = await countInput(app);
  await tap(app, "Characters", "From a spreadsheet");
  await expect(box(app, /^Paste the rows/)).toBeFocused();
  await app.keyboard.insertText(["Name\tStrength\tShooting\tKit", ...rows].join("\r\n"));
  await tap(app, "Add 5 characters");
  const { taps } = await counts();
  // A tablet takes two more to paste.
  expect(taps + 2).toBeLessThanOrEqual(5);
  await expectStored(app, (it) => it.characters).toMatchObject(
    cast.map((name, at) => ({ name, strength: 5 + at, skills: { Shooting: 8 }, kit: ["Rifle", "Knife"] })),
  );
  await play(app);
  await expect(app.locator(".players .figure")).toContainText(cast);
});

async function expectRosterAdded(page, button, sheets) {
  const faulty = page.locator(".spreadsheet tr:has([data-text=Odile]) td:has(.error)");
  await expect(faulty).toHaveText([/12.*13 is outside/]);
  await tap(page, button);
  await expectStored(page, sheets).toMatchObject([
    { name: "Capitaine Roux", strength: 6 },
    { name: "Dr Weiß", role: "Doctor; reluctant", kit: ["Pistol", "First-aid pack"] },
    { name: "Odile", kit: ["Rifle", "Magazine", "Magazine"] },
  ]);
  await expect(page.getByRole("heading", { name: "Scenario editor" })).toBeVisible();
}

test("a CSV file opens in the editor, with each problem on its cell", async ({ app }) => {
  await blank(app);
  await tap(app, "Enemies", "From a spreadsheet");
  const [chooser] = await Promise.all([app.waitForEvent("filechooser"), tap(app, "Open a CSV file")]);
  await chooser.setFiles(ROSTER);
  await expectRosterAdded(app, "Add the 3 as enemies", (it) => it.enemies.map(({ sheet }) => sheet));
});

test("a CSV file opened under Files and backups starts a scenario", async ({ app }) => {
  await openFile(app, readFileSync(ROSTER), "roster.csv");
  await expectRosterAdded(app, "Add 3 characters", (it) => it.characters);
});

test("a tap on Add counts while a corrected cell still has the keyboard", async ({ app }) => {
  await openFile(app, Buffer.from("Name,Strength\nAbel,13"), "roster.csv");
  await box(app, "Row 2, column 2").fill("9");
  await app.getByRole("button", { name: "Add 1 character" }).click({ delay: 100 });
  await expectStored(app, (it) => it.characters).toMatchObject([{ name: "Abel", strength: 9 }]);
});

test("a roster is corrected in its preview, and its dialog closes whichever list it joins", async ({ app }) => {
  await blank(app);
  await tap(app, "Characters", "From a spreadsheet");
  await box(app, /^Paste the rows/).fill("Name,Strength,Kit\nAbel,13,Glock 17");
  await box(app, "Row 2, column 2").fill("9");
  await tap(app, "Add it as an enemy");
  await expectStored(app, (it) => it.enemies).toMatchObject([{ sheet: { strength: 9, kit: ["Glock 17"] } }]);
  await expect(app.getByRole("dialog")).toHaveCount(0);
  await tap(app, "Characters");
  await expect(app.getByRole("dialog")).toHaveCount(0);
});

test("a roster with too many figures says so in its preview, where the count is corrected", async ({ app }) => {
  await blank(app);
  await tap(app, "Enemies", "From a spreadsheet");
  await box(app, /^Paste the rows/).fill("Name,Strength,Count\nRat,2,150\nBat,2,150");
  await expect(app.getByRole("dialog").getByRole("alert")).toHaveText("There are 300 figures, and the limit is 200.");
  await expect(app.getByRole("dialog").getByRole("button", { name: /^Add / })).toHaveCount(0);
  await box(app, "Row 2, column 3").fill("15");
  await app.keyboard.press("Tab");
  await tap(app, "Add the 165 as enemies");
  await expectStored(app, (it) => it.enemies).toMatchObject([{ count: 15 }, { count: 150 }]);
});

test("a number is typed, and one out of range is refused and changes nothing", async ({ app }) => {
  await blank(app);
  await tap(app, "Characters", "Leader");
  const strength = box(app, "Strength");
  await strength.click();
  await app.keyboard.type("10");
  await app.keyboard.press("Tab");
  await expectStored(app, (it) => it.characters[0].strength).toBe(10);
  for (const refused of ["45", "many", ""]) {
    await retype(strength, refused);
    await app.keyboard.press("Tab");
    await expect(app.getByText(/^Strength must be a whole number from/)).toBeVisible();
    await expect(strength).toHaveValue("10");
    await expectStored(app, (it) => it.characters[0].strength).toBe(10);
  }
});

test("what is announced does not show under the numbers", async ({ app }) => {
  await blank(app);
  await tap(app, "Characters", "Leader");
  await box(app, "Name").fill("n".repeat(200));
  await expect(app.getByRole("status")).toContainText("limit");
  await expect(app.locator(".stepper .error:visible")).toHaveCount(0);
});

test("a new scenario is in the app's language", async ({ app }) => {
  await blank(app);
  await tap(app, "Characters", "Leader");
  await expectStored(app, (it) => it.language).toBe("en");
});

test("figures are duplicated, reordered and borrowed with their kit, and no default name comes twice", async ({
  app,
}) => {
  const expectCast = (...cast) => expectStored(app, (it) => names(it.characters)).toEqual(cast);
  await blank(app);
  await tap(app, "Characters", "Leader", "Leader", "Medic", "Duplicate");
  await expectCast("Leader", "Leader 2", "Medic", "Medic 2");
  await expect(control(app, "Later")).toBeDisabled();
  await tap(app, "Earlier", "Earlier");
  await expectCast("Leader", "Medic 2", "Leader 2", "Medic");
  await tap(app, "Later");
  await pick(app, "Borrow one", `${gothic.title}: Anton Moser`);
  await expectCast("Leader", "Leader 2", "Medic 2", "Medic", "Anton Moser");
  const { characters, equipment } = await stored(app);
  expect(characters[2]).toEqual({ ...characters[3], name: "Medic 2" });
  expect(characters[4].kit).toEqual(gothic.characters[0].kit);
  expect(names(equipment)).toEqual(expect.arrayContaining(["Fowling piece", "Lantern"]));
  await expect(app.locator(".problem")).toHaveCount(0);
});

/** The pixel that shows a place on the map, which is in inches. */
async function spotOf(page, [across, down]) {
  await page.locator(".plan").scrollIntoViewIfNeeded();
  const [{ x, y, width }, { map }] = [await page.locator(".plan").boundingBox(), await stored(page)];
  return [x + (across * width) / map.width, y + (down * width) / map.width];
}

async function mouseDrag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

async function touchDrag(page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...spots) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  await touch("touchMove", [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
  await touch("touchMove", to);
  await touch("touchEnd");
}

const shape = (scenario) => scenario.map.features[0];
const placesOf = (who) => (scenario) => scenario.map.starts.find((start) => start.who === who).at;
const startOf = (who) => (scenario) => placesOf(who)(scenario)[0];

async function beginMap(page) {
  await blank(page);
  await tap(page, "Characters", "Leader", "Enemies", "Average", "Map", "Draw a map", "Building");
  await expectStored(page, (it) => it.map.features.length).toBe(1);
}

async function expectMapInPlay(page, ...beforeTheRoll) {
  const drawn = await stored(page);
  const { x, y, turn } = shape(drawn);
  await play(page, ON_SCREEN);
  await expect(page.locator(".board .labels text")).toHaveText("Mill");
  const transform = `translate(${x * 10} ${y * 10}) rotate(${turn})`;
  await expect(page.locator(".board .building [transform]").first()).toHaveAttribute("transform", transform);
  for (const who of ["Leader", "Enemy"]) {
    const spot = await spotOf(page, startOf(who)(drawn));
    expect(await centreOf(token(page, who))).toEqual(spot.map((pixels) => expect.closeTo(pixels, -0.5)));
  }
  await aimAt(page, "Leader", "Enemy");
  await tap(page, ...beforeTheRoll, "Roll");
  await expect(page.locator(".report h2")).toContainText("Leader shoots at Enemy");
}

for (const [hand, drag] of Object.entries({ mouse: mouseDrag, touch: touchDrag })) {
  test.describe(() => {
    test.use({ hasTouch: hand === "touch" });
    test(`a map is drawn by ${hand}, and played on the screen`, async ({ app }) => {
      const carry = async (name, place) => {
        const to = await spotOf(app, place);
        await drag(app, await centreOf(token(app, name)), to);
      };
      await beginMap(app);
      const { width, height } = shape(await stored(app));
      await carry("Move the shape", [12, 12]);
      await expectStored(app, shape).toMatchObject({ x: 12, y: 12 });
      await carry("Size the shape", [16 + width / 2, 14 + height / 2]);
      await expectStored(app, shape).toMatchObject({ x: 14, y: 13, width: width + 4, height: height + 2 });
      await carry("Turn the shape", [24, 13]);
      await expectStored(app, shape).toMatchObject({ turn: 90 });
      await box(app, "Label").fill("Mill");
      await carry("Leader", [30, 25]);
      await expectStored(app, startOf("Leader")).toEqual([30, 25]);
      const press = (spot) => (hand === "touch" ? app.touchscreen.tap(...spot) : app.mouse.click(...spot));
      await press(await centreOf(token(app, "Enemy")));
      await expect(app.locator(".map-tools")).toContainText("Tap where Enemy 1 starts.");
      await press(await spotOf(app, [30, 15]));
      await expectStored(app, startOf("Enemy")).toEqual([30, 15]);
      await expectMapInPlay(app);
    });
  });
}

test("a map is drawn by keyboard, and played on the screen", async ({ app }) => {
  const tabTo = async (target, ...keys) => {
    for (let left = 40; left > 0 && !(await target.evaluate((it) => it === document.activeElement)); left--)
      await app.keyboard.press("Tab");
    await expect(target).toBeFocused();
    for (const key of keys) await app.keyboard.press(key);
  };
  await beginMap(app);
  const { x, y, width, height } = shape(await stored(app));
  await tabTo(token(app, "Move the shape"), "ArrowLeft", "ArrowLeft", "ArrowUp");
  await expectStored(app, shape).toMatchObject({ x: x - 2, y: y - 1 });
  await tabTo(token(app, "Size the shape"), "ArrowRight", "ArrowRight", "ArrowDown");
  await expectStored(app, shape).toMatchObject({ width: width + 2, height: height + 1 });
  await tabTo(token(app, "Turn the shape"), "ArrowRight", "ArrowRight");
  await expectStored(app, shape).toMatchObject({ turn: 30 });
  await tabTo(token(app, "Leader"), "ArrowUp");
  const [east, south] = startOf("Leader")(await stored(app));
  await tabTo(token(app, "Leader"), "ArrowUp", "ArrowRight");
  await expectStored(app, startOf("Leader")).toEqual([east + 1, south - 1]);
  await tabTo(box(app, "Label"), ..."Mill");
  // The mill is between them.
  await expectMapInPlay(app, "Anyway");
});

test("a shape is given a preset and an outline, and its corners are moved", async ({ app }) => {
  await beginMap(app);
  await expectStored(app, shape).toMatchObject({ sight: "blocked", going: "blocked" });
  await pick(app, "Counts as", "Low wall, hedge or heap");
  await pick(app, "Outline", "Line");
  await tap(app, "Add a corner");
  await token(app, "Move corner 2").press("ArrowUp");
  const points = [20, 24, 28].map((x) => [x, x === 24 ? 17 : 18]);
  await expectStored(app, shape).toMatchObject({ shape: "line", points, cover: "low", going: "slow" });
  await expect(app.locator(".marks .chosen")).toHaveAttribute("d", /^M[^L]+L[^L]+L[^LZ]+$/);
  await expectStored(app, (it) => it.version).toBe(3);
});

test("a counter, a deed and a sheet's switches reach play from their forms", async ({ app }) => {
  await blank(app);
  await tap(app, "Characters", "Leader", "Its own speed");
  await box(app, "Inches a move").fill("5");
  await tap(app, "Counters", "Add a counter");
  await box(app, "Name").fill("Gate");
  await box(app, /^Words in place/).fill("shut\najar\nopen");
  await tap(app, "Deeds", "Add a deed");
  await box(app, "Name").fill("Heave");
  await pick(app, "Tested on", "Strength");
  await box(app, /^If it works/).fill("{name} shifts the gate.");
  await pick(app, "A success changes", "Gate");
  await box(app, "It changes by").fill("2");
  await play(app);
  const amount = app.getByRole("region", { name: "Counters" }).locator(".amount");
  await expect(amount).toHaveText("shut");
  await named(app, "Leader").click();
  await tap(app, "Move");
  await expect(app.locator(".panel")).toContainText("It moves 5 in");
  await tap(app, "Test", "Heave", "I rolled it myself", "1 and 2");
  await expect(app.locator(".report")).toContainText("Leader shifts the gate.");
  await expect(amount).toHaveText("open");
});

test("an item or an enemy that is renamed key by key, by way of a blank and another's name, carries through", async ({
  app,
}) => {
  await copyGothic(app);
  await tap(app, "Equipment", "Lantern");
  const before = JSON.stringify(await stored(app));
  const renamed = (...pairs) =>
    JSON.parse(pairs.reduce((all, [old, now]) => all.replaceAll(`"${old}"`, `"${now}"`), before));
  for (const name of ["Keys lamp", "Knife lamp"]) {
    await retype(box(app, "Name"), name);
    await expectStored(app).toEqual(renamed(["Lantern", name]));
  }
  await tap(app, "Enemies", /× Drowned$/);
  await retype(box(app, "Name"), "Sleeper king");
  const expected = renamed(["Lantern", "Knife lamp"], ["Drowned", "Sleeper king"]);
  await expectStored(app, (it) => ({ ...it, map: null })).toEqual({ ...expected, map: null });
  await expect(app.locator(".problem")).toHaveCount(0);
});

test("a batch keeps its starting places when it is renamed by way of another's name", async ({ app }) => {
  await copyGothic(app);
  await tap(app, "Enemies", /× Drowned$/);
  await retype(box(app, "Name"), "Sleeper king");
  await expectStored(app, placesOf("Sleeper king")).toEqual(placesOf("Drowned")(gothic));
  await expectStored(app, placesOf("Sleeper")).toEqual(placesOf("Sleeper")(gothic));
});

test.describe("the 1 on the way to a typed 12", () => {
  test("is no step to undo", async ({ app }) => {
    await copyGothic(app);
    await tap(app, "Characters");
    const hits = await box(app, "Hits").inputValue();
    await retype(box(app, "Hits"), "12");
    await app.keyboard.press("Tab");
    await tap(app, "Undo");
    await expect(box(app, "Hits")).toHaveValue(hits);
  });

  test("leaves a counter's start alone", async ({ app }) => {
    await copyGothic(app);
    await tap(app, "Counters", "Porters wait");
    await retype(box(app, "Goes up to"), "12");
    await app.keyboard.press("Tab");
    const counter = (it) => it.counters.find(({ name }) => name === "Porters wait");
    await expectStored(app, counter).toMatchObject({ ...counter(gothic), most: 12 });
  });

  test("leaves a batch's starting places alone", async ({ app }) => {
    await copyGothic(app);
    await tap(app, "Enemies", /× Drowned$/);
    await retype(box(app, "How many"), "12");
    await app.keyboard.press("Tab");
    await expectStored(app, placesOf("Drowned")).toHaveLength(12);
    expect(placesOf("Drowned")(await stored(app)).slice(0, 4)).toEqual(placesOf("Drowned")(gothic));
  });
});

test("two batches of one name are revealed apart", async ({ app }) => {
  await blank(app);
  await tap(app, "Characters", "Leader", "Enemies");
  for (const count of ["1", "3"]) {
    await tap(app, "Average", "Hidden at the start");
    await box(app, "Name").fill("Guard");
    await box(app, "How many").fill(count);
  }
  await tap(app, "Events");
  for (const [at, batch] of ["Guard #2", "Guard #1"].entries()) {
    await tap(app, "Add an event");
    const event = app.locator(`[data-entry="${at}"]`);
    await box(event, "What happens").fill("A door opens.");
    await event.getByRole("button", { name: `Reveals ${batch}` }).click();
  }
  await play(app);
  const hidden = app.locator(".enemies .concealed");
  await expect(hidden).toHaveCount(4);
  await tap(app, "Done, and reveal 3 figures");
  await expect(hidden).toHaveCount(1);
  await tap(app, "End turn 1", "Done, and reveal Guard");
  await expect(hidden).toHaveCount(0);
});

test("each kind of edit is one step to undo and to redo", async ({ app }) => {
  await copyGothic(app);
  await box(app, "Title").waitFor();
  const edits = [
    () => box(app, "Title").pressSequentially("New "),
    () => tap(app, "Before motor vehicles"),
    () => tap(app, "Characters", "Raise Strength"),
    () => retype(box(app, "Hits"), "12\n"),
    () => tap(app, "Drop Spade"),
    () => pick(app, "Add equipment", "Rifle"),
    () => tap(app, "Duplicate"),
    () => tap(app, "Later"),
    () => tap(app, /^Remove Anton/),
    () => pick(app, "Borrow one", `${shipped("second-world-war").title}: Cpl Dunnage`),
    async () => {
      await tap(app, "From a spreadsheet");
      await box(app, /^Paste the rows/).fill(readFileSync(ROSTER, "utf8"));
      await tap(app, "Add 3 characters");
    },
    () => tap(app, "Equipment").then(() => box(app, "Name").fill("Hurricane lamp")),
    () => tap(app, "Events", /^Reveals Resi/),
    () => tap(app, "Counters", "Add a counter"),
    () => tap(app, "Deeds").then(() => pick(app, "Tested on", "Education")),
    () => tap(app, "Map", "Wall"),
    () => token(app, "Move the shape").press("ArrowLeft"),
    () => tap(app, "Remove the map"),
  ];
  const states = [await stored(app)];
  for (const edit of edits) {
    await edit();
    await expectStored(app).not.toEqual(states.at(-1));
    states.push(await stored(app));
  }
  for (const state of states.toReversed().slice(1)) {
    await tap(app, "Undo");
    await expectStored(app).toEqual(state);
  }
  await expect(control(app, "Undo")).toBeDisabled();
  await expect(box(app, "Title")).toHaveValue(states[0].title);
  for (const state of states.slice(1)) {
    await app.keyboard.press("Control+Shift+z");
    await expectStored(app).toEqual(state);
  }
});

for (const [device, width, height] of [
  ["tablet", 1024, 768],
  ["phone", 360, 640],
]) {
  test(`on a ${device}, a problem is in view, marks its tab, is named, and leads to its field`, async ({ app }) => {
    await app.setViewportSize({ width, height });
    await copyGothic(app);
    await tap(app, "Equipment", "Sabre", "Remove Sabre", "Events", "Add an event", "Story");
    const problems = app.locator(".problem");
    await expect(problems).toContainText([/Baron Egloff.*Sabre/, /The event in turn 10.*blank/]);
    await expect(problems.first()).toBeInViewport();
    await expect(app.locator(".tabs button:has(.badge)")).toHaveText(["Characters1", "Events1"]);
    await problems.last().click();
    const blankEvent = box(app, "What happens").last();
    await expect(blankEvent).toBeFocused();
    await expect(blankEvent).toBeInViewport();
    await app.keyboard.type("Dawn.");
    await expect(problems).toHaveCount(1);
    await problems.click();
    await expect(box(app, "Name")).toHaveValue("Baron Egloff");
    await expect(app.locator(".at-kit :focus")).toBeInViewport();
    await tap(app, "Drop Sabre");
    await expect(app.locator(".problem, .tabs .badge")).toHaveCount(0);
  });
}

test("a skill of your own is offered for a gun", async ({ app }) => {
  await blank(app);
  await tap(app, "Characters", "Leader");
  await box(app, "Or one of your own").fill("Harpooning");
  await app.keyboard.press("Enter");
  await tap(app, "Equipment", "Gun");
  await pick(app, "Fired with", "Harpooning");
  await expectStored(app, (it) => it.equipment).toMatchObject([{ kind: "gun", skill: "Harpooning" }]);
});

test("long notes are shown whole, and single line breaks keep them apart in play", async ({ app }) => {
  const subjects = ["The tide", "The bell", "The keeper"];
  await blank(app);
  const notes = box(app, /^Umpire's notes/);
  await notes.fill(subjects.map((subject) => `${subject}: ${"It turns at midnight. ".repeat(20).trim()}`).join("\n"));
  await expect.poll(() => notes.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThanOrEqual(1);
  await tap(app, "Characters", "Leader");
  await play(app, "On to the briefing");
  await tap(app, "Notes");
  await expect(app.locator(".fold summary")).toHaveText(subjects);
});

test("on a phone, the box for a spreadsheet's rows has the whole width", async ({ app }) => {
  await app.setViewportSize({ width: 390, height: 844 });
  await blank(app);
  await tap(app, "Characters", "From a spreadsheet");
  const width = async (selector) => (await app.locator(selector).boundingBox()).width;
  expect(await width(".pasted")).toBe(await width(".listed:has(.pasted)"));
});
