//! Texts, stored as they are and not as gloo's JSON. What cannot be written is held, read from there, and tried again.

use super::deleted;
use super::{keys_in, local, session, whole};
use crate::app::browser::entropy;
use gloo_storage::{SessionStorage, Storage as _};
use js_sys::{JsString, Reflect};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::json::from_json;
use serde::{Deserialize, Serialize};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::LazyLock;
use wasm_bindgen::JsCast;
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Deserialize)]
struct Unsaved {
    key: String,
    text: String,
    /// A hash of what was stored when the write first failed, to notice another tab writing there since.
    stored_before: Option<u32>,
    #[serde(default)]
    claim: Claim,
}

/// Two tabs may each hold a text for one key. Only the first may write there, and the other's goes beside it.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Claim {
    #[default]
    Unknown,
    Ours,
    Theirs,
}

#[wasm_bindgen(raw_module = "./js/locks.js")]
extern "C" {
    async fn claim(name: &str) -> JsValue;
    fn release(name: &str);
}

fn ask_for(key: String) {
    spawn_local(async move {
        let answer = if claim(&whole(&key)).await.is_truthy() { Claim::Ours } else { Claim::Theirs };
        change_unsaved(|all| all.iter_mut().filter(|it| it.key == key).for_each(|it| it.claim = answer));
        if !is_held(&key) {
            release(&whole(&key));
        }
    });
}

/// The tab's own storage has separate room, so what is held is copied there to outlast a reload.
const HELD: &str = "held";

static UNSAVED: LazyLock<ArcRwSignal<Vec<Unsaved>>> = LazyLock::new(|| {
    let held = session().and_then(|session| from_json(&session.get_item(&whole(HELD)).ok()??));
    let mut held: Vec<Unsaved> = held.unwrap_or_default();
    // A reload lets go of every lock.
    for unsaved in held.iter_mut().filter(|it| it.claim != Claim::Theirs) {
        unsaved.claim = Claim::Unknown;
        ask_for(unsaved.key.clone());
    }
    ArcRwSignal::new(held)
});
static MOVED: LazyLock<ArcRwSignal<Option<[String; 2]>>> = LazyLock::new(ArcRwSignal::default);

fn change_unsaved(change: impl FnOnce(&mut Vec<Unsaved>)) {
    let mut unsaved = UNSAVED.write();
    let before: Vec<String> = unsaved.iter().map(|it| it.key.clone()).collect();
    change(&mut unsaved);
    before.iter().filter(|key| !unsaved.iter().any(|it| it.key == **key)).for_each(|key| release(&whole(key)));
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

/// What has been deleted gives up its room first.
fn store(key: &str, text: &str) -> bool {
    local()
        .is_some_and(|local| local.set_item(&whole(key), text).is_ok() || deleted::erase_oldest() && store(key, text))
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
            None => {
                all.push(Unsaved {
                    key: key.into(),
                    text: text.into(),
                    stored_before: stored_hash(key),
                    claim: Claim::Unknown,
                });
                ask_for(key.into());
            }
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
        let is_held = |it: &mut Unsaved| it.claim == Claim::Unknown || make_way(it) && !store(&it.key, &it.text);
        change_unsaved(|all| all.retain_mut(is_held));
    }
}

/// Gives a text a key of its own if another tab has used this one. False for a setting, which then gives way.
fn make_way(unsaved: &mut Unsaved) -> bool {
    if unsaved.claim == Claim::Ours && stored_hash(&unsaved.key).is_none_or(|now| Some(now) == unsaved.stored_before) {
        return true;
    }
    let Some((kind, _)) = unsaved.key.split_once(':') else { return false };
    let new_key = format!("{kind}:{}", entropy::new_id());
    MOVED.set(Some([std::mem::replace(&mut unsaved.key, new_key.clone()), new_key]));
    (unsaved.stored_before, unsaved.claim) = (None, Claim::Ours);
    true
}
