//! The page round the app: its colours, its title, printing, and what a screen reader is told.

use leptos::prelude::{document, window};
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

pub fn set_theme(theme: Theme) {
    let name = match theme {
        Theme::Night => "night",
        Theme::Field => "field",
    };
    if let Some(root) = document().document_element() {
        _ = root.set_attribute("data-theme", name);
    }
}

/// Gives the page a script's colours, under a light of so many per cent. `None` takes them away.
pub fn set_poster(poster: Option<&str>, light: usize) {
    if let Some(root) = document().document_element().map(JsCast::unchecked_into::<web_sys::HtmlElement>) {
        _ = match poster {
            Some(poster) => root.set_attribute("data-poster", poster),
            None => root.remove_attribute("data-poster"),
        };
        _ = root.style().set_property("--light", &format!("{light}%"));
    }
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
