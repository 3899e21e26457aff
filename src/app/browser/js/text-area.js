// A long text with numbered lines. Behind the field is an unseen copy of it, a block for each line, which the
// stylesheet numbers. The copy gives the field its height, and is what scrolls into view.

/** The reader ends a line at each of these, and a field does not. */
const OTHER_LINE_ENDS = /[\v\f\x85\u2028\u2029]/g;

/** The blocks stand in sections of about so many, so that the browser lays out only one section for a key. */
const SECTION = 64;

/** Only those in sight are numbered, since a new line would otherwise renumber thousands. */
const sight = new IntersectionObserver((sections) => {
  for (const { target, isIntersecting } of sections) target.classList.toggle("in-sight", isIntersecting);
});

/** What each field's copy holds. @type {WeakMap<HTMLTextAreaElement, { lines: string[], blocks: Element[] }>} */
const copies = new WeakMap();

// On an iPad the keyboard covers the page without resizing it, so the stylesheet is told how much is left.
visualViewport?.addEventListener("resize", () => {
  const { height = innerHeight, scale = 1 } = visualViewport ?? {};
  document.documentElement.style.setProperty("--visible-height", `${height * scale}px`);
});

/** @param {HTMLTextAreaElement} field */
const copyOf = (field) => /** @type {Element} */ (field.previousElementSibling);

/** @param {HTMLTextAreaElement} field @param {number} line Counted from 1, as the reader counts. */
const blockOf = (field, line) => copies.get(field)?.blocks[line - 1];

/** @param {(string | Node)[]} content */
function block(...content) {
  const block = document.createElement("div");
  block.append(...content);
  return block;
}

/**
 * Changes only the lines that differ, so that a key costs little in a long text. Gives the last of them.
 * @param {HTMLTextAreaElement} field @param {string} text
 */
function copy(field, text) {
  const [{ lines: old = [], blocks: oldBlocks = [] } = {}, lines] = [copies.get(field), text.split("\n")];
  const shorter = Math.min(old.length, lines.length);
  let [above, below] = [0, 0];
  while (above < shorter && old[above] === lines[above]) above++;
  while (above + below < shorter && old.at(-1 - below) === lines.at(-1 - below)) below++;
  const [changed, gone] = [lines.slice(above, lines.length - below), oldBlocks.slice(above, old.length - below)];
  const added = changed.map((line) => block(line));
  const blocks = [...oldBlocks.slice(0, above), ...added, ...oldBlocks.slice(old.length - below)];
  if (old.length > 0 && added.length < SECTION) {
    if (above > 0) oldBlocks[above - 1]?.after(...added);
    else oldBlocks[0]?.before(...added);
    gone.forEach((block) => block.remove());
  } else {
    copyOf(field).replaceChildren();
    for (let at = 0; at < blocks.length; at += SECTION) copyOf(field).append(block(...blocks.slice(at, at + SECTION)));
    sight.disconnect();
    for (const section of copyOf(field).children) sight.observe(section);
  }
  let count = 0;
  for (const section of copyOf(field).children) {
    /** @type {HTMLElement} */ (section).style.counterReset = `line ${count}`;
    count += section.childElementCount;
  }
  copies.set(field, { lines, blocks });
  return Math.max(1, lines.length - below);
}

/** @param {HTMLTextAreaElement} field */
export function typed(field) {
  let text = field.value;
  if (text.search(OTHER_LINE_ENDS) >= 0) {
    const caret = field.selectionEnd;
    field.value = text = text.replace(OTHER_LINE_ENDS, "\n");
    field.setSelectionRange(caret, caret);
  }
  copy(field, text);
  return text;
}

/** @param {HTMLTextAreaElement} field @param {string} text */
export function show(field, text) {
  const isFirst = !copies.has(field);
  field.value = text.replace(OTHER_LINE_ENDS, "\n");
  const changed = copy(field, field.value);
  if (!isFirst) return putCaret(field, changed, "nearest");
  field.setSelectionRange(0, 0);
  // The browser scrolls the field to its caret, a moment before the copy has made room.
  field.addEventListener("scroll", () => field.scrollTo(0, 0));
}

/** @param {HTMLTextAreaElement} field @param {string} text @param {number} start @param {number} end */
function replace(field, text, start, end) {
  field.setRangeText(text, start, end, "end");
  field.focus({ preventScroll: true });
  field.dispatchEvent(new Event("input", { bubbles: true }));
  blockAtCaret(field)?.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLTextAreaElement} field */
const blockAtCaret = (field) => blockOf(field, field.value.slice(0, field.selectionEnd).split("\n").length);

/** @param {HTMLTextAreaElement} field @returns {[number, number]} */
function lineAtCaret({ value, selectionStart }) {
  return [value.slice(0, selectionStart).lastIndexOf("\n") + 1, `${value}\n`.indexOf("\n", selectionStart)];
}

/** @param {HTMLTextAreaElement} field @param {string} text */
export const insert = (field, text) => replace(field, text, field.selectionStart, field.selectionEnd);

/** @param {HTMLTextAreaElement} field @param {string} text */
export const append = (field, text) => replace(field, text, field.value.trimEnd().length, field.value.length);

/** @param {HTMLTextAreaElement} field */
export const line = (field) => field.value.slice(...lineAtCaret(field));

/** @param {HTMLTextAreaElement} field @param {string} text */
export const replaceLine = (field, text) => replace(field, text, ...lineAtCaret(field));

/**
 * At the line's end. Selecting the line would have the next key erase it.
 * @param {HTMLTextAreaElement} field @param {number} line @param {ScrollLogicalPosition} block
 */
function putCaret(field, line, block) {
  const end = field.value.split("\n", line).join("\n").length;
  field.setSelectionRange(end, end);
  copyOf(field).querySelector(".current")?.classList.remove("current");
  blockAtCaret(field)?.classList.add("current");
  blockAtCaret(field)?.scrollIntoView({ block });
}

/** @param {HTMLTextAreaElement} field @param {number} line */
export function goToLine(field, line) {
  field.focus({ preventScroll: true });
  putCaret(field, line, "center");
}

/** @param {HTMLTextAreaElement} field @param {Uint32Array} lines */
export function markLines(field, lines) {
  copyOf(field)
    .querySelectorAll(".faulty")
    .forEach((mended) => mended.classList.remove("faulty"));
  lines.forEach((line) => blockOf(field, line)?.classList.add("faulty"));
}
