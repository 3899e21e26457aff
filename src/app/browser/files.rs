//! Files, to and from the user and from the site.

use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveText)]
    async fn save_file(name: &str, text: &str) -> JsValue;
    #[wasm_bindgen(js_name = canShareFiles)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(limit: usize, done: JsValue);
    #[wasm_bindgen(js_name = fetchTexts, catch)]
    async fn fetch_texts(paths: Array) -> Result<JsValue, JsValue>;
}

/// Whether the file left the app. A share sheet can be cancelled.
pub async fn save(name: &str, text: &str) -> bool {
    save_file(name, text).await.is_truthy()
}

/// Asks for a file, and calls `done` with its bytes, or with `None` if it is over the limit.
pub fn pick(limit: usize, done: impl Fn(Option<Vec<u8>>) + 'static) {
    pick_file(limit, Closure::<dyn Fn(Option<Vec<u8>>)>::new(done).into_js_value());
}

/// The site's own files: all of them, or none.
pub async fn fetch(paths: impl Iterator<Item = &str>) -> Option<Vec<String>> {
    let texts: Array = fetch_texts(paths.map(JsValue::from).collect()).await.ok()?.unchecked_into();
    texts.iter().map(|text| text.as_string()).collect()
}
