//! Drafts, as JSON. Each is stored twice: a tab finds its own after a reload, whatever other tabs have written,
//! and a new tab finds the last that any wrote.

use super::{keys_in, local, session, whole};
use gloo_storage::{LocalStorage, SessionStorage, Storage};
use leptos::ev;
use leptos::prelude::window_event_listener;
use serde_json::Value;

pub(super) const PREFIX: &str = "draft:";

fn key(name: &str) -> String {
    whole(&format!("{PREFIX}{name}"))
}

pub fn load(name: &str) -> Option<Value> {
    let own = session().and_then(|_| SessionStorage::get(key(name)).ok());
    own.or_else(|| local().and_then(|_| LocalStorage::get(key(name)).ok()))
}

/// With storage full or blocked, a draft still lasts as long as its tab or its screen.
pub fn save(name: &str, json: &str) {
    write(session(), name, json);
    write(local(), name, json);
}

/// One of which no tab has its own.
pub fn share(name: &str, json: &str) {
    write(local(), name, json);
}

fn write(storage: Option<web_sys::Storage>, name: &str, json: &str) {
    if let Some(storage) = storage {
        _ = storage.set_item(&key(name), json);
    }
}

pub fn remove(name: &str) {
    erase(session(), name);
    erase(local(), name);
}

fn erase(storage: Option<web_sys::Storage>, name: &str) {
    if let Some(storage) = storage {
        _ = storage.remove_item(&key(name));
    }
}

/// Removes every draft whose name starts so.
pub fn remove_all(start: &str) {
    for rest in [local(), session()].into_iter().flat_map(|storage| keys_in(storage, &format!("{PREFIX}{start}"))) {
        remove(&format!("{start}{rest}"));
    }
}

/// A short draft that must be stored even when games have filled the rest. Its text is always padded to the same
/// length and never removed, so writing over it needs no more room.
pub struct Reserved(pub &'static str);

impl Reserved {
    /// Takes its room, unless it has it already.
    pub fn reserve(&self) {
        if local().is_some_and(|local| local.get_item(&key(self.0)) == Ok(None)) {
            write(local(), self.0, &padded("null"));
        }
    }

    pub fn load(&self) -> Option<Value> {
        load(self.0).filter(|draft| !draft.is_null())
    }

    pub fn save(&self, json: &str) {
        save(self.0, &padded(json));
    }

    /// For this tab alone.
    pub fn save_here(&self, json: &str) {
        write(session(), self.0, &padded(json));
    }

    /// Calls `handler` when another tab may have written it.
    pub fn on_change_elsewhere(&'static self, handler: fn()) {
        window_event_listener(ev::storage, move |event| {
            if event.key() == Some(key(self.0)) {
                handler();
            }
        });
        window_event_listener(ev::pageshow, move |_| handler());
    }

    pub fn clear_here(&self) {
        erase(session(), self.0);
    }

    pub fn clear(&self) {
        self.clear_here();
        write(local(), self.0, &padded("null"));
    }
}

fn padded(json: &str) -> String {
    format!("{json:200}")
}
