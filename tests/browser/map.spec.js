// Fingers, the mouse and the keyboard on the map.

import {
  card,
  carry,
  drag,
  expectAt,
  HALE,
  near,
  placeAt,
  placeOf,
  planOf,
  plus,
  select,
  spotOf,
  startYard,
  tapGround,
  YARD,
} from "./support/map.js";
import { control, expectSameAfterReload, savedGames, settled, tap } from "./support/page.js";
import { centreOf, ON_SCREEN, shipped, tapToken, token } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

const [WALK, RUN] = [4, 8];
const hale = (page) => token(page, "Hale");
const outlook = (page) => page.locator(".outlook");
const ghost = (page) => page.locator(".ghost");
const undo = (page) => control(page, /^Undo/);

test("a drag is a walk or a run by its length, stops at a run, and is one step to undo", async ({ app }) => {
  await startYard(app);
  const before = await undo(app).textContent();
  for (const [inches, goes, words, deed] of [
    [WALK - 1, WALK - 1, /^Walk 3 in · In the open$/, "Hale walks"],
    [WALK + 1, WALK + 1, /^Run 5 in · /, "Hale runs"],
    [RUN + 3, RUN, /^Run 8 in · /, "Hale runs"],
  ]) {
    await carry(hale(app), [0, inches]);
    await expect(outlook(app)).toHaveText(words);
    await expectAt(ghost(app), plus(HALE, [0, goes]));
    await app.mouse.up();
    await expectAt(hale(app), plus(HALE, [0, goes]));
    await tap(app, `Undo: ${deed}`);
    await expectAt(hale(app), HALE);
    await expect(undo(app)).toHaveText(before);
    await select(app, "Hale");
  }
});

test("a second run asks for Fitness, and a failure goes only a walk", async ({ app }) => {
  await startYard(app);
  await drag(hale(app), [9, 0]);
  await tap(app, "Menu", "I rolled it myself", /^End turn 1/);
  const from = plus(HALE, [RUN, 0]);
  for (const [pair, outcome, goes] of [
    ["5 and 6", "walks, and is tired", WALK],
    ["1 and 2", "keeps running", RUN],
  ]) {
    await drag(hale(app), [-9, 0], /^Run 8 in again, on a Fitness roll/);
    await expect(card(app)).toContainText("Fitness");
    await expectAt(hale(app), from);
    await tap(app, pair);
    await expect(app.locator(".report")).toContainText(`Hale ${outcome}`);
    await expectAt(hale(app), plus(from, [-goes, 0]));
    await tap(app, /^Undo/);
  }
});

test("Just place puts a token anywhere at no cost, and the next drag is a move again", async ({ app }) => {
  await startYard(app);
  await tap(app, "More", "Just place");
  await drag(hale(app), [-6, 10], /^Place, [\d.]+ in away$/);
  await expect(undo(app)).toHaveText("Undo: Placing Hale");
  await expectSameAfterReload(app);
  await expectAt(hale(app), plus(HALE, [-6, 10]));
  await drag(hale(app), [-2, 0], /^Walk 2 in/);
  await expect(undo(app)).toHaveText("Undo: Hale walks");
});

test("a tap on the ground shows the way and spends nothing, and Go or a second tap makes the move", async ({ app }) => {
  await startYard(app);
  const [before, to] = [await savedGames(app), [14, 16]];
  await tapGround(app, plus(await placeOf(token(app, "Sentry 1")), [2, 0]));
  await expect(card(app).getByRole("heading")).toHaveText(/^(Run|Walk) /);
  expect(await savedGames(app)).toEqual(before);
  for (const go of [() => tap(app, "Go"), () => tapGround(app, to)]) {
    await tapGround(app, to);
    await expectAt(ghost(app), to);
    await expectAt(hale(app), HALE);
    await go();
    await expectAt(hale(app), to);
    await tap(app, "Undo: Hale runs");
    await select(app, "Hale");
  }
});

