// The table on the screen. Places and ways are in inches, east and south.

import { expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { choose, openFile, settled, tap } from "./page.js";
import { centreOf, ON_SCREEN, token } from "./skirmish.js";

export const plus = ([x, y], [across, down]) => [x + across, y + down];
export const card = (page) => page.locator(".map-card");
export const planOf = (page) => page.locator(".plan").boundingBox();

/** Hale is 3 inches south of an office's door. One sentry is behind a low wall, and the other behind the office. */
export const YARD = readFileSync("tests/fixtures/version-3/scenario.json", "utf8");
export const HALE = [20, 16];

export async function startYard(page, text = YARD) {
  await openFile(page, Buffer.from(text));
  await tap(page, "Add it to this device", "Run this scenario", ON_SCREEN, "Start turn 1");
  await select(page, "Hale");
}

/** Has one figure act by itself, whoever was called. */
export async function select(page, name) {
  const figure = token(page, name);
  await figure.waitFor();
  const isAlone = async () =>
    (await page.locator(".piece.actor").count()) === 1 && (await figure.getAttribute("class")).includes("actor");
  for (let left = 3; left > 0 && !(await isAlone()); left--) {
    await figure.press("Enter");
    await settled(page);
  }
  await expect(figure).toHaveClass(/actor/);
}

/** Selects a player's figure, and sets up its attack on an enemy. */
export async function aimAt(page, firer, target) {
  await select(page, firer);
  await token(page, target).press("Enter");
}

export const openCounters = (page) => choose(page.locator(".counter-words"));

async function drawing(page) {
  const [box, { across, down, isTurned }] = await Promise.all([
    planOf(page),
    page.locator(".plan").evaluate((plan) => ({
      across: plan.style.getPropertyValue("--across") / 10,
      down: plan.style.getPropertyValue("--down") / 10,
      isTurned: Boolean(plan.closest(".turned")),
    })),
  ]);
  return { ...box, across, isTurned, scale: box.width / (isTurned ? down : across) };
}

/** The pixel that shows a place. */
export async function spotOf(page, [east, south]) {
  const { x, y, across, isTurned, scale } = await drawing(page);
  return plus(
    [x, y],
    (isTurned ? [south, across - east] : [east, south]).map((inches) => inches * scale),
  );
}

export async function placeAt(page, spot) {
  const { x, y, across, isTurned, scale } = await drawing(page);
  const [right, down] = plus(spot, [-x, -y]).map((pixels) => pixels / scale);
  return isTurned ? [across - down, right] : [right, down];
}

/** Where something is drawn, and not where the app says that it is. */
export const placeOf = async (locator) => placeAt(locator.page(), await centreOf(locator));

/** To within a quarter of an inch, since a finger lands on whole pixels. */
export const near = (place) => place.map((inches) => expect.closeTo(inches, 0.3));
export const expectAt = (locator, place) => expect.poll(() => placeOf(locator)).toEqual(near(place));
export const tapGround = async (page, place) => page.mouse.click(...(await spotOf(page, place)));

export async function carry(piece, way) {
  const page = piece.page();
  await page.mouse.move(...(await centreOf(piece)));
  await page.mouse.down();
  await page.mouse.move(...(await spotOf(page, plus(await placeOf(piece), way))), { steps: 3 });
}

export async function drag(piece, way, words) {
  await carry(piece, way);
  if (words) await expect(piece.page().locator(".outlook")).toHaveText(words);
  await piece.page().mouse.up();
}
