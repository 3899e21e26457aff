//! Files, to and from the user and from the site.

use js_sys::{Array, Uint8Array};
use leptos::task::spawn_local;
use wasm_bindgen::prelude::*;
use web_sys::File;

#[wasm_bindgen(raw_module = "./js/files.js")]
extern "C" {
    #[wasm_bindgen(js_name = saveText)]
    async fn save_file(name: &str, text: &str) -> JsValue;
    #[wasm_bindgen(js_name = canShareFiles)]
    pub fn can_share() -> bool;
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file(done: JsValue);
    #[wasm_bindgen(js_name = readBytes, catch)]
    async fn read_bytes(file: &File, most: usize) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = fetchTexts, catch)]
    async fn fetch_texts(paths: Array) -> Result<JsValue, JsValue>;
}

/// Whether the file left the app. A share sheet can be cancelled.
pub async fn save(name: &str, text: &str) -> bool {
    save_file(name, text).await.is_truthy()
}

/// Asks for a file, and runs `done` if one is chosen.
pub fn pick<F: Future<Output = ()> + 'static>(done: impl Fn(File) -> F + 'static) {
    pick_file(Closure::<dyn Fn(File)>::new(move |file| spawn_local(done(file))).into_js_value());
}

/// No more than so many bytes from its start. One that has gone since it was chosen has none.
pub async fn read(file: &File, most: usize) -> Vec<u8> {
    read_bytes(file, most).await.map(|bytes| bytes.unchecked_into::<Uint8Array>().to_vec()).unwrap_or_default()
}

/// The site's own files: all of them, or none.
pub async fn fetch(paths: impl Iterator<Item = &str>) -> Option<Vec<String>> {
    let texts: Array = fetch_texts(paths.map(JsValue::from).collect()).await.ok()?.unchecked_into();
    texts.iter().map(|text| text.as_string()).collect()
}
