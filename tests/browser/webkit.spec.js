import { TO_THE_CRISIS, TO_THE_FIRST_SCENE, TO_THE_PROLOGUE } from "./support/one-by-one.js";
import { DIALOG } from "./support/page.js";
import { expect, test } from "./support/test.js";
import { launchWebKit } from "./support/webkit.js";

test("after one visit and with the server stopped, WebKit plays a scene and a shot, and reloads onto both", async ({
  site,
}) => {
  test.skip(process.platform !== "linux", "WebKitGTK runs only on Linux.");
  const webkit = await launchWebKit();
  // If the app is not there, a failure says what is: the splash, the crash page with its cause, or another address.
  const shown = () =>
    webkit.run(`document.querySelector(".app main")?.innerText ?? location.href + " " + document.body?.innerText`);
  const expectAcrossReload = async (words) => {
    await expect.poll(shown).toMatch(words);
    const before = await shown();
    await webkit.reload();
    await expect.poll(shown, { timeout: 20_000 }).toBe(before);
  };
  try {
    await webkit.goto(site.url);
    await expect.poll(shown, { timeout: 30_000 }).toContain("Ready to play offline.");
    site.stop();
    await expectAcrossReload(/Ready to play offline/);

    for (const words of ["One by One", "Arkham County", "Take your seats"]) await webkit.tap(words);
    for (const name of ["Ana", "Ben", "Cy"]) await webkit.type(`${name}\uE007`);
    for (const words of ["Begin with 3", ...TO_THE_PROLOGUE, ...TO_THE_CRISIS, ...TO_THE_FIRST_SCENE])
      await webkit.tap(words);
    for (const className of ["candidate", "question", "primary", "die-choice"]) await webkit.tapFirst(className);
    await expectAcrossReload(/Which die does/);

    const dialog = () => webkit.run(`document.querySelector("${DIALOG}")?.innerText ?? "closed"`);
    await webkit.tap("Pause");
    await expect.poll(dialog).toContain("Someone wants a moment.");
    await webkit.tap("Carry on");
    await expect.poll(dialog).toBe("closed");

    for (const words of [
      "Home",
      "Single Scenario",
      "Second World War · Needs an umpire",
      "Run this scenario",
      "On to the briefing",
      "Start turn 1",
      "Lt Ashby",
      "1Scout",
      "Roll",
    ]) {
      await webkit.tap(words);
    }
    await expectAcrossReload(/Lt Ashby shoots at Scout 1/);
  } finally {
    webkit.quit();
  }
});
