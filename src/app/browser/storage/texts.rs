//! Texts, stored as they are and not as gloo's JSON. What cannot be written is held, read from there, and tried again.

use super::{keys_in, local, session, whole};
use crate::app::browser::entropy;
use gloo_storage::{SessionStorage, Storage as _};
use js_sys::{JsString, Reflect};
use leptos::prelude::*;
use one_sitting::json::from_json;
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;
use wasm_bindgen::JsCast;

#[derive(Serialize, Deserialize)]
struct Unsaved {
    key: String,
    text: String,
    /// A hash of what was stored when the write first failed, to notice another tab writing there since.
    stored_before: Option<u32>,
}

/// The tab's own storage has separate room, so what is held is copied there to outlast a reload.
const HELD: &str = "held";

static UNSAVED: LazyLock<ArcRwSignal<Vec<Unsaved>>> = LazyLock::new(|| {
    ArcRwSignal::new(
        session().and_then(|session| from_json(&session.get_item(&whole(HELD)).ok()??)).unwrap_or_default(),
    )
});
static MOVED: LazyLock<ArcRwSignal<Option<[String; 2]>>> = LazyLock::new(ArcRwSignal::default);

fn change_unsaved(change: impl FnOnce(&mut Vec<Unsaved>)) {
    let mut unsaved = UNSAVED.write();
    change(&mut unsaved);
    // A stale copy would put play back after a reload, so none is better.
    if session().is_some() && (unsaved.is_empty() || SessionStorage::set(whole(HELD), &*unsaved).is_err()) {
        SessionStorage::delete(whole(HELD));
    }
}

fn stored_hash(key: &str) -> Option<u32> {
    stored(key).map(|text| BuildHasherDefault::<DefaultHasher>::new().hash_one(text) as u32)
}

fn stored(key: &str) -> Option<String> {
    local()?.get_item(&whole(key)).ok()?
}

fn store(key: &str, text: &str) -> bool {
    local().is_some_and(|local| local.set_item(&whole(key), text).is_ok())
}

fn unsaved(key: &str) -> Option<String> {
    UNSAVED.read_untracked().iter().find(|unsaved| unsaved.key == key).map(|unsaved| unsaved.text.clone())
}

/// Whether anything is waiting to be saved. Reactive.
pub fn is_failing() -> bool {
    !UNSAVED.read().is_empty()
}

pub fn is_blocked() -> bool {
    local().is_none()
}

pub fn is_held(key: &str) -> bool {
    UNSAVED.read_untracked().iter().any(|unsaved| unsaved.key == key)
}

/// The last text that `retry` put beside another tab's: its old key and its new one. Reactive.
pub fn last_moved() -> Option<[String; 2]> {
    MOVED.get()
}

pub fn get(key: &str) -> Option<String> {
    unsaved(key).or_else(|| stored(key))
}

/// The first two lines of a text, without copying the rest into wasm.
pub fn head(key: &str) -> Option<String> {
    unsaved(key).map(|text| head_of(&text)).or_else(|| {
        let text: JsString = Reflect::get(&local()?.into(), &whole(key).into()).ok()?.dyn_into().ok()?;
        Some(text.split_limit("\n", 2).join("\n").into())
    })
}

pub fn head_of(text: &str) -> String {
    text.split('\n').take(2).collect::<Vec<_>>().join("\n")
}

/// What follows the prefix, in each key that starts with it.
pub fn keys(prefix: &str) -> Vec<String> {
    let mut keys = keys_in(local(), prefix);
    for key in UNSAVED.read_untracked().iter().filter_map(|unsaved| unsaved.key.strip_prefix(prefix)) {
        if !keys.iter().any(|known| known == key) {
            keys.push(key.into());
        }
    }
    keys
}

pub fn set(key: &str, text: &str) {
    if is_held(key) || !store(key, text) {
        change_unsaved(|all| match all.iter_mut().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => unsaved.text = text.into(),
            None => all.push(Unsaved { key: key.into(), text: text.into(), stored_before: stored_hash(key) }),
        });
    }
}

pub fn remove(key: &str) {
    change_unsaved(|all| all.retain(|unsaved| unsaved.key != key));
    if let Some(local) = local() {
        _ = local.remove_item(&whole(key));
    }
    retry();
}

/// Writes what is waiting. Where another tab has saved since, ours goes beside it and not over it.
pub fn retry() {
    if untrack(is_failing) {
        change_unsaved(|all| all.retain_mut(|unsaved| make_way(unsaved) && !store(&unsaved.key, &unsaved.text)));
    }
}

/// Gives a text a key of its own if another tab has used this one. False for a setting, which then gives way.
fn make_way(unsaved: &mut Unsaved) -> bool {
    if stored_hash(&unsaved.key).is_none_or(|now| Some(now) == unsaved.stored_before) {
        return true;
    }
    let Some((kind, _)) = unsaved.key.split_once(':') else { return false };
    let new_key = format!("{kind}:{}", entropy::new_id());
    MOVED.set(Some([std::mem::replace(&mut unsaved.key, new_key.clone()), new_key]));
    unsaved.stored_before = None;
    true
}
