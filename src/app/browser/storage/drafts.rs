//! Drafts, as JSON. Each is stored twice: a tab finds its own after a reload, whatever other tabs have written,
//! and a new tab finds the last that any wrote.

use super::{keys_in, local, session, whole};
use gloo_storage::{LocalStorage, SessionStorage, Storage};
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
pub fn save(name: &str, draft: &Value) {
    _ = session().map(|_| SessionStorage::set(key(name), draft));
    _ = local().map(|_| LocalStorage::set(key(name), draft));
}

pub fn remove(name: &str) {
    _ = session().map(|_| SessionStorage::delete(key(name)));
    _ = local().map(|_| LocalStorage::delete(key(name)));
}

/// Removes every draft whose name starts so.
pub fn remove_all(start: &str) {
    for rest in [local(), session()].into_iter().flat_map(|storage| keys_in(storage, &format!("{PREFIX}{start}"))) {
        remove(&format!("{start}{rest}"));
    }
}

/// Holds room for a short draft that must be stored even when games have filled the rest.
pub fn reserve_room(name: &str) {
    _ = local().map(|_| LocalStorage::set(key(&format!("{name}:room")), " ".repeat(200)));
}

pub fn save_in_reserved_room(name: &str, draft: &Value) {
    remove(&format!("{name}:room"));
    save(name, draft);
}
