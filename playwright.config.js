import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 240_000,
  reporter: "list",
  forbidOnly: true,
  use: {
    launchOptions,
    viewport: { width: 1024, height: 768 },
    actionTimeout: 10_000,
    serviceWorkers: "block",
    reducedMotion: "reduce",
  },
});
