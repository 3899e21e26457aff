//! The time, in milliseconds since 1970.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/language.js")]
extern "C" {
    #[wasm_bindgen(js_name = dateWords)]
    fn date_words_of(milliseconds: f64) -> String;
}

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    fn mark(name: &str);
    fn measure(name: &str, since: &str);
}

pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn date_words(milliseconds: u64) -> String {
    date_words_of(milliseconds as f64)
}

/// Shows under a name in the browser's profiler, where the benchmark reads it.
pub fn timed<T>(name: &str, work: impl FnOnce() -> T) -> T {
    mark(name);
    let result = work();
    measure(name, name);
    result
}
