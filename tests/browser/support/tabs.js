import { settled } from "./page.js";

/** Another tab of the same browser, at this one's address unless given another. */
export async function newTab(page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  await settled(tab);
  return tab;
}

/** Closes a tab and opens a new one, which has only what the browser keeps over a restart. */
export async function restart(page, address = page.url()) {
  await page.close();
  return newTab(page, address);
}
