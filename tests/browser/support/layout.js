/** Run in the page: everything that scrolls sideways, sticks out, is cut off, or is too small to tap or read. */
export function layoutFaults() {
  const faults = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) faults.push("the page scrolls sideways");

  for (const element of scope.querySelectorAll("*")) {
    // A table keeps its columns, and scrolls inside its own box.
    const scrolls = element.closest("[role=region]:has(> table)");
    if (element.closest("svg, select > *, .unseen, .bare .label") || !element.checkVisibility()) continue;
    const box = element.getBoundingClientRect();
    const style = getComputedStyle(element);
    const fault = (what) =>
      faults.push(`${what}: ${element.localName}.${element.className} “${element.textContent.slice(0, 30)}”`);
    const isField = element.matches("input, textarea, select");
    if ((!scrolls || scrolls === element) && (box.left < -1 || box.right > width + 1)) fault("off the page");
    if (!isField && scrolls !== element && element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 2)
      fault("wider than its box");
    if (element.matches("button, a") && element.scrollHeight > element.clientHeight + 3) fault("taller than its box");
    if ((isField || element.matches("button, a")) && Math.min(box.width, box.height) < 43.9) fault("a small target");
    if (parseFloat(style.fontSize) < 16) fault("small text");
  }
  return [...new Set(faults)].slice(0, 6);
}
