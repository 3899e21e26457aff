//! Maps' pictures: shrinking, keeping and showing them.

use js_sys::Uint8Array;
use one_sitting::picture::Picture;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/pictures.js")]
extern "C" {
    #[wasm_bindgen(js_name = shrink)]
    async fn shrink_to(file: &JsValue, most_bytes: usize) -> JsValue;
    #[wasm_bindgen(js_name = keep)]
    async fn keep_as(name: &str, bytes: Uint8Array, most: usize) -> JsValue;
    #[wasm_bindgen(js_name = address)]
    async fn address_of(name: &str) -> JsValue;
    /// The page, once its pictures can be seen.
    pub fn print();
    #[wasm_bindgen(js_name = letGo)]
    pub fn let_go();
    pub fn sweep();
}

/// From a file or its bytes to an upright JPEG. `None` if the browser cannot decode it.
pub async fn shrink(file: &JsValue) -> Option<Vec<u8>> {
    Some(shrink_to(file, Picture::MOST_BYTES).await.dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// False if there is no room, and only this tab has it.
pub async fn keep(picture: Picture, bytes: &[u8]) -> bool {
    keep_as(&picture.to_string(), bytes.into(), Picture::MOST_KEPT).await.is_truthy()
}

/// `None` if it is not on this device.
pub async fn address(picture: Picture) -> Option<String> {
    address_of(&picture.to_string()).await.as_string()
}
