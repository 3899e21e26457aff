//! The page round the app: its colours, its title, printing, and what a screen reader is told.

use leptos::ev;
use leptos::prelude::*;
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

/// What the stylesheet is told of the whole page.
#[derive(Clone, Copy)]
pub enum Mark {
    Poster,
    Paper,
    Window,
}

const MARKS: [&str; 3] = ["data-poster", "data-paper", "data-window"];

pub fn mark(mark: Mark, value: &str) {
    _ = root().set_attribute(MARKS[mark as usize], value);
}

/// Each page starts so. The last one's cleanup would come too late, after the new one has made its own marks.
pub fn clear_marks() {
    MARKS.into_iter().for_each(|name| _ = root().remove_attribute(name));
    set_light(100);
}

/// Dims a script's colours to so many per cent.
pub fn set_light(light: usize) {
    _ = root().style().set_property("--light", &format!("{light}%"));
}

pub fn set_title(title: &str) {
    document().set_title(title);
}

/// False while another tab or app is in front.
pub fn is_in_view() -> ReadSignal<bool> {
    let (is_in_view, set) = signal(!document().hidden());
    let listener = window_event_listener(ev::visibilitychange, move |_| set.set(!document().hidden()));
    on_cleanup(move || listener.remove());
    is_in_view
}

/// An open dialog silences the page's live region, so it has one too.
pub fn announce(words: &str) {
    let Ok(regions) = document().query_selector_all("[role=status]") else { return };
    for region in (0..regions.length()).filter_map(|at| regions.item(at)) {
        region.set_text_content(Some(words));
    }
}
