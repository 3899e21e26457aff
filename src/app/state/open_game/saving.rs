//! Saving the open game, without ever writing over what another tab has played.

use super::{OpenGame, Opened, Playable};
use crate::app::browser::{clock, entropy, storage};
use crate::app::state::notices;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use leptos::prelude::*;
use one_sitting::save::{Kind, Label, Log, SaveFile};
use one_sitting::tr;
use std::rc::Rc;

pub fn file_of<G: Playable>(log: &Log<G>, revision: u64) -> String {
    SaveFile::write(log, Label { saved_at: clock::now(), revision, ..log.state().label() })
}

/// Saves a new game and goes to it. False if the engine refuses it, which a notice then says.
pub fn start<G: Playable>(setup: G::Setup) -> bool {
    Log::<G>::with_identity(setup, &entropy::new_id())
        .map(|log| Route::Game(Slot::add(Kind::Game, &file_of(&log, 0)).id).replace())
        .map_err(|refusal| notices::say(G::refusal(&refusal)))
        .is_ok()
}

impl<G: Playable> OpenGame<G> {
    /// Stores the log as it now is, and lets the screen follow.
    pub(super) fn save(self) {
        let mut opened = self.opened.write();
        let last = opened.head.as_deref().and_then(|head| SaveFile::read(head).ok()?.label);
        let file = file_of(&opened.log, last.map_or(0, |label| label.revision.wrapping_add(1)));
        self.slot.read_value().write(&file);
        opened.head = Some(storage::head_of(&file));
        opened.state = Rc::new(opened.log.state().clone());
    }

    /// Takes up what another tab has saved. `None` if that is nothing, and otherwise whether it could be read.
    pub(super) fn reopen(self) -> Option<bool> {
        let slot = self.slot.get_value();
        let head = Some(slot.head()?).filter(|head| Some(head) != self.opened.read_untracked().head.as_ref())?;
        let reopened = slot.read().and_then(|text| SaveFile::read(&text).ok()?.open::<G>().ok());
        let log = reopened.filter(|reopened| reopened.damage.is_none()).map(|reopened| reopened.log);
        Some(
            log.map(|log| self.opened.set(Opened { state: Rc::new(log.state().clone()), log, head: Some(head) }))
                .is_some(),
        )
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
