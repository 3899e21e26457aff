import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { TO_THE_PROLOGUE, dealAndBegin, playUntil, screenOf, startGame, step } from "./support/one-by-one.js";
import { control, downloaded, openFile, resume, savedGames, tap } from "./support/page.js";
import { fillStorage, fixture, freeStorage, store } from "./support/storage.js";
import { expect, test } from "./support/test.js";

const banner = (page) => page.locator(".banner");

test("a tab closed in mid-sentence opens on the same screen with the same words", async ({ app, context }) => {
  await resume(app, "framing");
  await app.locator(".candidate").first().click();
  await app.getByLabel(/ask your own/).pressSequentially("Where is the ke");
  const address = app.url();
  await app.close();
  const reopened = await context.newPage();
  await reopened.goto(address);
  await expect(reopened.getByLabel(/ask your own/)).toHaveValue("Where is the ke");
});

test("with storage blocked, the game plays on under a banner and can be saved as a file", async ({
  page,
  site,
  other,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.goto(site.url);
  await startGame(page);
  await dealAndBegin(page);
  await expect(banner(page)).toContainText("not being saved");
  await tap(page, "Home", /Resume/);
  await openFile(other, (await downloaded(page, () => tap(page, "Save a file"))).text);
  await tap(other, "Restore", /Resume: scene 1 of 6/);
});

test("with storage full, the game plays on, and saving resumes when space is freed", async ({ app }) => {
  await resume(app, "limits");
  await fillStorage(app);
  await dealAndBegin(app);
  await expect(banner(app)).toContainText("not being saved");
  await freeStorage(app);
  await expect(banner(app)).toHaveCount(0);
  await app.reload();
  expect(await screenOf(app)).toMatch(/^frame/);
});

test("a tab that could not save keeps its play beside another tab's, not over it", async ({ app }) => {
  await resume(app, "limits");
  const [[key]] = await savedGames(app);
  await fillStorage(app);
  await dealAndBegin(app);
  await app.evaluate(
    ([key, text]) => {
      localStorage.removeItem(Object.keys(localStorage).find((key) => localStorage[key].length > 1e6));
      localStorage.setItem(key, text);
    },
    [key, fixture("one-by-one.game.txt")],
  );
  await expect(banner(app)).toHaveCount(0);
  const games = Object.fromEntries(await savedGames(app));
  expect(games[key]).toBe(fixture("one-by-one.game.txt"));
  expect(Object.values(games).filter((text) => text.includes('"Scene":{"number":1'))).toHaveLength(1);
});

test("a second tab catches up, and a stale one never overwrites newer play", async ({ app, context }) => {
  await resume(app, "limits");
  const [live, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [live, asleep]) await tab.goto(app.url());
  await control(asleep, "Everyone is ready").waitFor();
  await dealAndBegin(app);
  await expect(live.locator("main")).toHaveAttribute("data-screen", /^frame/);

  const saved = await savedGames(app);
  await tap(asleep, "Everyone is ready");
  await expect(asleep.locator("main")).toHaveAttribute("data-screen", /^frame/);
  expect(await savedGames(asleep)).toEqual(saved);
});

test("a damaged save opens up to the damage as a copy, and its raw text is kept", async ({ app }) => {
  await resume(app, "skirmish");
  const cut = fixture("one-by-one.game.txt").slice(0, -200);
  await store(app, "game:cut", cut);
  await store(app, "game:ruined", "one-sitting-ga");
  await tap(app, "Home", /A damaged save/);
  expect((await downloaded(app, () => tap(app, "Download its raw text"))).text).toBe("one-sitting-ga");
  await tap(app, "Home", /Low Tide/);
  await expect(app.locator("main")).toContainText(/cut short or changed at line \d+/);
  await tap(app, "Open it up to the damage");
  await playUntil(app, "credits");
  expect(Object.fromEntries(await savedGames(app))["one-sitting:game:cut"]).toBe(cut);
  await tap(app, "Home", /Show all 4/, /Modern skirmish/);
  await expect(app.getByRole("heading", { name: "Turn 1" })).toBeVisible();
});

test("a save, file or link from a newer version is told so, and nothing changes", async ({ app, site }) => {
  const newer = fixture("skirmish.game.txt").replace(" 1 ", " 6 ");
  await store(app, "game:newer", newer);
  const says = () => expect(app.locator("main")).toContainText("from a newer version");
  await app.goto(`${site.url}#/game/newer`);
  await says();
  await openFile(app, newer);
  await says();
  await app.goto(`${site.url}#/open/2/abc`);
  await says();
  expect(await savedGames(app)).toEqual([["one-sitting:game:newer", newer]]);
});

test("the wrong kind of file, a cut link and oversized input each get their own message", async ({ app, site }) => {
  for (const [contents, message] of [
    [deflateSync("Not text, and not a picture"), "not UTF-8 text"],
    ["Milk\nEggs", "not a script"],
    ['{"name":"a package"}', "not a scenario"],
    [fixture("backup.json").slice(0, 9000), "cut off"],
    ["[".repeat(500_000), "nested"],
    [Buffer.alloc(5 * 1024 * 1024 + 1, "a"), "more than 5 MB"],
  ]) {
    await openFile(app, contents);
    await expect(app.locator(".problem")).toContainText(message);
  }
  await app.goto(`${site.url}#/open/${fixture("script.link.txt").slice(0, -20)}`);
  await expect(app.locator(".problem")).toContainText("cut short");
  await app.goto(`${site.url}#/open/1/${deflateSync(Buffer.alloc(200e6)).toString("base64url")}`);
  await expect(app.locator(".problem")).toContainText("more than 5 MB");
  const memory = await app.evaluate(
    async () => (await (await import(document.getElementById("app-js").href)).instantiate()).memory.buffer.byteLength,
  );
  expect(memory).toBeLessThan(64e6);
});

test("a game deleted by mistake comes back with Undo", async ({ app }) => {
  await resume(app, "limits");
  const saved = await savedGames(app);
  await tap(app, "Home", "Delete Low Tide");
  expect(await savedGames(app)).toEqual([]);
  await tap(app, "Undo");
  await expect(app.locator(".resume")).toHaveCount(1);
  expect(await savedGames(app)).toEqual(saved);
});

test("a panic shows a plain panel whose download restores, and a reload does not reopen the game", async ({
  app,
  other,
  faults,
}) => {
  await resume(app, "limits");
  await tap(app, ...TO_THE_PROLOGUE);
  await app.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("No entropy");
    };
  });
  await tap(app, "Deal everyone a character");
  await expect(app.locator("#crash-cause")).toContainText("panicked");
  await openFile(other, (await downloaded(app, () => tap(app, "Download my games"))).text);
  await expect(other.locator("main h1")).toContainText("1 game");
  await tap(app, "Reload");
  await expect(app.locator(".resume")).toHaveCount(1);
  expect(faults.splice(0)).not.toEqual([]);
});

