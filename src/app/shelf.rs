//! The games, scripts and scenarios kept on this device, each under a key of its own.

use super::browser::{device, entropy, storage};
use super::drafts::Drafts;
use super::notices;
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::save::backup::Item;

thread_local! {
    static CHANGED: ArcTrigger = ArcTrigger::new();
}

#[derive(Clone, PartialEq)]
pub struct Slot {
    pub kind: Kind,
    pub id: String,
}

impl Slot {
    pub fn new(kind: Kind, id: &str) -> Self {
        Slot { kind, id: id.into() }
    }

    /// Keeps a text in a new slot.
    pub fn add(kind: Kind, text: &str) -> Self {
        let slot = Slot { kind, id: entropy::new_id() };
        slot.write(text);
        device::keep_storage();
        changed();
        slot
    }

    /// Reactive to slots coming and going, and to other tabs.
    pub fn all(kind: Kind) -> Vec<Slot> {
        track();
        storage::keys(&format!("{}:", kind.word())).into_iter().map(|id| Slot { kind, id }).collect()
    }

    fn key(&self) -> String {
        format!("{}:{}", self.kind.word(), self.id)
    }

    pub fn read(&self) -> Option<String> {
        storage::get(&self.key())
    }

    pub fn head(&self) -> Option<String> {
        storage::head(&self.key())
    }

    pub fn write(&self, text: &str) {
        storage::set(&self.key(), text);
    }

    pub fn delete(&self, title: &str) {
        let Some(text) = self.read() else { return };
        storage::remove(&self.key());
        Drafts::discard(&self.id);
        device::shield();
        changed();
        let slot = self.clone();
        notices::offer(format!("Deleted “{title}”."), "Undo", move || {
            match slot.read() {
                None => slot.write(&text),
                Some(_) => drop(Slot::add(slot.kind, &text)),
            }
            changed();
        });
    }
}

/// Every game, script and scenario. Reactive.
pub fn everything() -> Vec<(Slot, Item)> {
    let item = |slot: Slot| slot.read().map(|text| (slot.clone(), Item { kind: slot.kind, text }));
    Kind::ALL.into_iter().flat_map(Slot::all).filter_map(item).collect()
}

pub fn changed() {
    CHANGED.with(|changed| changed.notify());
}

pub fn track() {
    CHANGED.with(|changed| changed.track());
}