test("two tokens close together, and one on a body, can each be tapped", async ({ app }) => {
  await startYard(app);
  await select(app, "Sentry 2");
  await tap(app, "More", "Adjust", "Dead", "Cancel", "More", "Just place");
  await tapGround(app, HALE);
  await select(app, "Sentry 1");
  await tap(app, "More", "Just place");
  await tapGround(app, plus(HALE, [1.1, 0]));
  for (const name of ["Hale", "Sentry 2", "Sentry 1"]) {
    await tapToken(app, token(app, name));
    await expect(token(app, name)).toHaveAttribute("aria-pressed", "true");
  }
});

for (const [shape, viewport, way] of [
  ["wide", { width: 1024, height: 768 }, [1, 2]],
  ["tall", { width: 768, height: 1024 }, [-2, 1]],
]) {
  test(`on a ${shape} screen the arrows carry a token, Escape puts it back and Enter puts it down`, async ({ app }) => {
    await app.setViewportSize(viewport);
    await startYard(app);
    const before = await savedGames(app);
    const press = async (...keys) => {
      for (const key of keys) await app.keyboard.press(key);
    };
    await hale(app).focus();
    await press("ArrowDown", "ArrowDown");
    await expect(outlook(app)).toHaveText(/^Walk 2 in/);
    await press("Escape");
    await expect(ghost(app)).toBeHidden();
    expect(await savedGames(app)).toEqual(before);

    await press("ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp", "ArrowRight", "Enter");
    await expect(undo(app)).toHaveText("Undo: Hale walks");
    await expectAt(hale(app), plus(HALE, way));
  });
}

test("the buttons zoom, the ground scrolls, a drag measures true, and Show table keeps the zoom", async ({ app }) => {
  await startYard(app);
  const whole = await planOf(app);
  const zoom = async () => (await planOf(app)).width / whole.width;
  await tap(app, "Menu");
  await expect(control(app, "Zoom out")).toBeDisabled();
  await tap(app, "Zoom in", "Zoom in", "Menu");
  await expect.poll(zoom).toBeCloseTo(2.25, 1);

  const [{ x }, ground] = [await planOf(app), await spotOf(app, [24, 18])];
  await app.mouse.move(...ground);
  await app.mouse.down();
  await app.mouse.move(...plus(ground, [-60, 0]), { steps: 3 });
  await app.mouse.up();
  await expect.poll(async () => (await planOf(app)).x).toBeCloseTo(x - 60, -1);

  const close = await planOf(app);
  await tap(app, "Show table");
  await expect.poll(zoom).toBeCloseTo(2.25, 1);
  await tap(app, "Back to the umpire's view", "I am the umpire");
  await expect.poll(() => planOf(app)).toEqual(close);
  await drag(hale(app), [3, 0], /^Walk 3 in/);
  await expectAt(hale(app), plus(HALE, [3, 0]));
  await tap(app, "Menu", "Zoom out", "Zoom out");
  await expect.poll(() => planOf(app)).toEqual(whole);
});

test.describe("with fingers", () => {
  test.use({ hasTouch: true });

  /** Returns a function that sends a touch event, given where every finger that is down now is. */
  async function fingers(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...spots) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
  }

  test("a pinch keeps the point between two moving fingers still, and moves no figure", async ({ app }) => {
    await startYard(app);
    const [touch, whole, before] = [await fingers(app), await planOf(app), await savedGames(app)];
    const start = plus(await centreOf(hale(app)), [30, 0]);
    const [place, apart] = [await placeAt(app, start), (middle, far) => [-far, far].map((by) => plus(middle, [by, 0]))];
    await touch("touchStart", ...apart(start, 30));
    for (const [way, times] of [
      [[-150, 80], 3],
      [[120, -60], 1.5],
    ]) {
      await touch("touchMove", ...apart(plus(start, way), 30 * times));
      await expect.poll(async () => (await planOf(app)).width / whole.width).toBeCloseTo(times, 1);
      await expect.poll(() => placeAt(app, plus(start, way))).toEqual(near(place));
    }
    await touch("touchEnd");
    expect(await app.evaluate(() => visualViewport.scale)).toBe(1);
    expect(await savedGames(app)).toEqual(before);
  });

  for (const [interruption, interrupt] of Object.entries({
    "a cancelled touch": (touch) => touch("touchCancel"),
    "a second finger": async (touch, at) => {
      await touch("touchStart", at, plus(at, [150, 0]));
      await touch("touchEnd");
    },
    "turning the tablet": async (touch, at, page) => {
      await page.setViewportSize({ width: 768, height: 1024 });
      await expect(page.locator(".turned")).toBeAttached();
      await settled(page);
      await touch("touchMove", plus(at, [20, 0]));
      await touch("touchEnd");
    },
  })) {
    test(`${interruption} in mid-drag moves nothing, and leaves nothing stuck`, async ({ app }) => {
      await startYard(app);
      const [touch, before] = [await fingers(app), await savedGames(app)];
      const to = plus(HALE, [0, 6]);
      const lift = async () => {
        await touch("touchStart", await centreOf(hale(app)));
        await touch("touchMove", await spotOf(app, to));
        await expect(ghost(app)).toBeVisible();
      };
      await lift();
      await interrupt(touch, await spotOf(app, to), app);
      await expect(ghost(app)).toBeHidden();
      await expectAt(hale(app), HALE);
      expect(await savedGames(app)).toEqual(before);

      await lift();
      await touch("touchEnd");
      await expectAt(hale(app), to);
    });
  }
});

