/** Runs in the page before the app does, and puts on `window.stopwatch` all that a measurement needs there. */
export function stopwatch() {
  const DIALOG = "dialog[open], [role=dialog]";
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);

  // A frame is painted by the time that a task queued from its animation callback runs.
  const painted = () =>
    new Promise((done) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage("");
      }),
    );

  const shown = (selector) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => find(selector) && (observer.disconnect(), done(painted())));
      observer.observe(document, { childList: true, subtree: true });
    });

  /** Which screen and dialog are up. A page outside a game is known by its heading. */
  const place = () =>
    `${find(".app main")?.dataset.screen ?? find(".app h1")?.textContent} ${find(DIALOG)?.querySelector("h1")?.textContent}`;

  const taps = [];
  const bare = Object.assign(document.createElement("button"), { id: "bare", textContent: "0" });
  let heard, lastPlace, lastRealTap;

  addEventListener(
    "click",
    (event) => {
      if (!event.isTrusted) return;
      const tap = { kind: event.target === bare ? "bare" : "stays", start: event.timeStamp, end: painted() };
      tap.name = event.target.closest("button, a")?.textContent.slice(0, 24);
      taps.push(tap);
      if (event.target === bare) {
        // The app's own listeners would make the bare button slower, and so flatter the app.
        event.stopImmediatePropagation();
        bare.firstChild.data++;
      } else {
        lastRealTap = tap;
      }
      heard?.(tap.end);
    },
    true,
  );

  function watchTaps() {
    bare.style.cssText = "position: fixed; z-index: 99; left: 0; top: 50%; width: 14px; min-width: 0; padding: 0";
    document.body.append(bare);
    // The shield is still drawn, since that is part of a tap's cost, but the next tap need not wait for it.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".shield { pointer-events: none !important }");
    document.adoptedStyleSheets = [sheet];
    lastPlace = place();
    // A new screen may come a task or a fetch after its tap, so each change of place moves the tap's end.
    new MutationObserver(() => {
      if (place() === lastPlace) return;
      lastPlace = place();
      if (lastRealTap) Object.assign(lastRealTap, { kind: "opens", end: painted() });
    }).observe(document.body, {
      childList: true,
      subtree: true,
      characterData: true,
      attributeFilter: ["data-screen", "open"],
    });
  }

  /** Waits for `look` to find something on a page at rest. The dice are hurried, as a player can hurry them. */
  async function atRest(look = () => true) {
    for (const deadline = performance.now() + 20_000; performance.now() < deadline; await frame()) {
      find(".curtain")?.click();
      const found = !find(".tumbling, [data-screen=loading]") && look();
      if (!found) continue;
      for (const animation of document.getAnimations())
        if (animation.effect.getTiming().iterations < Infinity) animation.finish();
      return found;
    }
    throw new Error(`Nothing to tap at ${place()}`);
  }

  window.stopwatch = {
    shown,
    watchTaps,
    usable: shown(".game-door, .poster, .character-sheet, body > button"),

    watchKey() {
      const next = (type) => new Promise((done) => addEventListener(type, done, { once: true }));
      window.stopwatch.key = Promise.all([next("keydown"), next("input").then(painted)]).then(
        ([down, end]) => end - down.timeStamp,
      );
    },

    /** The middle of a control, once it can be tapped. Playwright's own search is slow on a slowed CPU. */
    async aim({ selector, words, index }) {
      const pattern = new RegExp(words);
      const target = await atRest(() =>
        [...(find(DIALOG) ?? document).querySelectorAll(selector)]
          .filter((element) => !element.disabled && pattern.test(element.ariaLabel ?? element.textContent))
          .at(index),
      );
      target.scrollIntoView({ block: "nearest" });
      await painted();
      window.stopwatch.tapped = new Promise((done) => (heard = done));
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },

    /** From the first of some buttons to the frame after the last, with no wait between. Nothing if one is missing. */
    async timeButtons(names) {
      await atRest();
      const start = performance.now();
      for (const name of names) {
        const button = [...document.querySelectorAll("button")].find((it) => it.textContent === name);
        if (!button) return;
        button.click();
        await new Promise((done) => setTimeout(done));
      }
      return (await painted()) - start;
    },

    /** The times of the taps so far, by kind. */
    async take() {
      await atRest();
      const times = { stays: [], opens: [], bare: [], named: [] };
      for (const { kind, name, start, end } of taps.splice(0)) {
        times[kind].push((await end) - start);
        times.named.push({ kind, name, time: (await end) - start });
      }
      lastRealTap = undefined;
      return times;
    },

    /** Whether the bare button is within reach, and the last tap is one to compare with it. */
    hasStayed: (address) => lastRealTap?.kind === "stays" && location.href === address && !find(DIALOG),
  };
}
