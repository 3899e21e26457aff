//! The page's language, and what the browser knows of its grammar.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/language.js")]
extern "C" {
    /// Each translation's files, parted by spaces.
    pub fn files() -> String;
    pub fn current() -> String;
    #[wasm_bindgen(catch)]
    pub async fn load(code: &str) -> Result<(), JsValue>;
    pub fn prepare();
    pub fn catalogue() -> String;
    #[wasm_bindgen(js_name = pluralForm)]
    pub fn plural_form(count: u32) -> usize;
    pub fn list(items: Vec<String>) -> String;
    #[wasm_bindgen(catch)]
    pub fn name(code: &str) -> Result<String, JsValue>;
}
