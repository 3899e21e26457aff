//! Saving the open game, without ever writing over what another tab has played.

use super::{OpenGame, Playable};
use crate::app::browser::{clock, entropy, storage};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::state::{notices, older};
use leptos::prelude::*;
use one_sitting::log::Log;
use one_sitting::save::{Kind, Label, OpenError, Opened, SaveFile};
use one_sitting::tr;
use std::any::Any;
use std::cell::Cell;

thread_local! {
    /// A new game's log, on its way to the game's page.
    static JUST_STARTED: Cell<Option<(Slot, Box<dyn Any>)>> = const { Cell::new(None) };
}

pub fn file_of<G: Playable>(log: &Log<G>, revision: u64) -> String {
    SaveFile::write(log, Label { saved_at: clock::now(), revision, ..log.state().label() })
}

/// Saves a new game, with any first action, and goes to it. False if the engine refuses it, which a notice then says.
pub fn start<G: Playable>(setup: G::Setup, first: Option<G::Action>) -> bool {
    let begin = |mut log: Log<G>| {
        _ = first.map(|action| log.play(action, &[]));
        let slot = Slot::add(Kind::Game, &file_of(&log, 0));
        JUST_STARTED.set(Some((slot.clone(), Box::new(log))));
        Route::Game(slot.id).replace();
    };
    Log::with_identity(setup, &entropy::new_id()).map(begin).map_err(|it| notices::say(G::refusal(&it))).is_ok()
}

/// Replays a saved game, unless it has only just been made.
pub fn read<G: Playable>(slot: &Slot, text: String) -> Result<Opened<G>, OpenError> {
    let started = JUST_STARTED.take().filter(|started| started.0 == *slot).and_then(|it| it.1.downcast().ok());
    let text = older::upgraded(text)?;
    let file = SaveFile::read(&text)?;
    let Some(mut log) = started.map(|log: Box<Log<G>>| *log) else { return file.open() };
    Ok(Opened { damage: file.update(&mut log)?, log })
}

impl<G: Playable> OpenGame<G> {
    /// Stores the log as it now is, and lets the screen follow.
    pub(super) fn save(self) {
        let mut opened = self.opened.write();
        let last = opened.head.as_deref().and_then(|head| SaveFile::read(head).ok()?.label);
        let file = file_of(&opened.log, last.map_or(0, |label| label.revision.wrapping_add(1)));
        self.slot.read_value().write(&file);
        opened.head = Some(storage::head_of(&file));
    }

    /// Takes up what another tab has saved, replaying only its new steps.
    /// `None` if that is nothing, and otherwise whether it could be read.
    pub(super) fn reopen(self) -> Option<bool> {
        let slot = self.slot.get_value();
        let head = Some(slot.head()?).filter(|head| Some(head) != self.opened.read_untracked().head.as_ref())?;
        let mut opened = self.opened.write_untracked();
        let updated = older::upgraded(slot.read()?).and_then(|text| SaveFile::read(&text)?.update(&mut opened.log));
        if updated == Ok(None) {
            opened.head = Some(head);
        }
        drop(opened);
        self.opened.notify();
        Some(updated == Ok(None))
    }

    /// The same, and says so. True if there was anything: the tap that found it is then dropped.
    pub(super) fn catch_up(self) -> bool {
        let played = || self.opened.read_untracked().log.events().len();
        let before = played();
        let Some(is_read) = self.reopen() else { return false };
        if is_read {
            notices::say(match played() < before {
                true => tr!("Another tab undid part of this game, and this one has followed it."),
                false => tr!("This game moved on in another tab. This one has caught up."),
            });
            self.drop_overtaken_roll();
        } else {
            notices::say(tr!("This game was changed elsewhere, and this tab has stopped playing it."));
            Route::Home.replace();
        }
        true
    }
}
