// Moving about in the script editor's text.

const textarea = () => /** @type {HTMLTextAreaElement} */ (document.getElementById("script-text"));

// On an iPad the keyboard covers the page without resizing it, so the stylesheet is told how much is left.
visualViewport?.addEventListener("resize", () => {
  const { height = innerHeight, scale = 1 } = visualViewport ?? {};
  document.documentElement.style.setProperty("--visible-height", `${height * scale}px`);
});

export const editor = {
  /** @param {string} text */
  insert(text) {
    const field = textarea();
    field.focus();
    // Of the ways to insert text, only this keeps the browser's own undo.
    document.execCommand("insertText", false, text);
  },

  /** @param {number} line Counted from 1, as the reader counts. */
  goToLine(line) {
    const field = textarea();
    const lines = field.value.split(/[\n\v\f\x85\u2028\u2029]/);
    const start = lines.slice(0, line - 1).reduce((length, before) => length + before.length + 1, 0);
    // A copy that holds only the text above the line measures how far down it is.
    const above = /** @type {HTMLTextAreaElement} */ (field.cloneNode());
    above.className = "measure";
    above.style.width = `${field.offsetWidth}px`;
    above.value = field.value.slice(0, start);
    document.body.append(above);
    const depth = above.scrollHeight;
    above.remove();
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    field.scrollTop = depth - field.clientHeight / 2;
  },
};

globalThis.editor = editor;
