//! A long text with numbered lines.

use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;

#[wasm_bindgen(raw_module = "./js/text-area.js")]
extern "C" {
    /// Brings the numbers up to date after typing, and gives the text.
    pub fn typed(field: &HtmlTextAreaElement) -> String;
    /// Puts in a text that was not typed, with the caret where it differs.
    pub fn show(field: &HtmlTextAreaElement, text: &str);
    pub fn insert(field: &HtmlTextAreaElement, text: &str);
    pub fn append(field: &HtmlTextAreaElement, text: &str);
    /// The one that the caret is in.
    pub fn line(field: &HtmlTextAreaElement) -> String;
    #[wasm_bindgen(js_name = replaceLine)]
    pub fn replace_line(field: &HtmlTextAreaElement, text: &str);
    #[wasm_bindgen(js_name = goToLine)]
    pub fn go_to_line(field: &HtmlTextAreaElement, line: usize);
    #[wasm_bindgen(js_name = markLines)]
    pub fn mark_lines(field: &HtmlTextAreaElement, lines: &[u32]);
}
