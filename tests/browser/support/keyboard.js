// Playing with no pointer.

import { expect } from "@playwright/test";

const MOST_TABS = 200;
const keyboardOnly = new WeakSet();

/** From now on, whatever would be tapped is reached by Tab and pressed with Enter. */
export const useKeyboardOnly = (page) => keyboardOnly.add(page);
export const hasKeyboardOnly = (page) => keyboardOnly.has(page);

/** Run in the page: the key that brings the focus nearer, if it is not there yet. */
function keyTowards(target) {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  return focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}

/** Run in the page. A token lets touches through to the map, so it cannot be found by its place. */
function isInSight(target) {
  const { x, y, width, height } = target.getBoundingClientRect();
  const isOnTop = (down) => target.contains(document.elementFromPoint(x + width / 2, y + height * down));
  return getComputedStyle(target).pointerEvents === "none" || [0.1, 0.5, 0.9].some(isOnTop);
}

/** The focus must show on the control, and must be somewhere once it has been pressed. */
export async function tabToAndPress(locator) {
  const page = locator.page();
  await expect(locator).toBeEnabled();
  const target = await locator.elementHandle();
  for (let tabs = 0, key; (key = await target.evaluate(keyTowards)); tabs++) {
    if (tabs === MOST_TABS) throw new Error(`The keyboard cannot reach ${locator}`);
    await page.keyboard.press(key);
  }
  await expect(locator).toHaveCSS("outline-style", "solid");
  expect(await target.evaluate(isInSight), `${locator} is in sight`).toBe(true);
  await page.keyboard.press("Enter");
  await expect(page.locator(":focus"), `the focus, after ${locator}`).toHaveCount(1);
}
