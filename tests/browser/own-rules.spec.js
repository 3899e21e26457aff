import { control, expectSameAfterReload, tap } from "./support/page.js";
import { named, shipped, startScenario } from "./support/skirmish.js";
import { expect, test } from "./support/test.js";

const ferry = shipped("second-world-war");
const amounts = (page) => page.getByRole("region", { name: "Counters" }).locator(".amount");

test("counters step, tick at End turn as far as their ends, and follow a deed that succeeds", async ({ app }) => {
  await startScenario(app);
  await expect(amounts(app)).toHaveText(["north ramp", "by hand", "0/3", "not laid"]);
  await expect(control(app, "Lower Truce")).toBeDisabled();
  await tap(app, "Raise Ferry", "Raise Truce", "Raise Truce", "End turn 1");
  await expect(amounts(app)).toHaveText(["1st loaded", "by hand", "1/3", "not laid"]);
  await tap(app, "Undo: End of turn 1");
  await expect(amounts(app).nth(2)).toHaveText("2/3");
  await tap(app, "End turn 1", "End turn 2", "End turn 3");
  await expect(amounts(app)).toHaveText(["1st loaded", "by hand", "0/3", "not laid"]);

  await named(app, "Cpl Dunnage").click();
  await tap(app, "Test", "Mend the engine", "I rolled it myself", "6 and 6");
  await expect(app.locator(".report")).toContainText("Cpl Dunnage floods the engine.");
  await expect(amounts(app).nth(1)).toHaveText("by hand");
  await tap(app, "Overrule", "Rule: Cpl Dunnage succeeds");
  await expect(app.locator(".report")).toContainText("Cpl Dunnage gets the engine going");
  await expect(amounts(app).nth(1)).toHaveText("engine");
  await expectSameAfterReload(app);
});

test("a tag is the scenario's or typed, stays on its figure, and is not shown to the players", async ({ app }) => {
  await startScenario(app);
  const [ashby, nell] = [named(app, "Lt Ashby"), named(app, "Nell Garrity")];
  await ashby.click();
  await tap(app, "State", "aboard");
  await app.getByLabel("A new tag").fill("has the <b>key</b>");
  await tap(app, "Add", "End turn 1");
  await expect(ashby.locator(".state")).toHaveText("aboard, has the <b>key</b>");
  await nell.click();
  await tap(app, "State", "has the <b>key</b>", "Cancel");
  await ashby.click();
  await tap(app, "State", "has the <b>key</b>");
  await expectSameAfterReload(app);
  await expect(ashby.locator(".state")).toHaveText("aboard");
  await expect(nell.locator(".state")).toHaveText("has the <b>key</b>");

  await tap(app, "Show table");
  await expect(app.locator(".seen").first()).toContainText("Nell Garrity");
  await expect(app.locator("body")).not.toContainText(/aboard|has the <b>/);
});

test("an event that is put off comes up a turn later, and reveals nobody until it is done", async ({ app }) => {
  const [, { text, turn, reveals }] = ferry.events;
  const [story, directions] = text.split("\n\n");
  expect([turn, reveals]).toEqual([3, ["Brandt"]]);
  const [event, hidden] = [app.locator(".event"), app.locator(".enemies .concealed", { hasText: "Brandt" })];
  await startScenario(app);
  await tap(app, "End turn 1", "Done", "End turn 2");
  await expect(event.locator("p")).toContainText([story, directions]);
  await tap(app, "Put it off a turn");
  await expect(event).toHaveCount(0);
  await expect(app.locator(".upcoming")).toHaveText(`Coming in turn 4: ${story}`);
  await expectSameAfterReload(app);
  await tap(app, "End turn 3");
  await expect(event).toContainText(story);
  await expect(hidden).toHaveCount(1);
  await tap(app, /^Done, and reveal Brandt/);
  await expect(app.locator(".reminder")).toHaveText(directions);
  await expect(hidden).toHaveCount(0);
});

test("a note unfolds under its subject, and stays pinned for the umpire alone", async ({ app }) => {
  const note = ferry.notes.split("\n\n")[0];
  const [subject, words] = note.split(/: (.*)/s);
  const pinned = app.getByRole("complementary", { name: "Pinned note" });
  await startScenario(app);
  await tap(app, "Notes");
  const fold = app.locator("details", { has: app.getByText(subject, { exact: true }) });
  await expect(fold.getByText(words)).toBeHidden();
  await fold.locator("summary").click();
  await expect(fold.getByText(words)).toBeVisible();
  await tap(app, "Pin it in view");
  await expect(app.getByRole("dialog")).toBeHidden();
  await tap(app, "End turn 1");
  await app.reload();
  await expect(pinned).toContainText(note);
  await expect(pinned).toBeInViewport();

  await tap(app, "Show table");
  await app.locator(".players-view").waitFor();
  await expect(app.locator("body")).not.toContainText(words);
  await tap(app, "Back to the umpire's view", "I am the umpire", "Unpin");
  await expect(pinned).toHaveCount(0);
});

test("in the notes, an event's directions fold under its turn", async ({ app }) => {
  const [story, directions] = ferry.events[0].text.split("\n\n");
  await startScenario(app);
  await tap(app, "Notes");
  const fold = app.locator(".fold", { has: app.getByText("Turn 2", { exact: true }) });
  await expect(fold.locator("p")).toHaveText([story, directions]);
});
