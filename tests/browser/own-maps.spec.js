// Maps that people bring, and quick battles.

import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { planOf } from "./support/map.js";
import { control, countInput, downloaded, expectSameAfterReload, openFile, tap } from "./support/page.js";
import { ON_SCREEN, centreOf } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

const ROOMS = readFileSync("tests/fixtures/maps/two-rooms.dd2vtt");
const PICTURE = Buffer.from(JSON.parse(ROOMS).image, "base64");

const picture = (page) => page.locator("img.picture").last();
const expectPicture = (page) => expect.poll(() => picture(page).evaluate((it) => it.naturalWidth)).toBeGreaterThan(0);

const kept = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("one-sitting"));
    return result(database.transaction("pictures").objectStore("pictures").count());
  });

async function bring(page, buffer, name) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap(page, "Your own map")]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
}

async function battleOnRooms(page, ...taps) {
  await openFile(page, ROOMS, "two-rooms.dd2vtt");
  await expectPicture(page);
  await tap(page, ...taps);
}

/** Through places given as shares of the map that is being traced. */
async function stroke(page, ...places) {
  const { x, y, width, height } = await page.locator(".tracing .plan").boundingBox();
  for (const [at, [across, down]] of places.entries()) {
    await page.mouse.move(x + across * width, y + down * height, { steps: 4 });
    if (!at) await page.mouse.down();
  }
  await page.mouse.up();
}

test("from a Universal VTT file to a first move is six taps at most, and nothing typed", async ({ app }) => {
  const counted = await countInput(app);
  await battleOnRooms(app, "Play", "Start turn 1");
  await control(app, "Pass").waitFor();
  await expect(app.locator(".terrain .door")).toHaveCount(2);
  const [[x, y], plan] = [await centreOf(app.locator(".piece.actor")), await planOf(app)];
  await app.mouse.move(x, y);
  await app.mouse.down();
  await app.mouse.move(x, y + (y < plan.y + plan.height / 2 ? 110 : -110), { steps: 4 });
  await app.mouse.up();
  await expect(control(app, /^Undo: .* (walks|runs)/)).toBeVisible();
  const { taps, typed } = await counted();
  expect([taps <= 6, typed]).toEqual([true, 0]);
});

test("a photograph is the right way up, is measured and traced, and a reload loses none of it", async ({ app }) => {
  const jpeg = await app.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 400 });
    return canvas.toDataURL("image/jpeg").split(",")[1];
  });
  const turnedRight = "ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000";
  await openFile(
    app,
    Buffer.concat([Buffer.from(turnedRight, "hex"), Buffer.from(jpeg, "base64").subarray(2)]),
    "a.jpg",
  );
  const map = app.locator(".tracing .terrain");
  await expect(map).toHaveAccessibleName(/36 inches by 27 inches/);
  await stroke(app, [0.25, 0.5], [0.75, 0.5]);
  await app.getByLabel("The line, in inches", { exact: true }).fill("12");
  await app.keyboard.press("Enter");
  await expect(map).toHaveAccessibleName(/2[34].* by 1[78]/);
  await tap(app, "Wall");
  await stroke(app, [0.2, 0.2], [0.6, 0.2], [0.6, 0.7], [0.2, 0.7], [0.2, 0.2]);
  await tap(app, "Door");
  await stroke(app, [0.35, 0.7]);
  await stroke(app, [0.45, 0.7]);
  await app.reload();
  await expect(map.locator(".wall, .door")).toHaveCount(2);
  await app.goBack();
  await expect(app.locator(".battle > .board").locator(".wall, .door")).toHaveCount(2);
});

test("a picture is kept once, comes through a backup, and is freed when its last user is erased", async ({
  app,
  other,
}) => {
  await battleOnRooms(app, "Keep, edit or print", "Play with no umpire", "Home");
  await battleOnRooms(app, "Keep, edit or print", "Delete", "Dismiss", "Home", "Files and backups");
  expect(await kept(app)).toBe(1);
  const backup = await downloaded(app, () => tap(app, "Save a backup of everything"));
  expect(backup.text.match(/picture-\w{16}:/g)).toHaveLength(1);
  await openFile(other, Buffer.from(backup.text));
  await tap(other, "Restore", /^Single Scenario/, /^Yours/);
  await expectPicture(other);

  await tap(other, "Delete", "Dismiss", "Home", /^Delete/, "Dismiss", "Files and backups", /^Erase/);
  await other.reload();
  expect(await kept(other)).toBe(1);
  await tap(other, /^Erase/);
  await expect.poll(() => kept(other)).toBe(0);
});

