//! Texts, stored as they are and not as gloo's JSON. What cannot be written is held, read from there, and tried again.

use super::{keys_in, local, whole};
use crate::app::browser::entropy;
use js_sys::{JsString, Reflect};
use leptos::prelude::*;
use std::sync::LazyLock;
use wasm_bindgen::JsCast;

struct Unsaved {
    key: String,
    text: String,
    /// What was stored when the write first failed, to notice another tab writing there since.
    stored_before: Option<String>,
}

static UNSAVED: LazyLock<ArcRwSignal<Vec<Unsaved>>> = LazyLock::new(ArcRwSignal::default);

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
    if unsaved(key).is_some() || !store(key, text) {
        UNSAVED.update(|all| match all.iter_mut().find(|unsaved| unsaved.key == key) {
            Some(unsaved) => unsaved.text = text.into(),
            None => all.push(Unsaved { key: key.into(), text: text.into(), stored_before: stored(key) }),
        });
    }
    retry();
}

pub fn remove(key: &str) {
    UNSAVED.update(|all| all.retain(|unsaved| unsaved.key != key));
    _ = local().map(|local| local.remove_item(&whole(key)));
    retry();
}

/// Writes what is waiting. Where another tab has saved since, ours goes beside it and not over it.
pub fn retry() {
    if UNSAVED.read_untracked().is_empty() {
        return;
    }
    UNSAVED.write().retain_mut(|unsaved| {
        let now = stored(&unsaved.key);
        if now.is_some() && now != unsaved.stored_before {
            let Some((kind @ ("game" | "script" | "scenario"), _)) = unsaved.key.split_once(':') else { return false };
            unsaved.key = format!("{kind}:{}", entropy::new_id());
            unsaved.stored_before = None;
        }
        !store(&unsaved.key, &unsaved.text)
    });
}
