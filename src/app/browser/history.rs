//! The address after its `#`, and the browser's history.

use leptos::prelude::{location, window};
use wasm_bindgen::JsValue;

/// The app's address, without a fragment.
pub fn site() -> String {
    location().origin().unwrap_or_default() + &location().pathname().unwrap_or_default()
}

pub fn fragment() -> String {
    location().hash().unwrap_or_default().trim_start_matches('#').into()
}

pub fn push(fragment: &str) {
    _ = location().assign(&format!("#{fragment}"));
}

pub fn replace(fragment: &str) {
    let address = format!("#{fragment}");
    _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

pub fn back() {
    _ = window().history().and_then(|history| history.back());
}
