//! The offline copy and its updates.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = isPossible)]
    pub fn is_possible() -> bool;
    #[wasm_bindgen(js_name = start)]
    fn start_with(on_change: JsValue);
    #[wasm_bindgen(js_name = checkCache)]
    pub fn check_cache();
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
}

/// `on_change` is told whether the copy is whole, and whether an update is waiting.
pub fn start(on_change: fn(bool, bool)) {
    start_with(Closure::<dyn Fn(bool, bool)>::new(on_change).into_js_value());
}
