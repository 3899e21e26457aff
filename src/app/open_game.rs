//! Opening a saved game. One that is not whole is reported, and its save is never written to.

use super::browser::device;
use super::route::Route;
use super::session::{self, Session, Worded};
use super::shelf::Slot;
use super::widgets::*;
use super::{content, one_by_one, skirmish};
use leptos::prelude::*;
use one_sitting::save::{Damage, GameKind, Kind, OpenError, Opened, SaveFile};

pub fn page(id: &str) -> AnyView {
    let slot = Slot::new(Kind::Game, id);
    let Some(text) = slot.read() else { return content::missing(Kind::Game) };
    let opened = SaveFile::read(&text).and_then(|file| match file.kind {
        GameKind::OneByOne => open(&slot, &file, one_by_one::table),
        GameKind::Skirmish => open(&slot, &file, skirmish::clipboard),
    });
    opened.unwrap_or_else(|error| {
        let (title, hint) = match error {
            OpenError::Newer(_) => {
                ("This game is from a newer version", "Update One Sitting to open it. Nothing has been changed.")
            }
            _ => ("This save cannot be read", "It is damaged before the first action. It has been left just as it is."),
        };
        view! { <Message title=title hint=hint content=raw_download(slot) /> }.into_any()
    })
}

fn open<G: Worded>(slot: &Slot, file: &SaveFile, table: fn(Session<G>) -> AnyView) -> Result<AnyView, OpenError> {
    let Opened { log, damage } = file.open::<G>()?;
    Ok(match damage {
        None => table(Session::new(slot.clone(), log)),
        Some(damage) => damaged(slot.clone(), damage, session::file_of(&log, 0)),
    })
}

fn damaged(slot: Slot, damage: Damage, rescued: String) -> AnyView {
    let Damage { line, steps_kept } = damage;
    let hint = format!(
        "It was cut short or changed at line {line}. Its first {steps_kept} actions are sound, and can be played on from as a copy. \
         The damaged save stays just as it is."
    );
    let rescue = move || Route::Game(Slot::add(Kind::Game, &rescued).id).replace();
    let content = view! {
        <div class="row">
            <Button label="Open it up to the damage" look="primary" on_tap=rescue />
            {raw_download(slot)}
        </div>
    };
    view! { <Message title="This save is damaged" hint=hint content=content.into_any() /> }.into_any()
}

fn raw_download(slot: Slot) -> AnyView {
    let download = move || device::download("one-sitting-raw-save.txt", &slot.read().unwrap_or_default());
    view! { <Button label="Download its raw text" on_tap=download /> }.into_any()
}
