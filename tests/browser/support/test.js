import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.stop();
  },

  /** Console errors, uncaught exceptions and requests to other origins. Any left at the end fail the test. */
  faults: [
    async ({ context, site }, use) => {
      const faults = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(error.error().message));
      context.on("request", (request) => {
        const { origin, protocol } = new URL(request.url());
        if (protocol.startsWith("http") && origin !== new URL(site.url).origin) faults.push(request.url());
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  /** The home screen in a second, empty browser profile: another device. */
  other: async ({ browser, site }, use) => {
    const context = await browser.newContext();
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
