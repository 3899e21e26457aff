import {
  control,
  countInput,
  downloaded,
  expectSameAfterReload,
  resume,
  savedGames,
  settled,
  tap,
} from "./support/page.js";
import {
  enemy,
  named,
  player,
  quickStart,
  runScenario,
  SCENARIOS,
  shipped,
  shoot,
  startScenario,
} from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

test("a shipped scenario runs from briefing to report, with a reload in mid-turn", async ({ app }) => {
  const scenario = shipped("second-world-war");
  await runScenario(app);
  await tap(
    app,
    ...scenario.characters.slice(3).map(({ name }) => name),
    "On to the briefing",
    "Pass the briefings round",
  );
  for (const { secret } of scenario.characters.slice(0, 3)) {
    await tap(app, "Show my briefing");
    await expect(app.locator("main")).toContainText(secret);
    await tap(app, "Hide it and pass on");
  }
  await tap(app, "Back to the umpire's view", "I am the umpire", "Start turn 1");
  await expect(app.locator(".players .figure")).toHaveCount(3);

  await tap(app, "Who's next? 4 left", "Move", /^Dithers/);
  await named(app, scenario.characters[0].name).click();
  await enemy(app, 1).click();
  await tap(app, "Long +3", "Prone +2");
  await expectSameAfterReload(app);
  await tap(app, "Close", "Open", "I rolled it myself", "1 and 2", "d6 shows 6");
  await expectSameAfterReload(app);
  await tap(app, "d6 shows 2", "d6 shows 3");
  await expect(app.locator(".report")).toContainText("Scout 1 takes 8 to the arm: out.");

  for (let turn = 1; turn <= scenario.events.at(-1).turn; turn++) {
    for (const event of scenario.events.filter((event) => event.turn === turn)) {
      await expect(app.locator(".event").first().locator("p")).toContainText(event.text.split("\n\n"));
      await tap(app, /^Done/);
    }
    await tap(app, `End turn ${turn}`);
  }
  await expect(app.locator(".enemies .concealed")).toHaveText([/Airman/]);

  await tap(app, "End game");
  await app.getByLabel("What happens next").fill("We reach the beach");
  await app.getByLabel("First reason").fill("The road is open");
  await tap(app, "8", "4 and 4");
  await app
    .getByRole("group", { name: /contradicts/ })
    .getByRole("button")
    .click();
  await tap(
    app,
    "5",
    "2 and 3",
    "4 and 5",
    "1 and 3",
    "6 and 6",
    "On to development",
    "Raise Shooting",
    "Write the report",
  );
  const { text } = await downloaded(app, () => tap(app, "Save as Markdown"));
  expect(text).toContain(
    `We reach the beach. Reasons: The road is open. Rated 8. It loses a roll-off to ${scenario.characters[1].name}.`,
  );
  expect(text).toContain("Shooting +1");
  expect(text).toContain("Winch: by hand.");
  expect(text).toContain("The mules break out");
  expect(text).not.toContain("Umpire:");

  await app.getByLabel(/^Carry the survivors/).selectOption(shipped("gothic").title);
  await expect(app.locator(".mustered").first()).toContainText(scenario.characters[0].name);
  await expect(app.locator("main .kicker")).toHaveText(shipped("gothic").title);
});

