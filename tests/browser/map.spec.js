import { control, countInput, expectSameAfterReload, savedGames, settled, tap } from "./support/page.js";
import { centreOf, named, ON_SCREEN, shipped, startScenario, tapToken, token } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

const { map, enemies, counters } = shipped("second-world-war");
/** In inches, as are all places and ways here. */
const [WALK, RUN] = [4, 8];
const DUNNAGE = map.starts.find(({ who }) => who === "Cpl Dunnage").at[0];

const start = (page, ...choices) => startScenario(page, /Room for One More/, ON_SCREEN, ...choices);
const dunnage = (page) => token(page, "Cpl Dunnage");
const advice = (page) => page.locator(".map-tools .hint");
const headline = (page) => page.locator(".report h2");
const planOf = (page) => page.locator(".plan").boundingBox();
const plus = ([x, y], [across, down]) => [x + across, y + down];

/** The pixel that shows a place on the map. */
async function spotOf(page, [across, down]) {
  const { x, y, width } = await planOf(page);
  return [x + (across * width) / map.width, y + (down * width) / map.width];
}

/** Where something is drawn, and not where the app says that it is. */
async function placeOf(locator) {
  const [{ x, y, width }, centre] = [await planOf(locator.page()), await centreOf(locator)];
  return plus(centre, [-x, -y]).map((pixels) => (pixels * map.width) / width);
}

/** To within a quarter of an inch, since a finger lands on whole pixels. */
const near = (place) => place.map((inches) => expect.closeTo(inches, 0.3));
const expectAt = (locator, place) => expect.poll(() => placeOf(locator)).toEqual(near(place));
const tapGround = async (page, place) => page.mouse.click(...(await spotOf(page, place)));

async function carry(piece, way) {
  const page = piece.page();
  await page.mouse.move(...(await centreOf(piece)));
  await page.mouse.down();
  await page.mouse.move(...(await spotOf(page, plus(await placeOf(piece), way))), { steps: 3 });
}

async function drag(piece, way, words) {
  await carry(piece, way);
  if (words) await expect(advice(piece.page())).toHaveText(words);
  await piece.page().mouse.up();
}

test("a drag is a walk or a run by its length, stops at a run, and is one step to undo", async ({ app }) => {
  await start(app);
  const undo = await control(app, /^Undo/).textContent();
  for (const [inches, goes, words, deed] of [
    [WALK - 1, WALK - 1, /^Walk [\d.]+ in$/, "Cpl Dunnage walks"],
    [WALK + 1, WALK + 1, /^Run [\d.]+ in$/, "Cpl Dunnage runs"],
    [RUN + 4, RUN, `Run ${RUN} in`, "Cpl Dunnage runs"],
  ]) {
    await carry(dunnage(app), [0, -inches]);
    await expect(advice(app)).toHaveText(words);
    await expectAt(app.locator(".ghost"), plus(DUNNAGE, [0, -goes]));
    await expect(app.locator(".marks .walk")).toHaveAttribute("r", `${WALK * 10}`);
    await expect(app.locator(".marks .run")).toHaveAttribute("r", `${RUN * 10}`);
    await app.mouse.up();
    await expect(headline(app)).toHaveText(deed);
    await expect(dunnage(app)).toHaveAccessibleName(/acted$/);
    await expectAt(dunnage(app), plus(DUNNAGE, [0, -goes]));
    await tap(app, `Undo: ${deed}`);
    await expectAt(dunnage(app), DUNNAGE);
    await expect(control(app, /^Undo/)).toHaveText(undo);
  }
});

