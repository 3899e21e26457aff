//! Sounds that the page makes for itself. None carries anything that is not also on the screen.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/sound.js")]
extern "C" {
    /// By the name of a poster. `None` turns all sound off.
    #[wasm_bindgen(js_name = setAmbience)]
    pub fn set_ambience(poster: Option<&str>);
    pub fn rattle();
    #[wasm_bindgen(js_name = stingAfter)]
    pub fn sting_after(seconds: f64);
}