test("a lorry is dragged or tapped along with its rider, and a ferry goes only with its counter", async ({ app }) => {
  await startYard(app);
  const [lorry, seat] = [token(app, "Move Lorry"), [24.2, 24]];
  await tapGround(app, seat);
  await tap(app, "Just place");
  const tapAlong = async () => {
    await tapGround(app, [27, 24]);
    await card(app).getByRole("button", { name: "Move Lorry" }).click();
    await expect(card(app)).toHaveText("Tap where it goes.");
    await tapGround(app, [26, 19]);
  };
  for (const move of [() => drag(lorry, [0, -5]), tapAlong]) {
    await move();
    await expectAt(lorry, [26, 19]);
    await expectAt(hale(app), plus(seat, [0, -5]));
    await tap(app, "Undo: Moving Lorry");
    await expectAt(hale(app), seat);
    await select(app, "Hale");
  }
  await expect(token(app, "Move Ferry")).toHaveCount(0);
});

test("on a map that is only drawn, a move goes straight and the umpire says whom a grenade catches", async ({
  app,
}) => {
  const drawn = JSON.parse(YARD);
  drawn.map = {
    ...drawn.map,
    sight_limit: undefined,
    features: [{ kind: "building", x: 20, y: 10, width: 8, height: 6 }],
  };
  await startYard(app, JSON.stringify({ ...drawn, deeds: [] }));
  await drag(hale(app), [0, -7], "Run 7 in");
  await tap(app, /^Undo/);
  await select(app, "Hale");
  await tap(app, "More", "Throw a grenade");
  const aim = plus(HALE, [-6, 0]);
  await tapGround(app, aim);
  await tap(app, "Throw");
  const title = card(app).getByRole("heading");
  await expect(title).toContainText("It lands");
  const [, inches = 0, way] = (await title.textContent()).match(/([\d.]+) inch\w* (\w+)/) ?? [];
  await expectSameAfterReload(app);
  await expectAt(app.locator(".marks .aim"), aim);
  await expectAt(app.locator(".marks .landing"), plus(aim, [way === "long" ? -inches : +inches, 0]));
  await token(app, "Sentry 1").press("Enter");
  await tap(app, "Roll");
  await expect(app.locator(".report h2")).toHaveText("The grenade catches Sentry 1");
});

for (const [field, features] of [
  ["A blank field", []],
  ["Room for One More", shipped("second-world-war").map.features.filter(({ secret }) => !secret)],
]) {
  test(`a quick start is played on “${field}”, with every figure on it`, async ({ app }) => {
    await tap(app, /^Single Scenario/, "Modern", ON_SCREEN, "Points Failure", field, "Leader", "Add 4", "Start turn 1");
    await expect(app.locator(".board .piece:is(.friend, .foe)")).toHaveCount(5);
    await expect(app.locator(".board .feature")).toHaveCount(features.length);
    await expect(app.locator(".board .secret")).toHaveCount(0);
    await select(app, "Player 1");
    await drag(token(app, "Player 1"), [2, 0]);
    await expect(undo(app)).toHaveText("Undo: Player 1 walks");
  });
}
