import { TO_THE_PROLOGUE } from "./support/one-by-one.js";
import { control, openFile, resume, savedGames, settled, tap } from "./support/page.js";
import { SITE } from "./support/server.js";
import { enemy, named, quickStart } from "./support/skirmish.js";
import { fixture, store } from "./support/storage.js";
import { newTab } from "./support/tabs.js";
import { expect, test } from "./support/test.js";

const notice = (page) => page.locator(".notice");

test.describe("in a Home Screen app", () => {
  // As Safari's does, the share sheet needs a tap. It is cancelled while `window.cancels` is set.
  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      window.shared = [];
      navigator.standalone = true;
      Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        if (!navigator.userActivation.isActive) throw new DOMException("No tap", "NotAllowedError");
        if (window.cancels) throw new DOMException("Cancelled", "AbortError");
        window.shared.push({ name: file.name, text: await file.text() });
      };
    }),
  );
  const shared = (page) => page.evaluate(() => window.shared);
  const setCancels = (page, cancels) => page.evaluate((cancels) => (window.cancels = cancels), cancels);

  test("a backup goes to the share sheet, and counts only if it was not cancelled", async ({ app, other }) => {
    await resume(app, "limits");
    await setCancels(app, true);
    await tap(app, "Home", "Files and backups", "Save a backup of everything");
    await expect(notice(app)).toContainText("not saved");
    await expect(app.locator("main")).toContainText("No backup has been made");

    await setCancels(app, false);
    await tap(app, "Save a backup of everything");
    await expect(app.locator("main")).toContainText("Last backup:");
    const [backup] = await shared(app);
    await openFile(other, backup.text, backup.name);
    await expect(other.locator("main h1")).toContainText("1 game");
  });

  test("a game's file goes to the share sheet, and a cancelled one is said not to be saved", async ({ app }) => {
    await resume(app, "limits");
    await setCancels(app, true);
    await tap(app, "Home", "Share", "Save as a file");
    await expect(notice(app)).toContainText("not saved");

    await setCancels(app, false);
    await tap(app, "Save as a file");
    const [[, text]] = await savedGames(app);
    await expect.poll(() => shared(app)).toEqual([{ name: "Low-Tide.game.txt", text }]);
    await expect(notice(app)).toHaveCount(0);
  });
});

