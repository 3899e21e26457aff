//! Deleting something, and having it back for thirty days.

use super::notices;
use super::saved::{self, Slot};
use crate::app::browser::clock;
use crate::app::browser::storage::deleted::{self, Deleted, GIVEN_UP};
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::tr;

pub const DAYS_KEPT: u64 = 30;

pub fn watch() {
    let is_old = |it: &&Deleted| clock::now().saturating_sub(it.at) > DAYS_KEPT * 24 * 3_600_000;
    deleted::all().iter().filter(is_old).for_each(Deleted::erase);
    Effect::new(|| {
        if let count @ 1.. = GIVEN_UP.get() {
            GIVEN_UP.set(0);
            saved::refresh();
            notices::say(tr!("Storage was full, so {n} thing that you had deleted is now gone for good."
                | "Storage was full, so {n} things that you had deleted are now gone for good." % count));
        }
    });
}

/// Newest first, each with its kind. Reactive.
pub fn all() -> Vec<(Deleted, Kind)> {
    saved::slots(Kind::Game);
    deleted::all().into_iter().rev().filter_map(|it| Some((it.clone(), Slot::of_key(&it.key)?.kind))).collect()
}

pub fn delete(slot: &Slot, title: &str) {
    let Some(text) = slot.read() else { return };
    let deleted = Deleted { at: clock::now(), key: slot.key() };
    slot.remove();
    let words = match deleted.keep(&text) {
        true => tr!("Deleted “{title}”. Files and backups keeps it for {days} days.", title, days = DAYS_KEPT),
        false => tr!("Deleted “{title}”. Storage is full, so it cannot be kept.", title),
    };
    saved::refresh();
    notices::offer(words, tr!("Undo"), move || restore(&deleted, &text));
}

/// Beside whatever has its place now.
pub fn restore(deleted: &Deleted, text: &str) {
    deleted.erase();
    match Slot::of_key(&deleted.key).map(|slot| (slot.read(), slot)) {
        Some((None, slot)) => slot.write(text),
        Some((Some(there), slot)) if there != text => drop(Slot::add(slot.kind, text)),
        _ => {}
    }
    saved::refresh();
}
