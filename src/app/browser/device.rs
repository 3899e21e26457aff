//! The functions of `device.js` and its neighbours. Each does nothing, or says so, where a browser lacks the means.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = device)]
extern "C" {
    pub fn announce(text: &str);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = copy)]
    fn copy_then(text: &str, done: JsValue);
    pub fn print();
    #[wasm_bindgen(js_name = fetchTexts)]
    fn fetch_texts_then(paths: &str, done: JsValue);
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(title: &str, address: &str);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file_then(limit: usize, done: JsValue);
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// Whether this is Safari on an iPad or iPhone, and not the app on its Home Screen.
    #[wasm_bindgen(js_name = isIpadTab)]
    pub fn is_ipad_tab() -> bool;
    /// The app's address, without a fragment.
    pub fn site() -> String;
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

#[wasm_bindgen(js_namespace = offline)]
extern "C" {
    /// `None` where the browser cannot keep an offline copy.
    #[wasm_bindgen(js_name = isReady)]
    pub fn is_ready_offline() -> Option<bool>;
    #[wasm_bindgen(js_name = hasUpdate)]
    pub fn has_update() -> bool;
    #[wasm_bindgen(js_name = takeUpdate)]
    pub fn take_update();
}

#[wasm_bindgen(js_namespace = editor)]
extern "C" {
    pub fn insert(text: &str);
    #[wasm_bindgen(js_name = goToLine)]
    pub fn go_to_line(line: usize);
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

/// Asks for a file, and calls `done` with its bytes, or with `None` if it is over the limit.
pub fn pick_file(limit: usize, done: impl Fn(Option<Vec<u8>>) + 'static) {
    pick_file_then(limit, Closure::<dyn Fn(Option<Vec<u8>>)>::new(done).into_js_value());
}

/// Fetches the site's own files, named with spaces between. `done` is given them all, or none.
pub fn fetch_texts(paths: &str, done: fn(Vec<String>)) {
    fetch_texts_then(paths, Closure::<dyn Fn(Vec<String>)>::new(done).into_js_value());
}
