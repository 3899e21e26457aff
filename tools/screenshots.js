import { chromium } from "@playwright/test";
import { rmSync } from "node:fs";
import { launchOptions } from "../tests/browser/support/chromium.js";
import { hideShield, seedDice } from "../tests/browser/support/page.js";
import { serve } from "../tests/browser/support/server.js";
import { LEGS, tour } from "../tests/browser/support/tour.js";

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
rmSync("target/screens", { recursive: true, force: true });

async function photograph([width, height]) {
  let count = 0;
  for (const leg of Object.keys(LEGS)) {
    const page = await browser.newPage({ viewport: { width, height }, reducedMotion: "reduce" });
    await seedDice(page.context());
    await hideShield(page.context());
    await page.goto(site.url);
    await tour(leg, page, (name) =>
      page.screenshot({ path: `target/screens/${width}x${height}/${String(++count).padStart(2, "0")}-${name}.png` }),
    );
  }
}

await Promise.all(
  [
    [1024, 768],
    [768, 1024],
    [390, 844],
    [1920, 1080],
  ].map(photograph),
);
await browser.close();
site.stop();
