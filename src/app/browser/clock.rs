//! The time, in milliseconds since 1970.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/language.js")]
extern "C" {
    #[wasm_bindgen(js_name = dateWords)]
    fn date_words_of(milliseconds: f64) -> String;
}

pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn date_words(milliseconds: u64) -> String {
    date_words_of(milliseconds as f64)
}