test("each deed takes the taps that it should", async ({ app }) => {
  await quickStart(app);
  const input = await countInput(app);
  const taps = async (act, result) => {
    const before = await input();
    await act();
    await expect(app.locator(".report h2")).toContainText(result);
    return (await input()).taps - before.taps;
  };
  const undo = () => tap(app, /^Undo/);
  const click = async (...tiles) => {
    for (const tile of tiles) await tile.click();
  };
  const [hale, ives] = [named(app, "Hale"), named(app, "Ives")];
  const roll = control(app, "Roll");

  expect(await taps(() => click(hale, enemy(app, 1), roll), "Hale shoots at Enemy 1")).toBe(3);
  await undo();
  expect(await taps(() => click(ives, enemy(app, 1), control(app, "Melee"), roll), "Ives strikes")).toBe(4);
  await undo();
  expect(await taps(() => click(ives, control(app, "Test"), control(app, /^Strength/), roll), "tests Strength")).toBe(
    4,
  );
  expect(
    await taps(() => click(hale, control(app, "Throw a grenade"), enemy(app, 2), enemy(app, 3), roll), "catches"),
  ).toBe(3 + 2);
  await undo();
  await undo();

  for (const figure of [hale, ives])
    await click(figure, control(app, "State"), control(app, "Lower Hits"), control(app, "Bleeding"));
  await tap(app, "End turn 1");
  expect(await taps(() => tap(app, "End turn 2: 2 bleeding"), "End of turn 2")).toBe(1);
  await expect(app.locator(".working")).toHaveCount(2);
});

test("the number needed follows the modifiers; posture sticks and one-offs reset", async ({ app }) => {
  await resume(app, "skirmish");
  const needs = app.locator(".needs .number");
  await named(app, "Hale").click();
  await enemy(app, 1).click();
  await expect(needs).toHaveText("Needs 8 or less · 72%");
  await tap(app, "Kneeling +1", "Long +3");
  await expect(needs).toHaveText("Needs 4 or less · 17%");
  await tap(app, "I rolled it myself", "5 and 6", "Tables");
  await expect(app.locator(".used")).toHaveText([/^Kneeling/, /^SMG/]);
  await tap(app, "Close");
  await named(app, "Hale").click();
  await enemy(app, 1).click();
  await expect(needs).toHaveText("Needs 7 or less · 58%");
});

