//! The functions of `device.js` and its neighbours. Each does nothing, or says so, where a browser lacks the means.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = device)]
extern "C" {
    pub fn announce(text: &str);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copy)]
    fn copy_then(text: &str, done: JsValue);
    pub fn print();
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    /// The first two lines of a stored value, without copying the rest into wasm.
    #[wasm_bindgen(js_name = storedHead)]
    pub fn stored_head(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = storedKeys)]
    pub fn stored_keys(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = dateWords)]
    fn date_words_of(milliseconds: f64) -> String;
    /// The address after its `#`.
    pub fn fragment() -> String;
    pub fn navigate(fragment: &str, replace: bool);
    /// Goes back if the app's last step in history was from this place, and else replaces the address with it.
    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(fragment: &str);
    #[wasm_bindgen(js_name = setTheme)]
    pub fn set_theme(theme: &str, title: &str);
    #[wasm_bindgen(js_name = listen)]
    fn listen_with(event: &str, handler: JsValue);
}

#[wasm_bindgen(js_namespace = pointer)]
extern "C" {
    /// Absorbs the second half of a double tap.
    pub fn shield();
    /// Lets the dice on the next screen tumble, until they land or someone taps.
    pub fn tumble();
}

#[wasm_bindgen(js_namespace = boot)]
extern "C" {
    pub fn crash(cause: &str);
}

pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn date_words(milliseconds: u64) -> String {
    date_words_of(milliseconds as f64)
}

/// Calls `handler` on a window event, for as long as the page lives.
pub fn listen(event: &str, handler: fn()) {
    listen_with(event, Closure::<dyn Fn()>::new(handler).into_js_value());
}

/// Calls `done` with whether the text reached the clipboard.
pub fn copy(text: &str, done: fn(bool)) {
    copy_then(text, Closure::<dyn Fn(bool)>::new(done).into_js_value());
}
