// The table on the screen: its room, its card, and how few taps a turn takes.

import { aimAt, card, drag, openCounters, placeOf, planOf, select, startYard, YARD } from "./support/map.js";
import { control, countInput, openFile, settled, tap } from "./support/page.js";
import { centreOf, ON_SCREEN, shipped, startScenario, token } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

const overlaps = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const pageScrolls = (page) =>
  page.evaluate(() =>
    [document.documentElement, document.querySelector("main")].some((it) => it.scrollHeight > it.clientHeight),
  );

for (const [width, height] of [
  [1024, 768],
  [768, 1024],
  [1180, 820],
  [820, 1180],
]) {
  test(`at ${width} by ${height} the map has 70% of the screen, for the players too, and nothing scrolls`, async ({
    app,
  }) => {
    await app.setViewportSize({ width, height });
    await startScenario(app, /Room for One More/, ON_SCREEN);
    for (const next of ["Show table", "Back to the umpire's view"]) {
      await settled(app);
      const plan = await planOf(app);
      expect((plan.width * plan.height) / (width * height)).toBeGreaterThanOrEqual(0.7);
      await expect(app.locator(".plan")).toBeInViewport({ ratio: 0.99 });
      expect(await pageScrolls(app)).toBe(false);
      await tap(app, next);
    }
  });
}

test.describe("with fingers", () => {
  test.use({ hasTouch: true });

  test("a called figure's shot takes two taps, on a card of four controls that covers neither figure", async ({
    app,
  }) => {
    await startScenario(app, /Points Failure/, ON_SCREEN);
    const target = app.locator(".piece:has(.chance:not(:empty))").first();
    while (!(await target.count())) await tap(app, "Next figure");
    const input = await countInput(app);
    await app.touchscreen.tap(...(await centreOf(target)));
    await expect(control(app, "Roll")).toBeVisible();
    expect(await card(app).getByRole("button").count()).toBeLessThanOrEqual(4);
    for (const figure of [".actor", ".target"])
      expect(
        overlaps(await card(app).boundingBox(), await app.locator(`.piece${figure} .side`).first().boundingBox()),
      ).toBe(false);
    await control(app, "Roll").tap();
    await expect(app.locator(".report h2")).toContainText(/ at /);
    expect(await input()).toEqual({ taps: 2, typed: 0 });
  });
});

test("a phone plays a whole turn with the called figure and its card in view", async ({ app }) => {
  await app.setViewportSize({ width: 390, height: 844 });
  await startScenario(app, /Points Failure/, ON_SCREEN);
  const [actor, target] = [".piece.actor .side", ".piece:has(.chance:not(:empty))"].map((it) =>
    app.locator(it).first(),
  );
  let calls = 0;
  for (; await actor.count(); calls++) {
    if (await target.count()) await target.press("Enter");
    else await tap(app, "More");
    await settled(app);
    for (const part of [actor, card(app)]) await expect(part).toBeInViewport({ ratio: 1 });
    expect([overlaps(await card(app).boundingBox(), await actor.boundingBox()), await pageScrolls(app)]).toEqual([
      false,
      false,
    ]);
    await tap(app, /^(Roll$|Fall prone|Recover)/);
    await settled(app);
  }
  expect(calls).toBeGreaterThanOrEqual(6);
  await tap(app, /^End turn 1/);
  await expect(app.getByRole("heading", { name: "Turn 2" })).toBeVisible();
});