test("a second run asks for Fitness, and a failure goes only a walk", async ({ app }) => {
  await start(app);
  await tapToken(app, dunnage(app));
  await tapToken(app, token(app, "Scout 1"));
  await tap(app, "I rolled it myself", "Cancel");
  await drag(dunnage(app), [0, -12]);
  await tap(app, "End turn 1");
  const from = plus(DUNNAGE, [0, -RUN]);
  for (const [pair, outcome, goes] of [
    ["5 and 6", "walks, and is tired", WALK],
    ["1 and 2", "keeps running", RUN],
  ]) {
    await drag(dunnage(app), [12, 0], `Run ${RUN} in again, on a Fitness roll`);
    await expect.soft(app.locator(".panel")).toContainText("Fitness");
    await expectAt(dunnage(app), from);
    await tap(app, pair);
    await expect(app.locator(".report")).toContainText(`Cpl Dunnage ${outcome}`);
    await expectAt(dunnage(app), plus(from, [goes, 0]));
    await tap(app, /^Undo/);
  }
});

test("Just place puts a token anywhere, and costs no move", async ({ app }) => {
  await start(app);
  await tap(app, "Just place");
  await drag(dunnage(app), [30, 15], /^Place, [\d.]+ in away$/);
  await expect(control(app, "Undo: Placing Cpl Dunnage")).toBeVisible();
  await expect(dunnage(app)).not.toHaveAccessibleName(/acted/);
  await expectSameAfterReload(app);
  await expectAt(dunnage(app), plus(DUNNAGE, [30, 15]));
});

test("a tap on a token or its tile, and a tap on the ground, is a move", async ({ app }) => {
  await start(app);
  await tapGround(app, [5, 10]);
  for (const choose of [() => tapToken(app, dunnage(app)), () => named(app, "Cpl Dunnage").click()]) {
    await expectAt(dunnage(app), DUNNAGE);
    await choose();
    await expect(dunnage(app)).toHaveAttribute("aria-pressed", "true");
    await tapGround(app, [5, 10]);
    await expectAt(dunnage(app), [5, 10]);
    await tap(app, "Undo: Cpl Dunnage runs");
  }
});

test("the arrows carry a token, Escape puts it back and Enter puts it down", async ({ app }) => {
  await start(app);
  const before = await savedGames(app);
  const press = async (...keys) => {
    for (const key of keys) await app.keyboard.press(key);
  };
  await dunnage(app).focus();
  await press("ArrowLeft", "ArrowLeft");
  await expect(advice(app)).toHaveText("Walk 2 in");
  await press("Escape");
  await expect(app.locator(".ghost")).toBeHidden();
  expect(await savedGames(app)).toEqual(before);

  await press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "ArrowRight", "Enter");
  await expect(headline(app)).toHaveText("Cpl Dunnage walks");
  await expectAt(dunnage(app), plus(DUNNAGE, [1, -2]));

  await token(app, "Pte Rewiti").press("Enter");
  await token(app, "Scout 1").press("Space");
  await expect(app.locator(".panel h1")).toHaveText("Pte Rewiti › Scout 1");
});

test("the buttons zoom, the ground then scrolls, and a drag still measures true", async ({ app }) => {
  await start(app);
  const whole = await planOf(app);
  const zoom = async () => (await planOf(app)).width / whole.width;
  await expect(control(app, "Zoom out")).toBeDisabled();
  await tap(app, "Zoom in", "Zoom in");
  await expect.poll(zoom).toBeCloseTo(2.25, 1);
  await settled(app);

  const [{ x }, ground] = [await planOf(app), await spotOf(app, [21, 12.5])];
  await app.mouse.move(...ground);
  await app.mouse.down();
  await app.mouse.move(...plus(ground, [-60, 0]), { steps: 3 });
  await app.mouse.up();
  expect((await planOf(app)).x).toBeCloseTo(x - 60, -1);

  const from = await placeOf(token(app, "Pte Rewiti"));
  await drag(token(app, "Pte Rewiti"), [3, 0], /^Walk/);
  await expectAt(token(app, "Pte Rewiti"), plus(from, [3, 0]));
  await tap(app, "Zoom out", "Zoom out");
  await expect.poll(zoom).toBeCloseTo(1, 1);
});

