import { test as base, expect } from "@playwright/test";
import { hideShield, hurryDice, seedDice } from "./page.js";
import { serve } from "./server.js";

export { expect };

async function prepare(context, seed, { site, faults, shield }) {
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    const { origin, protocol } = new URL(request.url());
    if (protocol.startsWith("http") && origin !== new URL(site.url).origin) faults.push(request.url());
  });
  await seedDice(context, seed);
  if (!shield) await Promise.all([hideShield(context), hurryDice(context)]);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  /** Whether the shield against double taps is left in place, and the dice take their time. */
  shield: [false, { option: true }],

  /** Console errors, uncaught exceptions and requests to other origins. Any left at the end fail the test. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  faults: async ({}, use) => {
    const faults = [];
    await use(faults);
    expect(faults).toEqual([]);
  },

  context: async ({ context, site, faults, shield }, use) => {
    await prepare(context, 1, { site, faults, shield });
    await use(context);
  },

  /** The home screen in a second, empty browser profile: another device. */
  other: async ({ browser, site, faults, shield }, use) => {
    const context = await browser.newContext();
    await prepare(context, 1_000_000, { site, faults, shield });
    const page = await context.newPage();
    await page.goto(site.url);
    await use(page);
    await context.close();
  },

  /** The home screen, in an empty browser. */
  app: async ({ page, site }, use) => {
    await page.goto(site.url);
    await use(page);
  },
});
