// Keeps the keyboard's place as the app redraws: on the same control if it is still there, or else on the heading.

/** @typedef {{ element: HTMLElement, path: number[], screen: string | undefined }} Place */

/** @type {Place | undefined} */
let place;
/** @type {Place | undefined} */
let placeUnderDialog;
/** @type {string | undefined} */
let lastScreen;

const dialog = () => document.querySelector("[role=dialog]");
const screenName = () => location.hash.split("?")[0] + document.querySelector(".app main")?.getAttribute("data-screen");

addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  const path = [];
  for (let node = target; node.parentElement; node = node.parentElement) {
    path.unshift(Array.prototype.indexOf.call(node.parentElement.children, node));
  }
  place = { element: target, path, screen: screenName() };
  if (!dialog()) placeUnderDialog = place;
});

/** The control that now stands where this one stood. @param {Place | undefined} old */
function successor(old) {
  if (!old || old.screen !== screenName()) return undefined;
  /** @type {Element | undefined} */
  let found = document.documentElement;
  for (const index of old.path) found = found?.children[index];
  if (old.element.isConnected) found = old.element;
  // Focus in a text field would raise a tablet's keyboard unasked.
  const isControl = found?.tagName === old.element.tagName && found.matches("button:enabled, a, summary, select");
  return isControl ? found : undefined;
}

function settle() {
  const scope = dialog() ?? document.querySelector(".app");
  if (!scope) return;
  const active = document.activeElement;
  const isNewScreen = screenName() !== lastScreen;
  lastScreen = screenName();
  if (!isNewScreen && active !== document.body && scope.contains(active)) return;
  if (!isNewScreen && !place && !dialog()) return;

  const same = successor(dialog() ? place : placeUnderDialog);
  const target =
    scope.querySelector("[data-focus]") ?? (same && scope.contains(same) ? same : scope.querySelector("h1, h2"));
  if (!(target instanceof HTMLElement)) return;
  if (target.matches("h1, h2")) target.tabIndex = -1;
  if (isNewScreen) scrollTo(0, 0);
  scope.querySelector("[data-in-view]")?.scrollIntoView({ block: "nearest" });
  target.focus({ preventScroll: !target.matches("[data-focus]") });
}

let isSettleDue = false;

/** Focusing forces a layout, so it waits for the frame, when every part has been redrawn. */
function settleSoon() {
  if (isSettleDue) return;
  isSettleDue = true;
  requestAnimationFrame(() => {
    isSettleDue = false;
    settle();
  });
}

// Removing the focused element forces a layout too, of the old screen and the new together. So a tap lets go first.
addEventListener(
  "click",
  ({ detail }) => {
    const active = document.activeElement;
    if (detail === 0 || !(active instanceof HTMLElement) || !active.matches("button, a, h1, h2")) return;
    active.blur();
    settleSoon();
  },
  true,
);

new MutationObserver((changes) => {
  if (lastScreen && changes.every((change) => change.target === document.body)) return;
  // A tablet keeps its keyboard up only if the next field takes focus at once.
  if (document.querySelector("[data-focus]")) settle();
  else settleSoon();
}).observe(document.body, { childList: true, subtree: true });