test("the umpire overrules a miss, and both stay in the log", async ({ app }) => {
  await resume(app, "skirmish");
  await named(app, "Hale").click();
  await enemy(app, 1).click();
  await tap(
    app,
    "I rolled it myself",
    "5 and 6",
    "Overrule",
    "Rule: Enemy 1 is hit",
    "d6 shows 2",
    "d6 shows 1",
    "1 and 2",
  );
  await expect(enemy(app, 1).getByRole("img")).toHaveAccessibleName("5 of 7 Hits");
  await tap(app, "Log");
  await expect(app.locator(".log li")).toContainText([/Overruled.*by the umpire's ruling/, /is missed/]);
});

for (const file of SCENARIOS) {
  test(`the players' view of ${file} holds no secret, and the table fits its screen`, async ({ app }) => {
    const scenario = shipped(file);
    const hidden = scenario.enemies.filter((batch) => batch.hidden).map(({ sheet }) => sheet.name);
    const sheets = [...scenario.characters, ...scenario.enemies.map(({ sheet }) => sheet)];
    const passages = [
      scenario.notes,
      scenario.layout,
      scenario.scaling,
      ...(scenario.events ?? []).map(({ text }) => text),
      ...sheets.map(({ secret }) => secret),
    ];
    const secrets = [
      ...passages.filter(Boolean).flatMap((text) => text.split("\n\n")),
      ...hidden.map((name) => `${name} `),
      "Trapdoor",
    ];
    const leaks = async () => {
      const page = await app.evaluate(() => `${document.body.textContent} ${document.body.innerHTML}`);
      return secrets.filter((secret) => page.includes(secret) || page.includes(`>${secret.trim()}<`));
    };

    await startScenario(app, new RegExp(scenario.title));
    await player(app, 0).click();
    await tap(app, "Test", /^Agility/, "I rolled it myself");
    const scrolling = () =>
      [...document.querySelectorAll("html, .panel, .players, .enemies")]
        .filter((part) => part.scrollHeight > part.clientHeight + 1)
        .map((part) => part.className);
    expect.soft(await app.evaluate(scrolling)).toEqual([]);
    await tap(app, "5 and 6", "Log");
    await app.getByRole("textbox").fill("Trapdoor");
    await tap(app, "Add", "Close");
    await app.locator(".enemies .concealed").first().click();
    await tap(app, "Move", "Walk");
    expect(await leaks()).not.toEqual([]);

    await tap(app, "Show table");
    await expect(app.locator(".log")).toContainText("tests Agility");
    expect(await leaks()).toEqual([]);
    await app.goto(`${app.url()}?notes`);
    await expectSameAfterReload(app);
    expect(await leaks()).toEqual([]);
  });
}

test("a briefing is not in the page until it is shown, and a reload lands on its cover", async ({ app }) => {
  const [first, second] = shipped("second-world-war").characters;
  await runScenario(app);
  await tap(app, "On to the briefing", "Pass the briefings round");
  await expect(app.locator("main h1")).toHaveText(`For ${first.name} only`);
  await expect(app.locator("body")).not.toContainText(first.secret);
  await tap(app, "Show my briefing");
  await expect(app.locator("body")).toContainText(first.secret);
  await expect(app.locator("body")).not.toContainText(second.secret);
  await app.reload();
  await expect(control(app, "Show my briefing")).toBeVisible();
});

test("with many enemies only their list scrolls, and scrolling changes nothing", async ({ app }) => {
  await resume(app, "skirmish");
  for (let batch = 0; batch < 4; batch++) await tap(app, "Add figures", "Add 4");
  await expect(app.locator(".enemies .figure")).toHaveCount(20);
  await shoot(app, player(app, 0), enemy(app, 20));
  await settled(app);
  expect(await app.evaluate(() => [document.querySelector(".enemies").scrollTop > 0, scrollY])).toEqual([true, 0]);

  await player(app, 0).click();
  await tap(app, "Sheet", "Edit the sheet");
  // A short window, so that the sheet's scrolling shows when the wheel has been heard.
  await app.setViewportSize({ width: 1024, height: 500 });
  const [sheet, before] = [app.getByRole("dialog"), await savedGames(app)];
  const body = sheet.locator(".dialog-body");
  const strength = sheet.locator(".stepper").first();
  await strength.getByRole("button", { name: /^Raise/ }).focus();
  for (const part of [strength.locator(".amount"), strength.getByRole("button", { name: /^Raise/ })]) {
    await part.hover();
    const top = await body.evaluate((body) => body.scrollTop);
    await app.mouse.wheel(0, 40);
    await expect.poll(() => body.evaluate((body) => body.scrollTop)).toBeGreaterThan(top);
    await settled(app);
    await expect(strength.locator(".amount")).toHaveText("7");
    expect(await savedGames(app)).toEqual(before);
  }
  for (const item of ["Rifle", "Body armour", "Helmet"]) await app.getByLabel("Add equipment").selectOption(item);
  await expect(app.getByRole("dialog")).toContainText("Overloaded");
});

test("a scenario is written in forms, kept as it is typed, and run", async ({ app }) => {
  await tap(app, /^Single Scenario/, "Write a scenario");
  await app.getByLabel("Title").fill("The <b>Mill</b>");
  await tap(app, "Equipment", "Gun");
  await app.getByLabel("Name").fill("Crossbow");
  await tap(app, "Lower At long range", "Characters", "Scout");
  await app.getByLabel("Add equipment").selectOption("Crossbow");
  await tap(app, "Enemies", "Good", "Raise How many", "Hidden at the start", "Events", "Add an event");
  await expect(app.locator(".problem")).toContainText("The event in turn 1: The text is blank");
  await app.getByLabel("What happens").fill("They come out of the loft.");
  await tap(app, "Reveals Enemy", "Remove The event in turn 1", "Undo");
  await expectSameAfterReload(app);

  await tap(app, "Done", "Run this scenario", "Start turn 1", "Done, and reveal 2 figures");
  await player(app, 0).click();
  await enemy(app, 2).click();
  await tap(app, "Use Crossbow", "Long +2");
  await expect(app.locator(".needs .number")).toContainText("Needs 5 or less");
  await tap(app, "Home");
  await expect(app.locator(".resume .title")).toHaveText("The <b>Mill</b>");
});
