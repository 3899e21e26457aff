//! The browser's storage, under our own prefix.
//!
//! `texts` is for what must not be lost: games, scripts, scenarios and settings. `drafts` is for what is half done.

pub mod deleted;
pub mod drafts;
mod texts;

pub use texts::{get, head, head_of, is_blocked, is_failing, is_held, keys, last_moved, remove, retry, set};

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use js_sys::Object;
use leptos::ev;
use leptos::prelude::{on_cleanup, window, window_event_listener};

const PREFIX: &str = "one-sitting:";

fn whole(key: &str) -> String {
    format!("{PREFIX}{key}")
}

/// gloo throws where storage is blocked, so the window is asked first.
fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()?.map(|_| LocalStorage::raw())
}

/// This tab's own, which outlasts a reload and has its own room.
fn session() -> Option<web_sys::Storage> {
    window().session_storage().ok()?.map(|_| SessionStorage::raw())
}

/// What follows the prefix, in each key that starts with it.
fn keys_in(storage: Option<web_sys::Storage>, prefix: &str) -> Vec<String> {
    let prefix = whole(prefix);
    let all = storage.map(|storage| Object::keys(&storage).to_vec()).unwrap_or_default();
    all.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(&prefix)?.to_owned())).collect()
}

/// Calls `handler` when another tab may have saved something, until the caller's view is gone.
pub fn on_change_elsewhere(handler: impl Fn() + Copy + 'static) {
    let stored = window_event_listener(ev::storage, move |event| {
        if !event.key().is_some_and(|key| key.starts_with(&whole(drafts::PREFIX))) {
            handler();
        }
    });
    // A page that comes back from the browser's cache has missed those events.
    let shown = window_event_listener(ev::pageshow, move |_| handler());
    on_cleanup(move || [stored, shown].into_iter().for_each(|listener| listener.remove()));
}
