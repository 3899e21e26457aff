// Taps that must not count: the second half of a double tap, and the tap that hurries the dice.

const DOUBLE_TAP_MS = 350;
const root = document.documentElement;

/** @type {MouseEvent | undefined} */
let lastTap;
/** @type {(() => void) | undefined} */
let land;

addEventListener("click", (event) => (lastTap = event.detail > 0 ? event : undefined), true);

// A held key would otherwise roll again and again.
addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

/** @param {string} className */
function cover(className) {
  const element = document.body.appendChild(document.createElement("div"));
  element.className = className;
  element.addEventListener("mousedown", (event) => event.preventDefault());
  return element;
}

export const pointer = {
  /** Covers the spot last tapped for a moment, since something else may now be under the finger. */
  shield() {
    if (!lastTap) return;
    const shield = cover("shield");
    shield.style.left = `${lastTap.clientX}px`;
    shield.style.top = `${lastTap.clientY}px`;
    setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
    lastTap = undefined;
  },

  tumble() {
    land?.();
    const isNight = root.dataset.theme !== "field";
    // The umpire's dice land before anyone could tap again, so nothing is put in the way.
    const curtain = isNight ? cover("curtain") : undefined;
    const timer = setTimeout(() => land?.(), isNight ? 900 : 150);
    land = () => {
      clearTimeout(timer);
      curtain?.remove();
      root.classList.remove("tumbling");
    };
    curtain?.addEventListener("click", () => land?.());
    root.classList.add("tumbling");
  },
};

globalThis.pointer = pointer;