test.describe("with fingers", () => {
  test.use({ hasTouch: true });

  /** Returns a function that sends a touch event, given where every finger that is down now is. */
  async function fingers(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...spots) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: spots.map(([x, y], id) => ({ x, y, id })) });
  }

  test("a pinch zooms the map in and out, and moves nothing", async ({ app }) => {
    await start(app);
    const [touch, whole, before] = [await fingers(app), await planOf(app), await savedGames(app)];
    const on = await centreOf(token(app, "Pte Rewiti"));
    await touch("touchStart", on, plus(on, [60, 0]));
    for (const [apart, times] of [
      [120, 2],
      [90, 1.5],
    ]) {
      await touch("touchMove", on, plus(on, [apart, 0]));
      await expect.poll(async () => (await planOf(app)).width / whole.width).toBeCloseTo(times, 1);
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
      await settled(page);
      await touch("touchMove", plus(at, [20, 0]));
      await touch("touchEnd");
    },
  })) {
    test(`${interruption} in mid-drag moves nothing, and leaves nothing stuck`, async ({ app }) => {
      await start(app);
      const [touch, before] = [await fingers(app), await savedGames(app)];
      const to = plus(DUNNAGE, [0, -6]);
      const lift = async () => {
        await touch("touchStart", await centreOf(dunnage(app)));
        await touch("touchMove", await spotOf(app, to));
        await expect(app.locator(".ghost")).toBeVisible();
      };
      await lift();
      await interrupt(touch, await spotOf(app, to), app);
      await expect(app.locator(".ghost")).toBeHidden();
      await expectAt(dunnage(app), DUNNAGE);
      expect(await savedGames(app)).toEqual(before);

      await lift();
      await touch("touchEnd");
      await expectAt(dunnage(app), to);
    });
  }

  test("a shot on the map takes 3 taps", async ({ app }) => {
    await start(app);
    const input = await countInput(app);
    for (const name of ["Pte Rewiti", "Scout 2"]) await app.touchscreen.tap(...(await centreOf(token(app, name))));
    await control(app, "Roll").tap();
    await expect(headline(app)).toHaveText("Pte Rewiti shoots at Scout 2");
    expect(await input()).toEqual({ taps: 3, typed: 0 });
  });
});

test("the distance picks the range, and the umpire can change it", async ({ app }) => {
  await start(app);
  const scout = await placeOf(token(app, "Scout 1"));
  const range = app.getByRole("button", { name: /^(Close|Long)/, pressed: true });
  await tap(app, "Just place");
  for (const [inches, chosen] of [
    [RUN - 1, /^Close/],
    [RUN + 1, /^Long/],
  ]) {
    const from = await placeOf(token(app, "Lt Ashby"));
    await drag(token(app, "Lt Ashby"), [scout[0] - from[0], scout[1] + inches - from[1]]);
    await tapToken(app, token(app, "Lt Ashby"));
    await tapToken(app, token(app, "Scout 1"));
    await expect(app.locator(".panel")).toContainText(`Pistol: close is up to 1 run (${RUN} in).`);
    const [, shown] = (await app.locator(".panel").textContent()).match(/The target is ([\d.]+) in away/);
    expect([Number(shown)]).toEqual(near([inches]));
    await expect(range).toHaveText(chosen);
    await expect(app.locator(".marks .fire")).toHaveCount(1);
    if (inches < RUN) await tap(app, "Cancel");
  }
  const needs = async () => Number((await app.locator(".needs .number").textContent()).match(/\d+/)[0]);
  const atLong = await needs();
  await tap(app, /^Close/);
  await expect(range).toHaveText(/^Close/);
  await expect.poll(needs).toBe(atLong + 3);
});

test("a grenade's aim and scatter are drawn, and the umpire says who is caught", async ({ app }) => {
  await start(app);
  await tapToken(app, dunnage(app));
  await tap(app, "Throw a grenade");
  const aim = plus(DUNNAGE, [6, 0]);
  await tapGround(app, aim);
  const title = app.locator(".panel h1");
  await expect(title).toContainText(/It lands [\d.]+ inch(es)? (long|short)/);
  const [, inches, way] = (await title.textContent()).match(/([\d.]+) inch\w* (\w+)/);
  await expectSameAfterReload(app);
  await expectAt(app.locator(".marks .aim"), aim);
  await expectAt(app.locator(".marks .landing"), plus(aim, [way === "long" ? +inches : -inches, 0]));
  await expect(app.locator(".marks .scatter")).toHaveCount(1);
  await expectAt(dunnage(app), DUNNAGE);

  await tapToken(app, token(app, "Eleni Kallergi"));
  await tap(app, "Roll");
  await expect(headline(app)).toHaveText("The grenade catches Eleni Kallergi");
  await expect(app.locator(".marks .landing")).toHaveCount(0);
});

