//! What a device may lack. Each function does nothing, or says so, where it does.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);
    /// Asks the browser not to erase our storage to make room.
    #[wasm_bindgen(js_name = keepStorage)]
    pub fn keep_storage();
    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(title: &str, address: &str);
    #[wasm_bindgen(js_name = isFramed)]
    pub fn is_framed() -> bool;
    /// Or an iPhone.
    #[wasm_bindgen(js_name = isIpad)]
    pub fn is_ipad() -> bool;
    #[wasm_bindgen(js_name = isOnHomeScreen)]
    pub fn is_on_home_screen() -> bool;
}
