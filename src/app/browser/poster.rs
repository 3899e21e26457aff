//! The film poster of a finished evening, as a picture.

use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "./js/poster.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawPoster)]
    fn draw_poster(canvas: &Element, json: &str);
    /// The one that was last drawn. Truthy if it left the app.
    #[wasm_bindgen(js_name = savePoster)]
    pub async fn save(is_shared: bool) -> JsValue;
}

#[derive(Clone, PartialEq)]
pub struct Billing {
    pub file_name: String,
    /// The markup of an SVG.
    pub emblem: &'static str,
    pub title: String,
    pub tagline: String,
    /// Each character, a line about them, and whether they lived.
    pub cast: Vec<(String, String, bool)>,
    pub credit: String,
}

/// In the canvas's own colour and background colour.
pub fn draw(canvas: &Element, billing: &Billing) {
    let Billing { file_name, emblem, title, tagline, cast, credit } = billing;
    draw_poster(canvas, &json!([file_name, emblem, title, tagline, cast, credit]).to_string());
}
