//! localStorage, under our own prefix. What cannot be written is held in memory, read from there, and tried again.

use super::{device, entropy};
use gloo_storage::{LocalStorage, Storage as _};
use leptos::prelude::*;
use std::cell::RefCell;

const PREFIX: &str = "one-sitting:";

struct Unsaved {
    key: String,
    text: String,
    /// What was stored when the write first failed, to notice another tab writing there since.
    stored_before: Option<String>,
}

thread_local! {
    static UNSAVED: RefCell<Vec<Unsaved>> = RefCell::default();
    static IS_FAILING: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// gloo throws where storage is blocked, so the window is asked first.
fn local() -> Option<web_sys::Storage> {
    window().local_storage().ok()??;
    Some(LocalStorage::raw())
}

fn stored(key: &str) -> Option<String> {
    local()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

fn store(key: &str, text: &str) -> bool {
    local().is_some_and(|local| local.set_item(&format!("{PREFIX}{key}"), text).is_ok())
}

fn unsaved(key: &str) -> Option<String> {
    UNSAVED.with_borrow(|all| all.iter().find(|unsaved| unsaved.key == key).map(|unsaved| unsaved.text.clone()))
}

/// Whether anything is waiting to be saved. Reactive.
pub fn is_failing() -> bool {
    IS_FAILING.with(|failing| failing.get())
}

pub fn get(key: &str) -> Option<String> {
    unsaved(key).or_else(|| stored(key))
}

/// The first two lines of a value.
pub fn head(key: &str) -> Option<String> {
    unsaved(key).map(|text| head_of(&text)).or_else(|| device::stored_head(&format!("{PREFIX}{key}")))
}

pub fn head_of(text: &str) -> String {
    text.split('\n').take(2).collect::<Vec<_>>().join("\n")
}

/// What follows the prefix, in each key that starts with it.
pub fn keys(prefix: &str) -> Vec<String> {
    let whole = format!("{PREFIX}{prefix}");
    let mut keys: Vec<String> = device::stored_keys(&whole).iter().map(|key| key[whole.len()..].to_owned()).collect();
    UNSAVED.with_borrow(|all| {
        for key in all.iter().filter_map(|unsaved| unsaved.key.strip_prefix(prefix)) {
            if !keys.iter().any(|known| known == key) {
                keys.push(key.into());
            }
        }
    });
    keys
}

pub fn set(key: &str, text: &str) {
    UNSAVED.with_borrow_mut(|all| match all.iter_mut().find(|unsaved| unsaved.key == key) {
        Some(unsaved) => unsaved.text = text.into(),
        None if store(key, text) => {}
        None => all.push(Unsaved { key: key.into(), text: text.into(), stored_before: stored(key) }),
    });
    retry();
}

pub fn remove(key: &str) {
    UNSAVED.with_borrow_mut(|all| all.retain(|unsaved| unsaved.key != key));
    if let Some(local) = local() {
        _ = local.remove_item(&format!("{PREFIX}{key}"));
    }
    retry();
}

/// Writes what is waiting. Where another tab has saved since, ours goes beside it and not over it.
pub fn retry() {
    let is_failing = UNSAVED.with_borrow_mut(|all| {
        all.retain_mut(|unsaved| {
            let now = stored(&unsaved.key);
            if now.is_some() && now != unsaved.stored_before {
                let Some((shelf @ ("game" | "script" | "scenario"), _)) = unsaved.key.split_once(':') else {
                    return false;
                };
                unsaved.key = format!("{shelf}:{}", entropy::new_id());
                unsaved.stored_before = None;
            }
            !store(&unsaved.key, &unsaved.text)
        });
        !all.is_empty()
    });
    IS_FAILING.with(|failing| {
        if failing.get_untracked() != is_failing {
            failing.set(is_failing);
        }
    });
}