test("the ferry is dragged, or tapped across, with whoever stands on it", async ({ app }) => {
  await start(app);
  const [ferry, aboard] = [token(app, "Move Ferry"), token(app, "Stavros")];
  const ashore = token(app, "Lt Ashby");
  const from = [await placeOf(ferry), await placeOf(aboard), await placeOf(ashore)];
  const tapAcross = async () => {
    await tapToken(app, ferry);
    await expect(advice(app)).toHaveText("Tap where it goes.");
    await tapGround(app, plus(from[0], [0, 5]));
  };
  for (const move of [() => drag(ferry, [0, 5]), tapAcross]) {
    await move();
    await expectAt(ferry, plus(from[0], [0, 5]));
    await expectAt(aboard, plus(from[1], [0, 5]));
    await expectAt(ashore, from[2]);
    await tap(app, "Undo: Moving Ferry");
    await expectAt(aboard, from[1]);
  }
});

for (const [field, labels] of [
  ["A blank field", []],
  ["Room for One More", map.features.filter(({ label, secret }) => label && !secret).map(({ label }) => label)],
]) {
  test(`a quick start is played on “${field}”, with every figure on it`, async ({ app }) => {
    await tap(app, /^Single Scenario/, "Modern", ON_SCREEN, "Points Failure", field, "Leader", "Add 4", "Start turn 1");
    await expect(app.locator(".board .piece:is(.friend, .foe)")).toHaveCount(5);
    await expect(app.locator(".board .labels text")).toHaveText(labels);
    await expect(app.locator(".board .secret")).toHaveCount(0);
    for (const name of ["Player 1", "Enemy 1", "Enemy 2", "Enemy 3", "Enemy 4"]) {
      const from = await placeOf(token(app, name));
      const way = [0, from[1] < map.height / 2 ? 3 : -3];
      await drag(token(app, name), way);
      await expect(headline(app)).toHaveText(`${name} walks`);
      await expectAt(token(app, name), plus(from, way));
    }
  });
}

test("distances can be shown in centimetres, and switched back in play", async ({ app }) => {
  await start(app, "Centimetres");
  await app.reload();
  await expect(app.locator(".scale")).toHaveText("20 cm");
  await drag(dunnage(app), [0, -12], "Run 20 cm");
  await tapToken(app, token(app, "Lt Ashby"));
  await tapToken(app, token(app, "Scout 2"));
  await expect(app.locator(".panel")).toContainText("close is up to 1 run (20 cm). The target is 47 cm away.");
  await tap(app, "Tables", "Centimetres", "Close");
  await expect(app.locator(".panel")).toContainText("close is up to 1 run (8 in). The target is 18.5 in away.");
  await expect(app.locator(".scale")).toHaveText("8 in");
});

test("Show table has the map with no secret terrain, hidden figure or private counter", async ({ app }) => {
  await start(app);
  const shapes = app.locator(".terrain svg > [class]");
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
  await drag(dunnage(app), [0, -3]);
  await drag(token(app, "Hemi"), [3, 0]);
  await tap(app, "Raise Charge", "Show table");

  await expect(app.locator(".public-counters")).toHaveText(/^Ferry: north ramp.*Winch: by hand.*Truce: 0\/3$/);
  await expect(shapes).toHaveCount(map.features.length - secret.length);
  await expect(app.locator(".plan .secret")).toHaveCount(0);
  await expect(app.locator(".plan .piece")).toHaveCount(6 + 3);
  await expectAt(app.locator(".plan").getByRole("img", { name: /^Cpl Dunnage/ }), plus(DUNNAGE, [0, -3]));
  expect(await leaks()).toEqual([]);
});
