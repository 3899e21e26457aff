//! The scripts and scenarios on offer: ours, which have names for ids, and the user's own.

use super::saved::{self, Slot};
use crate::app::browser::files;
use leptos::prelude::*;
use one_sitting::save::Kind;
use std::sync::LazyLock;

/// Where a new script starts from.
pub const NEUTRAL_SCRIPT: &str = "any-dark-place";
pub const TEACHING_SCENARIO: &str = "teaching";

/// Each one's kind, id and file.
const OURS: [(Kind, &str, &str); 11] = [
    (Kind::Script, "arkham-county", "scripts/arkham-county.md"),
    (Kind::Script, "camp-chippapuok", "scripts/camp-chippapuok.md"),
    (Kind::Script, "cold-dark-space", "scripts/cold-dark-space.md"),
    (Kind::Script, "whitechapel", "scripts/whitechapel-vigilance-committee.md"),
    (Kind::Script, NEUTRAL_SCRIPT, "scripts/any-dark-place.md"),
    (Kind::Scenario, TEACHING_SCENARIO, "scripts/skirmish/teaching.json"),
    (Kind::Scenario, "second-world-war", "scripts/skirmish/second-world-war.json"),
    (Kind::Scenario, "gothic", "scripts/skirmish/gothic.json"),
    (Kind::Scenario, "modern", "scripts/skirmish/modern.json"),
    (Kind::Scenario, "science-fiction", "scripts/skirmish/science-fiction.json"),
    (Kind::Scenario, "firefight", "scripts/skirmish/firefight.json"),
];

/// Those of ours that have arrived.
static FETCHED: LazyLock<ArcRwSignal<Vec<(Slot, String)>>> = LazyLock::new(ArcRwSignal::default);

fn ours(kind: Kind) -> impl Iterator<Item = (Slot, &'static str)> {
    OURS.into_iter().filter(move |ours| ours.0 == kind).map(|(kind, id, file)| (Slot::new(kind, id), file))
}

/// Reactive.
pub fn has_arrived(kind: Kind) -> bool {
    FETCHED.read().iter().any(|(slot, _)| slot.kind == kind)
}

/// Fetches ours of one kind, unless they are here. False if they could not be had.
pub async fn fetch(kind: Kind) -> bool {
    if !untrack(|| has_arrived(kind)) {
        let Some(texts) = files::fetch(ours(kind).map(|(_, file)| file)).await else { return false };
        FETCHED.write().extend(ours(kind).map(|(slot, _)| slot).zip(texts));
    }
    true
}

pub fn is_ours(id: &str) -> bool {
    OURS.iter().any(|ours| ours.1 == id)
}

/// The text of anything on the device. Reactive to ours arriving.
pub fn source(slot: &Slot) -> Option<String> {
    FETCHED.read().iter().find(|(ours, _)| ours == slot).map(|(_, text)| text.clone()).or_else(|| slot.read())
}

/// Each one's id and text, ours first. Reactive.
pub fn all(kind: Kind) -> Vec<(String, String)> {
    let slots = ours(kind).map(|(slot, _)| slot).chain(saved::slots(kind));
    slots.filter_map(|slot| source(&slot).map(|source| (slot.id, source))).collect()
}
