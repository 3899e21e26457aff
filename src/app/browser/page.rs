//! The page round the app: its colours, its title, printing, and what a screen reader is told.

use leptos::prelude::{document, on_cleanup, window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/crash.js")]
extern "C" {
    pub fn crash(cause: &str);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    Night,
    Field,
}

fn root() -> web_sys::HtmlElement {
    document().document_element().expect("the page has one").unchecked_into()
}

pub fn set_theme(theme: Theme) {
    let name = match theme {
        Theme::Night => "night",
        Theme::Field => "field",
    };
    _ = root().set_attribute("data-theme", name);
}

/// Sets an attribute of the whole page, for the stylesheet, until the caller's view is gone.
pub fn mark(name: &'static str, value: &str) {
    _ = root().set_attribute(name, value);
    on_cleanup(move || _ = root().remove_attribute(name));
}

/// Dims a script's colours to so many per cent.
pub fn set_light(light: usize) {
    _ = root().style().set_property("--light", &format!("{light}%"));
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

pub fn print() {
    _ = window().print();
}

/// An open dialog silences the page's live region, so it has one too.
pub fn announce(words: &str) {
    let Ok(regions) = document().query_selector_all("[role=status]") else { return };
    for region in (0..regions.length()).filter_map(|at| regions.item(at)) {
        region.set_text_content(Some(words));
    }
}
