//! Making a backup, and saying how much there is to back up.

use super::share::saves;
use crate::app::browser::clock;
use crate::app::state::{saved, settings, words};
use crate::app::widgets::{Button, Look};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::save::Kind;
use one_sitting::save::backup::{self, Item};
use one_sitting::tr;

/// The characters that every browser has room for, shared with any other app on the same host.
const STORAGE_BUDGET: usize = 2_500_000;

pub fn save() {
    let backup = backup::write(&saved::items());
    spawn_local(async move {
        if saves("one-sitting-backup.json", &backup).await {
            settings::set_last_backup(clock::now());
        }
    });
}

/// "2 games and 1 script".
pub fn counted(items: &[Item]) -> String {
    let of_kind = |kind: Kind| match (kind, items.iter().filter(|item| item.kind == kind).count()) {
        (_, 0) => None,
        (Kind::Game, count) => Some(tr!("{n} game" | "{n} games" % count)),
        (Kind::Script, count) => Some(tr!("{n} script" | "{n} scripts" % count)),
        (Kind::Scenario, count) => Some(tr!("{n} scenario" | "{n} scenarios" % count)),
        (Kind::Sheet, count) => Some(tr!("{n} sheet" | "{n} sheets" % count)),
    };
    if items.is_empty() { tr!("No games") } else { words::list(Kind::ALL.into_iter().filter_map(of_kind)) }
}

/// A browser counts its room in UTF-16 characters, and a file's size is in bytes.
fn room(items: &[Item]) -> String {
    let bytes: usize = items.iter().map(|item| item.text.len()).sum();
    let characters: usize = items.iter().map(|item| item.text.encode_utf16().count()).sum();
    let (things, size) = (counted(items), bytes.div_ceil(1000));
    match (characters * 100).div_ceil(STORAGE_BUDGET) {
        share @ ..=100 => tr!("{things}, in {size} KB: about {share}% of the room.", things, size, share),
        _ => tr!("{things}, in {size} KB: more than some browsers have room for.", things, size),
    }
}

#[component]
pub fn Backups() -> impl IntoView {
    let last = || match settings::last_backup() {
        Some(time) => tr!("Last backup: {date}.", date = clock::date_words(time)),
        None => tr!("No backup has been made on this device."),
    };
    view! {
        <div class="row">
            <Button look=Look::Primary on_tap=save>{tr!("Save a backup of everything")}</Button>
        </div>
        <p>{move || words::sentences([room(&saved::items()), last()])}</p>
        <p class="hint">{tr!("Clearing the browser's data erases them, and so does closing a private window.")}</p>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn room_is_counted_in_characters() {
        let script = |characters: usize| [Item { kind: Kind::Script, text: "語".repeat(characters), saved_at: None }];
        assert_eq!(room(&script(1_800_000)), "1 script, in 5400 KB: about 72% of the room.");
        assert!(room(&script(2_600_000)).ends_with("more than some browsers have room for."));
    }
}
