//! The character sheets that this device has been given by link or QR code.

use super::draft::Key;
use super::saved::{self, Slot};
use crate::app::browser::storage;
use one_sitting::json::{from_json, to_json};
use one_sitting::save::{KeptSheet, Kind, Ticks};
use serde::Deserialize;

/// Reactive.
pub fn all() -> Vec<(Slot, KeptSheet)> {
    saved::slots(Kind::Sheet).into_iter().filter_map(|slot| Some((slot.clone(), from_json(&slot.read()?)?))).collect()
}

/// The sheet as it is kept, with its ticks. A newer one of the same character takes the place of the old.
pub fn keep(name: &str, title: &str, link: &str) -> (Slot, KeptSheet) {
    let sheet = KeptSheet { name: name.into(), title: title.into(), link: link.into(), ticks: Ticks::default() };
    let (kept, is_same) = (all(), |kept: &KeptSheet| kept.name == name && kept.title == title);
    let own = kept.iter().find(|(_, kept)| kept.link == link).or(kept.iter().find(|(_, kept)| is_same(kept)));
    match own.cloned() {
        Some((slot, kept)) if kept.link == link => (slot, kept),
        Some((slot, _)) => {
            slot.write(&to_json(&sheet));
            (slot, sheet)
        }
        None => (Slot::add(Kind::Sheet, &to_json(&sheet)), sheet),
    }
}

/// Earlier releases kept one sheet as a setting, and its ticks as a draft.
pub fn upgrade() {
    const OLD: &str = "own-sheet";
    if let Some((name, link)) = storage::get(OLD).as_ref().and_then(|old| old.rsplit_once('\n')) {
        let ticks = Key::new(OLD).at(link).load().and_then(|ticks| Ticks::deserialize(&ticks).ok()).unwrap_or_default();
        let sheet = KeptSheet { name: name.into(), title: String::new(), link: link.into(), ticks };
        if Slot::add(Kind::Sheet, &to_json(&sheet)).is_stored() {
            storage::drafts::remove(OLD);
        }
        storage::remove(OLD);
    }
}
