//! What this device remembers between games.

use crate::app::browser::storage;
use leptos::prelude::*;
use std::sync::LazyLock;

const REAL_DICE: &str = "real-dice";
const LAST_GROUP: &str = "last-group";
const LAST_BACKUP: &str = "last-backup";

static USES_REAL_DICE: LazyLock<ArcRwSignal<bool>> =
    LazyLock::new(|| ArcRwSignal::new(storage::get(REAL_DICE).is_some()));
static BACKED_UP_AT: LazyLock<ArcRwSignal<Option<u64>>> =
    LazyLock::new(|| ArcRwSignal::new(storage::get(LAST_BACKUP).and_then(|time| time.parse().ok())));

/// Reactive.
pub fn uses_real_dice() -> bool {
    USES_REAL_DICE.get()
}

pub fn toggle_real_dice() {
    let is_on = !USES_REAL_DICE.get_untracked();
    if is_on {
        storage::set(REAL_DICE, "on")
    } else {
        storage::remove(REAL_DICE)
    }
    USES_REAL_DICE.set(is_on);
}

/// The players of the last game of One by One.
pub fn last_group() -> Vec<String> {
    storage::get(LAST_GROUP).unwrap_or_default().lines().map(String::from).collect()
}

pub fn set_last_group(names: &[String]) {
    storage::set(LAST_GROUP, &names.join("\n"));
}

/// Reactive.
pub fn last_backup() -> Option<u64> {
    BACKED_UP_AT.get()
}

pub fn set_last_backup(time: u64) {
    storage::set(LAST_BACKUP, &time.to_string());
    BACKED_UP_AT.set(Some(time));
}
