/** In milliseconds. */
const GLIDE = 350;

/** @param {string} selector @param {string[]} places @param {Float64Array} shares */
export function glide(selector, places, shares) {
  const steps = matchMedia("(prefers-reduced-motion: reduce)").matches
    ? [{ opacity: 0 }, { opacity: 1 }]
    : places.map((translate, at) => ({ translate, offset: shares[at] ?? 1 }));
  document.querySelector(selector)?.animate(steps, { duration: GLIDE, easing: "ease-out" });
}
