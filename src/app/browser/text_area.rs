//! Moving about in a long text.

use wasm_bindgen::prelude::*;
use web_sys::HtmlTextAreaElement;

#[wasm_bindgen(raw_module = "./js/text-area.js")]
extern "C" {
    pub fn insert(field: &HtmlTextAreaElement, text: &str);
    #[wasm_bindgen(js_name = goToLine)]
    pub fn go_to_line(field: &HtmlTextAreaElement, line: usize);
}