test("a wake lock that is refused or taken away is asked for again", async ({ page, site }) => {
  await page.addInitScript(() => {
    let wasTapped = false;
    addEventListener("pointerdown", () => (wasTapped = true));
    window.locks = [];
    window.refusals = 0;
    WakeLock.prototype.request = async () => {
      if (!wasTapped) {
        window.refusals++;
        throw new DOMException("No tap", "NotAllowedError");
      }
      const lock = { released: false, release: async () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const released = () => page.evaluate(() => window.locks.map((lock) => lock.released));
  await page.goto(site.url);
  await resume(page, "skirmish");
  await expect.poll(() => page.evaluate(() => window.refusals)).toBeGreaterThan(0);
  await tap(page, "End turn 1", "End turn 2");
  await expect.poll(released).toEqual([false]);

  await page.evaluate(async () => {
    await window.locks[0].release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(released).toEqual([true, false]);
});

test("the Undo for Delete is on screen, wherever a long list is scrolled to", async ({ app }) => {
  for (let copy = 0; copy < 20; copy++) await store(app, `game:copy${copy}`, fixture("one-by-one.game.txt"));
  await app.reload();
  await tap(app, "Show all 20 games");
  for (const at of [0, 10, -1]) {
    await app.getByRole("button", { name: "Delete Low Tide" }).nth(at).click();
    await expect(control(app, "Undo")).toBeInViewport({ ratio: 1 });
    await tap(app, "Undo");
  }
});

test("each wasm file is fetched once, and none is preloaded", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && fetched.push(request.url()));
  await page.goto(site.url);
  await resume(page, "skirmish");
  expect(fetched.filter((address) => address.endsWith("_bg.wasm"))).toHaveLength(1);
  expect(fetched).toEqual([...new Set(fetched)]);
  // Chromium would share a preload's download with the fetch. Safari does not.
  await expect(page.locator("link[rel=preload][href$='.wasm']")).toHaveCount(0);
});

test.describe("the offline copy", () => {
  test.use({ serviceWorkers: "allow" });
  const says = (page, words) => expect(page.locator("main")).toContainText(words, { timeout: 20_000 });
  const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

  async function expectToPlayOffline(page, site) {
    await says(page, "Ready to play offline.");
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    site.stop();
    const tab = await newTab(page, site.url);
    await resume(tab, "skirmish");
    await expect(tab.getByRole("heading", { name: "Turn 1" })).toBeVisible();
  }

  test("is not called ready once another app has cleared it, and is filled again", async ({ app, site }, info) => {
    await says(app, "Ready to play offline.");
    site.folder = info.outputPath("nothing");
    await app.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await tap(app, "Files and backups");
    await says(app, "Not yet ready to play offline.");

    site.folder = SITE;
    await tap(app, "Home");
    await expectToPlayOffline(app, site);
  });

  test("is tried again after a first install that failed", async ({ page, context, site, faults }) => {
    const lastFile = "**/icons/192.png";
    await context.route(lastFile, (route) => route.abort());
    await Promise.all([context.waitForEvent("requestfailed"), page.goto(site.url)]);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.getRegistration().then(Boolean))).toBe(false);
    await says(page, "Not yet ready to play offline.");

    await context.unroute(lastFile);
    await comeOnline(page);
    await expectToPlayOffline(page, site);
    expect(faults.splice(0).filter((fault) => !/net::ERR_FAILED|Failed to fetch/.test(fault))).toEqual([]);
  });
});

test("a notice does not follow into a game, and its offer is still there afterwards", async ({ app }) => {
  await openFile(app, fixture("backup.json"));
  await tap(app, "Restore");
  await expect(notice(app)).toContainText("Added");
  await resume(app, "skirmish");
  await expect(notice(app)).toHaveCount(0);

  await tap(app, "Home", "Delete Low Tide");
  await expect(notice(app)).toContainText("Deleted");
  await tap(app, /Modern skirmish/);
  await control(app, "End game").waitFor();
  await expect(notice(app)).toHaveCount(0);
  await tap(app, "Home", "Undo");
  await expect(app.locator(".resume")).toHaveCount(2);
});

/** Run in the page: the controls that the notice is over, with the page scrolled as far down as it goes. */
function underTheNotice() {
  scrollTo(0, document.documentElement.scrollHeight);
  const isUnder = (control) => {
    const { left, width, bottom } = control.getBoundingClientRect();
    const stack = document.elementsFromPoint(left + width / 2, bottom - 2);
    return stack.includes(control) && stack[0].closest(".notice");
  };
  const controls = [...document.querySelectorAll(":is(button, a, input):not(.notice *)")];
  return controls.filter(isUnder).map((control) => control.textContent);
}

for (const [save, play] of Object.entries({ skirmish: ["End turn 1"], limits: TO_THE_PROLOGUE })) {
  test(`a notice covers none of the controls of the ${save} screen`, async ({ app }) => {
    await resume(app, save);
    await tap(await newTab(app), ...play);
    await expect(notice(app)).toContainText("another tab");
    for (const [width, height] of [
      [1024, 768],
      [768, 1024],
      [390, 844],
    ]) {
      await app.setViewportSize({ width, height });
      await settled(app);
      await expect(notice(app)).toBeInViewport();
      expect(await app.evaluate(underTheNotice), `at ${width} wide`).toEqual([]);
    }
  });
}

test("real dice are shown as they are entered, and the last can be taken back", async ({ app }) => {
  await resume(app, "skirmish");
  await named(app, "Hale").click();
  await enemy(app, 1).click();
  const dice = app.locator(".so-far .die");
  await tap(app, "I rolled it myself", "1 and 2");
  await expect(dice).toHaveText([/1/, /2/]);
  await tap(app, "d6 shows 6");
  await expect(dice).toHaveText([/1/, /2/, /6/]);
  await expect(app.getByRole("status")).toContainText("So far: 1, 2 and 6.");
  await expect(app.locator(".dice-prompt")).toContainText("Your 6 is counted. Now roll again.");
  await tap(app, "d6 shows 6", "Take the last back");
  await expect(dice).toHaveText([/1/, /2/, /6/]);
  await tap(app, "d6 shows 2", "d6 shows 3");
  await expect(app.locator(".report")).toContainText("Enemy 1 takes 8 to the arm");
});

test("a near miss can still be overruled after the target ducks", async ({ app }) => {
  await quickStart(app, { Hale: "Leader" });
  await named(app, "Hale").click();
  await enemy(app, 1).click();
  await tap(app, "I rolled it myself", "4 and 5", /^Ducks/);
  await expect(enemy(app, 1)).toContainText("evading");
  await tap(app, "Overrule");
  await app.locator(".report .working button").last().click();
  await expect(enemy(app, 1)).not.toContainText("evading");
});

test("a claim that loses its roll-off is not said to be made good", async ({ app }) => {
  await resume(app, "skirmish");
  await tap(app, "End game", "I rolled it myself", "1 and 2");
  await app
    .getByRole("group", { name: /contradicts/ })
    .getByRole("button")
    .click();
  await tap(app, "1 and 2", "1 and 3", "5 and 6");
  for (const told of [app.locator(".report"), app.getByRole("status")]) {
    await expect(told).toContainText(/Ives's claim goes to a roll-off.*Hale wins it/s);
    await expect(told).not.toContainText("makes the claim good");
  }
});

for (const [save, open, label] of [
  ["skirmish", [/^Hale/, "Sheet", "Edit the sheet"], /^Background/],
  ["framing", [/Cut.*Rewrite/], "Connection notes"],
]) {
  test(`a sheet from the ${save} game prints the whole of a long note`, async ({ app }) => {
    await resume(app, save);
    await tap(app, ...open);
    const note = "She kept the light burning all that winter. ".repeat(10);
    await app.getByLabel(label).first().fill(note);
    await app.emulateMedia({ media: "print" });
    const printed = await app.locator(".control[data-text^='She kept']").evaluate((field) => {
      const { content, fontSize, visibility } = getComputedStyle(field, "::after");
      const isCut = field.scrollWidth > field.clientWidth || field.scrollHeight > field.clientHeight;
      return { content, visibility, isCut, wraps: field.clientHeight > 3 * parseFloat(fontSize) };
    });
    expect(printed).toEqual({
      content: expect.stringContaining(note),
      visibility: "visible",
      isCut: false,
      wraps: true,
    });
  });
}

test("printing while the story is being edited prints the story, as edited", async ({ app }) => {
  await openFile(app, fixture("one-by-one.game.txt"));
  await tap(app, "Add it to this device", "Edit the lines");
  await app.getByRole("textbox").last().fill("The tide came in at last.");
  await app.emulateMedia({ media: "print" });
  await expect(app.locator(".field:visible")).toHaveCount(0);
  await expect(app.locator(".chapter p", { hasText: "The tide came in at last." })).toBeVisible();
});

test("edits to different parts of a sheet are undone one at a time", async ({ app }) => {
  await quickStart(app, { Hale: "Leader" });
  await named(app, "Hale").click();
  await tap(app, "Sheet", "Edit the sheet", "Close");
  for (const [label, text] of Object.entries({ Role: "Cook", "Secret briefing": "Owes Ives" })) {
    await tap(app, "Sheet");
    await app.getByLabel(label).clear();
    await app.getByLabel(label).pressSequentially(text);
    await tap(app, "Close");
  }
  await tap(app, "Sheet", "Raise Agility");
  const sheet = app.getByRole("dialog");
  for (const [role, secret, agility] of [
    ["Cook", "Owes Ives", "7"],
    ["Cook", "", "7"],
    ["Leader", "", "7"],
  ]) {
    await tap(app, "Close", "Undo: Editing Hale");
    await app.goto(`${app.url()}?sheet=0`);
    await expect(sheet.getByLabel("Role")).toHaveValue(role);
    await expect(sheet.getByLabel("Secret briefing")).toHaveValue(secret);
    await expect(sheet.locator(".stepper", { hasText: "Agility" }).locator(".amount")).toHaveText(agility);
  }
});
