import { readFileSync } from "node:fs";
import { shownTexts, speakPadded, strayFinder, translator } from "./support/languages.js";
import { layoutFaults } from "./support/layout.js";
import { playUntil, screenOf, seat, THREE } from "./support/one-by-one.js";
import { control, resume, settled, speak, tap } from "./support/page.js";
import { SITE } from "./support/server.js";
import { enemy, player } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";
import { LEGS, tour } from "./support/tour.js";

const read = (file) => readFileSync(file, "utf8");
const expectLanguage = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", code);
const ownTitle = (code) => read(`${SITE}/languages/${code}/any-dark-place.md`).match(/^# (.*)/)[1];

const TYPED = ["Ana Ben Chidi Dorothy", "{leed}", "Burn the letters, and reach the coast road by dawn."];
const FIXTURES = ["pasted/roster.csv", "version-1/backup.json", "version-3/orders.json"].map((name) =>
  read(`tests/fixtures/${name}`),
);
const NEVER_TRANSLATED = ["One Sitting", "English Deutsch Español Français", "German Spanish French xx"];

async function strays(page, find) {
  const texts = await page.evaluate(shownTexts);
  return texts.flatMap(([where, text]) => find(text).map((part) => `“${part}” in ${where} “${text.slice(0, 90)}”`));
}

test.describe("in a made-up, longer language", () => {
  let find;
  test.beforeAll(() => (find = strayFinder([...TYPED, ...FIXTURES, ...NEVER_TRANSLATED])));
  test.beforeEach(({ page, site }) => speakPadded(page, site));

  for (const leg of Object.keys(LEGS)) {
    test(`every ${leg} screen fits, and all its words are from the catalogue`, async ({ page }) => {
      const firstSeen = new Map();
      await tour(leg, page, async (screen) => {
        for (const fault of [...(await page.evaluate(layoutFaults)), ...(await strays(page, find))])
          if (!firstSeen.has(fault)) firstSeen.set(fault, screen);
      });
      expect([...firstSeen].map(([fault, screen]) => `${screen}: ${fault}`)).toEqual([]);
    });
  }

  test("words that bypass the catalogue are noticed, even beside a message", async ({ page }) => {
    await control(page, "Dice tray").evaluate((link) => {
      link.prepend("Blank sheets ");
      link.ariaLabel = "Write the report";
    });
    expect(await strays(page, find)).toEqual([
      expect.stringMatching(/^“blank sheets”/),
      expect.stringMatching(/^“write the report”/),
    ]);
  });
});

for (const locale of ["de-DE", "fr-FR", "es-MX"]) {
  const code = locale.slice(0, 2);

  test.describe(`in a browser set to ${locale}`, () => {
    test.use({ locale });
    test.beforeEach(async ({ app }) => {
      speak(app, translator(code));
      await expectLanguage(app, code);
    });

    async function expectFit(page, screen) {
      await settled(page);
      expect.soft(await page.evaluate(layoutFaults), screen).toEqual([]);
    }

    test("its scripts come first, and one is played to the credits", async ({ app }) => {
      await expectFit(app, "Home");
      await tap(app, /^One by One$/);
      const titles = app.locator(".poster h2");
      await expect(titles.first()).toHaveAttribute("lang", code);
      await expect(titles.nth(1)).toHaveAttribute("lang", code);
      await expectFit(app, "scripts");
      await titles.getByText(ownTitle(code)).click();
      await expectFit(app, "premise");
      await seat(app, THREE);
      await playUntil(app, "credits", { isByHand: false, visit: (screen) => expectFit(app, screen) });
      await expectFit(app, "credits");
    });

    test("its teaching scenario comes first, and is played to the report", async ({ app }) => {
      const tapAndLook = async (...names) => {
        for (const name of names) {
          await tap(app, name);
          await expectFit(app, `${name}`);
        }
      };
      await tapAndLook(/^Single Scenario$/);
      const first = app.locator("main a:has(h2, h3)").first();
      await expect(first).toContainText(JSON.parse(read(`${SITE}/languages/${code}/teaching.json`)).title);
      await first.click();
      await expectFit(app, "scenario");
      await tapAndLook("Run this scenario", "On to the briefing", "Start turn 1");
      await player(app, 0).click();
      await enemy(app, 1).click();
      await expectFit(app, "shot");
      await tapAndLook("Roll", /^End turn \{turn\}$/, "End game", "Skip the rest", "Write the report");
      expect(await screenOf(app)).toBe("report");
    });
  });
}

test("the switch changes the language, and the choice survives a reload", async ({ app }) => {
  const isGerman = async () => {
    await expectLanguage(app, "de");
    await expect(control(app, translator("de")("Dice tray"))).toBeVisible();
    await expect(control(app, "Deutsch")).toHaveAttribute("aria-pressed", "true");
  };
  await tap(app, "Deutsch");
  await isGerman();
  await app.reload();
  await isGerman();
});

test("a pair of names is joined as the language joins them", async ({ app }) => {
  await tap(app, "Español");
  speak(app, translator("es"));
  await expectLanguage(app, "es");
  await tap(app, /^One by One$/);
  await app.getByText(ownTitle("es")).first().click();
  await seat(app, ["Inés", "Iván", "Isabel"]);
  await playUntil(app, "connection");
  await expect(app.locator("main h1")).toContainText(/^\S+ e I/);
});

test("a game begun in German opens in English, with its built-in skills in English", async ({ app }) => {
  const german = translator("de");
  await tap(app, "Deutsch");
  speak(app, german);
  await expectLanguage(app, "de");
  await tap(app, /^Single Scenario$/, /^Start here/, "Run this scenario", "On to the briefing", "Start turn 1");
  await player(app, 0).click();
  await tap(app, "Sheet");
  await expect(app.getByRole("dialog")).toContainText(german("Agility"));
  await tap(app, "Close", "Home");
  speak(app, undefined);
  await tap(app, "English");
  await expectLanguage(app, "en");
  await app.reload();
  await app.locator(".resume").click();
  await tap(app, "Sheet");
  await expect(app.getByRole("dialog")).toContainText("Agility");
  await expect(app.getByRole("dialog")).not.toContainText(german("Shooting"));
});

test.describe("when the wasm cannot start", () => {
  test.use({ locale: "fr-FR" });

  test("the crash page is translated", async ({ page, site }) => {
    const french = translator("fr");
    await page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm", contentType: "application/wasm" }));
    await page.goto(site.url);
    await expect(page.locator("#crash")).toBeVisible();
    await expectLanguage(page, "fr");
    for (const line of await page.locator("#crash [data-words]").all()) {
      const english = await line.getAttribute("data-words");
      expect(french(english)).not.toBe(english);
      await expect(line).toHaveText(french(english));
    }
  });
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });
  const shows = (page, text) => expect(page.locator("main")).toContainText(text, { timeout: 20_000 });

  test("an English reader fetches no translation", async ({ app, site }) => {
    await shows(app, "Ready to play offline.");
    await app.reload();
    await tap(app, /^One by One/, "Home", /^Single Scenario/, /^Start here/, "Run this scenario");
    expect(site.requested.filter((path) => path.endsWith("/sw.js"))).not.toEqual([]);
    expect(site.requested.filter((path) => path.includes("/languages/"))).toEqual([]);
  });

  test("the chosen language works offline, with its game text", async ({ app, site }) => {
    const spanish = translator("es");
    await shows(app, "Ready to play offline.");
    await tap(app, "Español");
    await expect.poll(() => app.evaluate(async () => !!(await caches.match("languages/es/teaching.json")))).toBe(true);
    await shows(app, spanish("Ready to play offline."));
    site.stop();
    // Otherwise the HTTP cache could stand in for the worker's.
    await (await app.context().newCDPSession(app)).send("Network.clearBrowserCache");
    await app.reload();
    speak(app, spanish);
    await tap(app, /^Single Scenario$/, /^Start here/, "Run this scenario", "Home", /^One by One$/);
    await app.getByText(ownTitle("es")).first().click();
    await seat(app, THREE);
    await expectLanguage(app, "es");
  });
});

test("a game played in English is listed in the language that is chosen afterwards", async ({ app }) => {
  await resume(app, "skirmish");
  await tap(app, "End turn 1", "Home", "Deutsch");
  await expect(app.locator(".resume")).toContainText("Fortsetzen: Runde 2");
});
