import { extractText } from "unpdf";
import { layoutFaults } from "./support/layout.js";
import { control, openFile, savedGames, settled, tap } from "./support/page.js";
import { scan } from "./support/qr.js";
import { ON_SCREEN, runScenario, SCENARIOS, shipped, startScenario, tapToken, token } from "./support/skirmish.js";
import { restart } from "./support/tabs.js";
import { aimAt, openCounters } from "./support/map.js";
import { expect, test } from "./support/test.js";

test("a phone keeps its sheet and its ticks, with the secret behind a tap", async ({ app, other, site }) => {
  const [{ name, secret }] = shipped("second-world-war").characters;
  const PHONE = { width: 360, height: 740 };
  await runScenario(app);
  await tap(app, "On to the briefing", "Pass the briefings round", "Show my briefing");
  await app.locator(".qr").waitFor();
  await other.setViewportSize(PHONE);
  await other.goto(await scan(app));
  await expect(other.locator(".character-sheet h2")).toHaveText(name);
  await expect(other.locator(".carried")).toContainText(/Pistol.*8 in/);
  await expect(other.getByText(secret)).toBeHidden();
  await other.getByText("Secret", { exact: true }).click();
  await expect(other.getByText(secret)).toBeVisible();
  expect(await other.evaluate(layoutFaults)).toEqual([]);

  const tallies = (page) => page.locator(".tallies .label");
  await expect(tallies(other)).toHaveText([/^Hits: (\d+) of \1$/, "Spare magazines: 1 of 1"]);
  const hits = await other.getByRole("button", { name: /^Hits: cross off/ }).count();
  await tap(other, "Hits: cross off 3", "Hits: cross off 3", "Spare magazines: cross off 1");
  const expectKept = async (page) => {
    await expect(tallies(page)).toHaveText([`Hits: ${hits - 2} of ${hits}`, "Spare magazines: 0 of 1"]);
    await expect(page.locator(".box[aria-pressed=true]")).toHaveCount(3);
    await expect(page.getByText(secret)).toBeHidden();
  };
  await other.reload();
  await expectKept(other);

  const reopened = await restart(other, site.url);
  await tap(reopened, new RegExp(`^Your sheet: ${name}`));
  await expectKept(reopened);
});

for (const file of SCENARIOS) {
  test(`the pack of ${file} has all its parts, and no page but the umpire's has another's secret`, async ({ app }) => {
    const { title, read_aloud, characters, enemies, events = [], notes, map, run_inches = 8 } = shipped(file);
    await tap(app, /^Single Scenario/, new RegExp(title));
    await app.evaluate(() => {
      window.print = () => (window.printed = document.querySelectorAll(".pack").length);
    });
    await tap(app, "Print the pack");
    await expect.poll(() => app.evaluate(() => window.printed)).toBe(1);
    await expect(app.locator(".pack")).toBeHidden();
    await app.emulateMedia({ media: "print" });

    const pages = app.locator(".pack > *");
    await expect(pages).toHaveCount(characters.length + 4);
    const [front, cards, cutOuts, umpires] = [0, -3, -2, -1].map((at) => pages.nth(at && characters.length + 4 + at));
    const breaks = await pages.evaluateAll((pages) => pages.map((page) => getComputedStyle(page).breakBefore));
    expect(new Set(breaks.slice(1))).toEqual(new Set(["page"]));
    expect(await app.locator("main").innerText()).toBe(await app.locator(".pack").innerText());

    await expect(front).toContainText(read_aloud.split("\n\n")[0]);
    for (const page of [front, umpires]) await expect(page).toContainText(shipped(file).objective);
    await expect(front.locator(".plan")).toBeVisible();
    await expect(front.locator(".secret, .piece")).toHaveCount(0);
    await expect(cards.locator(".card")).toHaveCount(characters.flatMap(({ kit }) => kit).length);
    await expect(cutOuts.locator(".chit.foe")).toHaveCount(enemies.reduce((sum, { count }) => sum + count, 0));
    for (const { name } of characters) await expect(cutOuts.getByText(name, { exact: true })).toBeVisible();
    const inches = await cutOuts.locator(".ruler li").evaluateAll((marks) => marks.map((mark) => mark.offsetHeight));
    expect(inches).toEqual(Array(run_inches).fill(96));
    await expect(umpires.locator(".terrain .secret")).toHaveCount(map.features.filter(({ secret }) => secret).length);

    const own = characters.map(({ secret }) => secret);
    const passages = [notes, ...events.map(({ text }) => text), ...enemies.map(({ sheet }) => sheet.secret)];
    const secrets = [...own, ...passages.filter(Boolean).flatMap((passage) => passage.split("\n\n"))];
    const texts = await pages.allTextContents();
    expect(texts.map((text) => secrets.filter((secret) => text.includes(secret)))).toEqual([
      [],
      ...own.map((secret) => [secret]),
      [],
      [],
      secrets,
    ]);
    for (const [at, { name, secret }] of characters.entries()) {
      await expect(pages.nth(at + 1).getByRole("heading", { name })).toBeVisible();
      await expect(pages.nth(at + 1).locator(".folded")).toContainText(secret);
    }
    for (const { sheet } of enemies) expect(texts.at(-1)).toContain(sheet.name);
  });
}