test("a called batch moves in one drag, and is one step to undo", async ({ app }) => {
  await startYard(app, YARD.replace("[[10, 19], [20, 3]]", "[[4, 14], [4, 16]]"));
  await tap(app, "Menu", /^End turn 1/);
  await expect(app.getByRole("heading", { name: "Turn 2" })).toBeVisible();
  if ((await app.locator(".piece.actor").count()) === 1) await tap(app, "Next figure");
  await expect(app.locator(".piece.actor")).toHaveCount(2);
  const places = () =>
    Promise.all([1, 2].map(async (at) => Math.round((await placeOf(token(app, `Sentry ${at}`)))[0])));
  await drag(token(app, "Sentry 1"), [6, 0]);
  await expect.poll(places).toEqual([10, 10]);
  await tap(app, /^Undo/);
  await expect.poll(places).toEqual([4, 4]);
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a move glides by its way, and a hit draws its line and shows on the token", async ({ app }) => {
    await startYard(app);
    await app.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (steps, timing) {
        window.glided = { name: this.ariaLabel, steps: steps.length, ...timing };
        return animate.call(this, steps, timing);
      };
    });
    await drag(token(app, "Hale"), [-5, -5]);
    await expect
      .poll(() => app.evaluate(() => window.glided))
      .toMatchObject({ name: /^Hale/, steps: 3, duration: 350 });
    await tap(app, /^Undo/, "Menu", "I rolled it myself", "Menu");
    await aimAt(app, "Hale", "Sentry 1");
    await tap(app, "Adjust", /^Close/, "1 and 2", "Let the app roll");
    await expect(app.locator(".shot.hit")).toHaveCount(1);
    await expect(app.locator(".wound")).toHaveText(/^−\d$/);
    await settled(app);
    await expect(app.locator(".passing").first()).toHaveCSS("opacity", "0");
  });
});

test("counters are words along the top, and a tap on them changes one", async ({ app }) => {
  await startScenario(app, /Points Failure/, ON_SCREEN);
  await expect(app.locator(".counter-words")).toContainText("turn 7 ends · Turns left: 7/7 · Points: locked");
  await openCounters(app);
  await tap(app, "Raise Points", "Close");
  await expect(app.locator(".counter-words")).toContainText("Turns left: 7/7 · Points: unlocked");
});

test("centimetres hold for the map, a lesson, the notes and the rules, and can be switched back", async ({ app }) => {
  const triggers = [{ effects: [{ do: "teach", text: "A walk is 4 inches." }] }];
  await openFile(app, Buffer.from(JSON.stringify({ ...shipped("teaching"), triggers })));
  await tap(
    app,
    "Add it to this device",
    "Run this scenario",
    ON_SCREEN,
    "Centimetres",
    "On to the briefing",
    "Start turn 1",
  );
  await app.reload();
  await expect(app.locator(".scale")).toHaveText("20 cm");
  await expect(card(app)).toContainText("10 cm");
  for (const page of ["Notes", "Rules"]) {
    await tap(app, ...(page === "Notes" ? ["Menu", page] : [page]));
    expect(await app.locator("body").textContent()).not.toMatch(/\binch/);
    await tap(app, "Close");
  }
  await tap(app, "Tables", "Centimetres", "Close", "Menu");
  await expect(card(app)).toContainText("4 inches");
  await expect(app.locator(".scale")).toHaveText("8 in");
});

test("Show table has the map with no secret terrain, hidden figure, tint or private counter", async ({ app }) => {
  const { map, enemies, counters } = shipped("second-world-war");
  await startScenario(app, /Room for One More/, ON_SCREEN);
  const shapes = app.locator(".terrain .feature");
  const secret = map.features.filter(({ secret }) => secret);
  const hidden = enemies.filter(({ hidden }) => hidden).map(({ sheet }) => sheet.name);
  const privately = counters.filter((counter) => !counter.public).map(({ name }) => name);
  const leaks = async () => {
    const page = await app.locator("body").innerHTML();
    return [...hidden, ...privately].filter((name) => page.includes(name));
  };
  expect(Math.min(secret.length, hidden.length, privately.length)).toBeGreaterThan(0);
  await expect(shapes).toHaveCount(map.features.length);
  expect(await leaks()).toEqual([...hidden, ...privately]);
  await select(app, "Hemi");
  await tap(app, "Show table");

  await expect(app.locator(".public-counters")).toHaveText(
    /^Ferry two loads [^·]*· Ferry: north ramp.*Winch: by hand.*Truce: 0\/3$/,
  );
  await expect(shapes).toHaveCount(map.features.length - secret.length);
  await expect(app.locator(".plan :is(.secret, .unseen-by-players, .walk, .run, .chance, .deed)")).toHaveCount(0);
  await expect(app.locator(".plan .piece")).toHaveCount(6 + 3);
  expect(await leaks()).toEqual([]);
});
