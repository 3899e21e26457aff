//! What this device remembers between games.

use crate::app::browser::storage;
use leptos::prelude::*;
use one_sitting::skirmish::Units;
use std::sync::LazyLock;

const REAL_DICE: &str = "real-dice";
const SOUND: &str = "sound";
const CENTIMETRES: &str = "centimetres";
const HEARD: &str = "heard";
const LAST_GROUP: &str = "last-group";
const LAST_BACKUP: &str = "last-backup";
/// More lines than our scripts have together, in 14 KB.
const MOST_HEARD: usize = 1500;

static USES_REAL_DICE: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| switch(REAL_DICE));
static HAS_SOUND: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| switch(SOUND));
static USES_CENTIMETRES: LazyLock<ArcRwSignal<bool>> = LazyLock::new(|| switch(CENTIMETRES));
static BACKED_UP_AT: LazyLock<ArcRwSignal<Option<u64>>> =
    LazyLock::new(|| ArcRwSignal::new(storage::get(LAST_BACKUP).and_then(|time| time.parse().ok())));

fn switch(key: &str) -> ArcRwSignal<bool> {
    ArcRwSignal::new(storage::get(key).is_some())
}

fn toggle(key: &str, switch: &ArcRwSignal<bool>) {
    let is_on = !switch.get_untracked();
    if is_on {
        storage::set(key, "on")
    } else {
        storage::remove(key)
    }
    switch.set(is_on);
}

/// Reactive.
pub fn uses_real_dice() -> bool {
    USES_REAL_DICE.get()
}

pub fn toggle_real_dice() {
    toggle(REAL_DICE, &USES_REAL_DICE);
}

/// Reactive.
pub fn has_sound() -> bool {
    HAS_SOUND.get()
}

pub fn toggle_sound() {
    toggle(SOUND, &HAS_SOUND);
}

/// Reactive.
pub fn uses_centimetres() -> bool {
    USES_CENTIMETRES.get()
}

/// Reactive.
pub fn units() -> Units {
    if uses_centimetres() { Units::Centimetres } else { Units::Inches }
}

pub fn toggle_centimetres() {
    toggle(CENTIMETRES, &USES_CENTIMETRES);
}

/// The lines of any script that have come up on this device, oldest first.
pub fn lines_heard() -> Vec<u32> {
    storage::get(HEARD).unwrap_or_default().split(' ').filter_map(|key| u32::from_str_radix(key, 16).ok()).collect()
}

pub fn add_lines_heard(lines: &[u32]) {
    let mut heard = lines_heard();
    heard.retain(|line| !lines.contains(line));
    heard.extend(lines);
    let kept = heard[heard.len().saturating_sub(MOST_HEARD)..].iter().map(|line| format!("{line:x}"));
    storage::set(HEARD, &kept.collect::<Vec<_>>().join(" "));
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