async function printPack(page, title) {
  await tap(page, /^Single Scenario/, title);
  await page.evaluate(() => void (window.print = () => {}));
  await tap(page, "Print the pack");
  await page.locator(".pack").waitFor({ state: "attached" });
}

for (const format of ["A4", "Letter"]) {
  test(`on ${format}, each of the umpire's printed pages is marked`, async ({ app }) => {
    await printPack(app, /Ahead of the Dawn/);
    const { text } = await extractText(new Uint8Array(await app.pdf({ format })));
    const marks = text.map((page) => /For the umpire only/i.test(page));
    const own = marks.slice(marks.indexOf(true));
    expect(own.length).toBeGreaterThan(2);
    expect(own).not.toContain(false);
  });
}

test("a pack has each step of a long track, and no page break cuts a counter", async ({ app }) => {
  const dawn = shipped("science-fiction");
  dawn.counters.push({ name: "Inches", most: 44, tick: 4, public: true });
  await openFile(app, Buffer.from(JSON.stringify(dawn)));
  await tap(app, "Add it to this device");
  await app.evaluate(() => (window.print = () => {}));
  await tap(app, "Print the pack");
  await app.emulateMedia({ media: "print" });
  await expect(app.locator(".chit").getByText("44/44", { exact: true })).toBeVisible();
  // Columns break where pages do, and can be measured.
  const cut = await app.locator(".own-page:has(.chit)").evaluate((page) =>
    [900, 920, 940, 960].flatMap((height) => {
      Object.assign(page.style, { display: "block", columns: "7in", columnFill: "auto", height: `${height}px` });
      Object.assign(page.style, { width: "7in" });
      return [...page.querySelectorAll(".chit")].filter((chit) => chit.getClientRects().length > 1);
    }),
  );
  expect(cut).toEqual([]);
});

test("a second screen follows the game, shows no secret, and changes nothing", async ({ app, context }) => {
  const { characters, enemies } = shipped("second-world-war");
  await startScenario(app, /Room for One More/, ON_SCREEN);
  await tap(app, "Show table");
  const [screen] = await Promise.all([context.waitForEvent("page"), tap(app, "Open on a second screen")]);
  await screen.setViewportSize({ width: 1920, height: 1080 });
  await expect(screen.locator("main")).toHaveAttribute("data-screen", "second-screen");
  await tap(app, "Back to the umpire's view", "I am the umpire");
  await openCounters(app);
  await tap(app, "Raise Ferry", "Raise Charge", "Close");
  await expect(screen.locator(".public-counters")).toContainText("Ferry: 1st loaded");

  const seen = screen.locator(".plan").getByRole("img", { name: /^Cpl Dunnage/ });
  const { y } = await seen.boundingBox();
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await token(app, "Cpl Dunnage").press(key);
  await expect.poll(async () => (await seen.boundingBox()).y).toBeLessThan(y);
  await aimAt(app, "Pte Rewiti", "Scout 1");
  await tap(app, "Adjust");
  if (await control(app, "Anyway").count()) await tap(app, "Anyway");
  await tap(app, "I rolled it myself", "5 and 6");
  await expect(screen.locator(".log li").first()).toContainText("Pte Rewiti shoots at Scout 1");
  await expect(screen.locator(".last-told")).toContainText("Scout 1 is missed");
  await tap(app, /^Undo/);
  await expect(screen.locator("main")).not.toContainText("shoots at");
  await tap(app, "Menu", "End turn 1");
  await expect(screen.getByRole("heading", { level: 1 })).toHaveText("Turn 2");
  const called = (await app.locator(".prompt b").textContent()).split(" ")[0];
  await expect(screen.locator(".called-now")).toContainText(`Your move: ${called}`);

  const before = await savedGames(app);
  await screen.reload();
  await settled(screen);
  await expect(screen.locator(".plan")).toBeInViewport({ ratio: 1 });
  await expect(screen.locator(":is(a, button, input, select, textarea):visible")).toHaveCount(0);
  await tapToken(screen, seen);
  await screen.mouse.down();
  await screen.mouse.move(400, 200, { steps: 3 });
  await screen.mouse.up();
  for (const key of ["Tab", "ArrowUp", "Enter", "Control+z"]) await screen.keyboard.press(key);
  const page = await screen.locator("body").innerHTML();
  const hidden = enemies.filter(({ hidden }) => hidden).map(({ sheet }) => sheet.name);
  const secrets = [...characters.map(({ secret }) => secret), ...hidden, "Charge"];
  expect(secrets.filter((secret) => page.includes(secret))).toEqual([]);
  await screen.close();
  expect(await savedGames(app)).toEqual(before);
  await app.reload();
  await expect(app.getByRole("heading", { name: "Turn 2" })).toBeVisible();
});