test("a link says that it has no picture, plays on its walls, and the file brings the picture", async ({
  app,
  other,
}) => {
  await battleOnRooms(app, "Keep, edit or print", "Share or save");
  await expect(app.locator("main")).toContainText("A link cannot carry the map's picture");
  const file = await downloaded(app, () => tap(app, "Save as a file"));
  await other.goto(await app.getByLabel("Link").inputValue());
  await tap(other, "Add it to this device", "Play with no umpire", "Start turn 1");
  await expect(other.locator(".no-picture")).toContainText("not on this device");
  await expect(other.locator(".terrain .door")).toHaveCount(2);
  await tap(other, "Home");
  await openFile(other, Buffer.from(file.text));
  await tap(other, "Open it");
  await expectPicture(other);
});

test("the picture is in print and on the second screen, under any veil", async ({ app }) => {
  await battleOnRooms(app, "Keep, edit or print");
  await app.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("one-sitting:scenario:"));
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), veiled: true });
  });
  await app.reload();
  const printed = app.evaluate(
    () => new Promise((done) => (window.print = () => done(document.images[0]?.naturalWidth))),
  );
  await tap(app, "Print the pack");
  expect(await printed).toBe(320);
  await tap(app, "Play with no umpire", "Start turn 1");
  await app.goto(`${app.url()}/screen`);
  await app.locator(".second-screen .veil").waitFor();
  await expectPicture(app);
  const shot = PNG.sync.read(await app.locator(".plan").screenshot());
  const colours = Array.from({ length: shot.width * shot.height }, (_, at) => shot.data.readUIntBE(4 * at, 3));
  expect(colours.filter((colour) => colour === 0x8d8b7c).length / colours.length).toBeGreaterThan(0.2);
});

test("a picture that there is no room for is said to be so, and is still played on and saved", async ({ app }) => {
  await app.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await tap(app, /^Single Scenario/, /Quick battle/);
  await bring(app, ROOMS, "rooms.uvtt");
  await expect(app.locator(".notice")).toContainText("no room to store the picture");
  await tap(app, "Keep, edit or print", "Share or save");
  expect((await downloaded(app, () => tap(app, "Save as a file"))).text).toMatch(/picture-\w{16}:/);
});

test("a file that cannot be a map is named, with its cause", async ({ app }) => {
  await tap(app, /^Single Scenario/, /Quick battle/);
  for (const [name, buffer, cause] of [
    ["cut.png", PICTURE.subarray(0, 150), "damaged"],
    ["plan.pdf", Buffer.from("%PDF-1.4"), "PDF"],
    ["cut.df2vtt", ROOMS.subarray(0, 500), "cut off"],
    ["notes.txt", Buffer.from("Bring dice."), "not a map"],
  ]) {
    await bring(app, buffer, name);
    await expect(app.locator(".notice")).toContainText(new RegExp(`${name}.*${cause}`));
  }
});

test("the editor and the quick start take a map too", async ({ app }) => {
  await tap(app, /^Single Scenario/, "Write a scenario", "Map");
  await bring(app, PICTURE, "map.png");
  await tap(app, "Raise Width, in inches", "Done");
  await expect(app.locator(".drawing > .board .terrain")).toHaveAccessibleName(/37 inches/);
  await tap(app, "Undo", "Redo");
  await expectPicture(app);
  await tap(app, "Done", "Scenarios", "Modern", ON_SCREEN);
  await bring(app, ROOMS, "rooms.dd2vtt");
  await expect(app.locator(".fields .terrain .door")).toHaveCount(2);
  await expectPicture(app);
});

test("a battle is dealt again, moved about, kept through a reload, and leads on to another", async ({ app }) => {
  await tap(app, /^Single Scenario/, /Quick battle/);
  await app.getByLabel("Players").selectOption("4");
  await expect(app.locator(".piece.friend")).toHaveCount(4);
  const ground = () => app.locator(".terrain").innerHTML();
  const first = await ground();
  await tap(app, "Another");
  await expect.poll(ground).not.toBe(first);
  const goal = app.locator(".knob").first();
  const [before] = await centreOf(goal);
  await goal.press("ArrowRight");
  await expect.poll(async () => (await centreOf(goal))[0]).toBeGreaterThan(before + 10);
  await expectSameAfterReload(app);

  await tap(app, "Play with an umpire", ON_SCREEN, "On to the briefing", "Start turn 1", "Menu", "End game");
  await tap(app, "Skip the rest", "Write the report", "On to another battle");
  await expect(app.locator(".dealt")).toContainText("Back again:");
  await expect(app.locator(".piece.friend")).toHaveCount(4);
});
