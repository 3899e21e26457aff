// Moving about in a long text.

// On an iPad the keyboard covers the page without resizing it, so the stylesheet is told how much is left.
visualViewport?.addEventListener("resize", () => {
  const { height = innerHeight, scale = 1 } = visualViewport ?? {};
  document.documentElement.style.setProperty("--visible-height", `${height * scale}px`);
});

/** @param {HTMLTextAreaElement} field @param {string} text */
export function insert(field, text) {
  field.focus();
  // Of the ways to insert text, only this keeps the browser's own undo.
  document.execCommand("insertText", false, text);
}

/** @param {HTMLTextAreaElement} field @param {number} line Counted from 1, as the reader counts. */
export function goToLine(field, line) {
  const lines = field.value.split(/[\n\v\f\x85\u2028\u2029]/);
  const start = lines.slice(0, line - 1).reduce((length, before) => length + before.length + 1, 0);
  // A copy that holds only the text above the line measures how far down it is.
  const above = /** @type {HTMLTextAreaElement} */ (field.cloneNode());
  above.className = "measure";
  above.style.width = `${field.offsetWidth}px`;
  above.value = field.value.slice(0, start);
  field.after(above);
  const depth = above.scrollHeight;
  above.remove();
  field.focus();
  field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  field.scrollTop = depth - field.clientHeight / 2;
}
