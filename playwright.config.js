import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  // A test spends much of its time waiting for frames and for dice to land.
  workers: "200%",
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