test("wasm that cannot start shows the same panel, with what it needs", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "not wasm", contentType: "application/wasm" }));
  await page.goto(site.url);
  await expect(page.getByText("iPadOS 16.4")).toBeVisible();
  await expect(control(page, "Download my games")).toBeVisible();
});

test("markup and link syntax stay text in the page, the export, the printout and the file name", async ({ app }) => {
  const markup = "<img src=x> [a](http://b.c)";
  const script = readFileSync("tests/fixtures/scripts/clean.md", "utf8")
    .replace("Low Tide", markup)
    .replaceAll(" from {supporting}", ` ${markup}`);
  await openFile(app, script.replace(/## Names[^]*/, ""));
  await tap(app, "Add it to this device", "Scripts", "Home");
  await startGame(app, [markup, "Ben", "Cy"], /^<img/);
  await dealAndBegin(app);
  await step(app, { kind: ".past" });
  await playUntil(app, "credits");
  const { name, text } = await downloaded(app, () => tap(app, "Save as Markdown"));
  expect(name).toBe("img-src-x-a-http-b-c.md");
  expect(text).toContain("\\<img src=x\\> \\[a\\](http\\://b.c)");
  expect(text).not.toMatch(/[^\\][<[]/);
  for (const media of ["screen", "print"]) {
    await app.emulateMedia({ media });
    await expect(app.locator(".book")).toContainText(markup);
    await expect(app.locator("img, .book a")).toHaveCount(0);
  }
});

test("the policy lets no inline script run", async ({ app, faults }) => {
  await control(app, "Dice tray").waitFor();
  const ran = await app.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return "ran" in window;
  });
  expect(ran).toBe(false);
  await expect.poll(() => faults.splice(0).join()).toContain("Content Security Policy");
  await expect(app.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'self';/);
});

test("without the wake lock, clipboard, share or a service worker, the rest still works", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const api of ["wakeLock", "clipboard", "share", "serviceWorker", "storage"]) delete Navigator.prototype[api];
    delete navigator.serviceWorker;
  });
  await page.goto(site.url);
  await expect(page.locator("main")).toContainText("Offline play needs an https address");
  await startGame(page);
  await dealAndBegin(page);
  await tap(page, "Home", "Share", "Copy the link");
  await expect(page.locator(".notice")).toContainText("will not copy");
});

test("the screen is kept awake in a game, and only there", async ({ page, site }) => {
  await page.addInitScript(() => {
    WakeLock.prototype.request = async () => {
      window.lock = { released: false, release: async () => (window.lock.released = true) };
      return window.lock;
    };
  });
  await page.goto(site.url);
  await startGame(page);
  await expect.poll(() => page.evaluate(() => window.lock?.released)).toBe(false);
  await tap(page, "Home");
  await expect.poll(() => page.evaluate(() => window.lock.released)).toBe(true);
});
