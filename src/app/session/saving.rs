//! Saving a session, without ever writing over what another tab has played.

use super::{Session, Worded};
use crate::app::browser::{device, storage};
use crate::app::notices;
use crate::app::route::Route;
use crate::app::shelf::Slot;
use leptos::prelude::*;
use one_sitting::save::{Kind, Label, Log, Rules, SaveFile};

pub(super) struct Open<G: Rules> {
    pub slot: Slot,
    pub log: Log<G>,
    /// The top of the save as this tab last saw it. It holds the revision, so it differs once another tab saves.
    head: Option<String>,
}

impl<G: Rules> Open<G> {
    pub fn new(slot: Slot, log: Log<G>) -> Self {
        Open { head: slot.head(), slot, log }
    }
}

pub fn file_of<G: Worded>(log: &Log<G>, revision: u64) -> String {
    SaveFile::write(log, Label { saved_at: device::now(), revision, ..log.state().label() })
}

/// Saves a new game and goes to it.
pub fn start<G: Worded>(setup: G::Setup) {
    match Log::<G>::new(setup) {
        Ok(log) => Route::Game(Slot::add(Kind::Game, &file_of(&log, 0)).id).replace(),
        Err(refusal) => notices::say(&G::refusal(&refusal)),
    }
}

impl<G: Worded> Session<G> {
    pub(super) fn save(self) {
        let mut open = self.open.write_value();
        let last = open.head.as_deref().and_then(|head| SaveFile::read(head).ok()?.label);
        let file = file_of(&open.log, last.map_or(0, |label| label.revision.wrapping_add(1)));
        open.slot.write(&file);
        open.head = Some(storage::head_of(&file));
    }

    /// Takes up what another tab has saved. True if there was anything: the tap that found it is then dropped.
    pub(super) fn catch_up(self) -> bool {
        let slot = self.open.read_value().slot.clone();
        let head = slot.head();
        if head.is_none() || head == self.open.read_value().head {
            return false;
        }
        let opened = slot.read().and_then(|text| SaveFile::read(&text).ok()?.open::<G>().ok());
        match opened.filter(|opened| opened.damage.is_none()) {
            Some(opened) => {
                self.open.set_value(Open { slot, log: opened.log, head });
                self.cancel_roll();
                self.drop_stale_drafts();
                self.played.notify();
                notices::say("This game moved on in another tab. This one has caught up.");
            }
            None => {
                notices::say("This game was changed elsewhere, and this tab has stopped playing it.");
                Route::Home.replace();
            }
        }
        true
    }
}
