//! An action that is waiting for real dice. It is never dropped without a word.

use super::{Dice, OpenGame, Playable};
use crate::app::state::notices;
use one_sitting::log::Request;
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct PendingRoll<Action> {
    action: Action,
    /// Those entered so far.
    faces: Vec<u8>,
    /// How many actions had been played, to notice another tab playing on.
    after: usize,
}

impl<G: Playable> OpenGame<G> {
    fn played(self) -> usize {
        self.with_log(|log| log.events().len())
    }

    /// Reactive.
    pub fn is_rolling(self) -> bool {
        self.roll.get().is_some()
    }

    /// The dice that are being asked for. Reactive.
    pub fn request(self) -> Option<Request<G::Purpose>> {
        let roll = self.roll.get()?;
        self.with_log(|log| log.request(&roll.action, &roll.faces))
    }

    /// The faces entered so far, in the throws that they were asked for in. Reactive.
    pub fn throws(self) -> Vec<(Request<G::Purpose>, Vec<u8>)> {
        let Some(PendingRoll { action, faces, .. }) = self.roll.get() else { return Vec::new() };
        let (mut throws, mut used) = (Vec::new(), 0);
        while let Some(request) = self.with_log(|log| log.request(&action, &faces[..used]))
            && let Some(thrown) = faces.get(used..used + request.dice.len())
        {
            used += thrown.len();
            throws.push((request, thrown.to_vec()));
        }
        throws
    }

    /// Adds faces to the roll. With the app's dice, it rolls all that is left.
    pub fn enter_dice(self, more: &[u8], dice: Dice) {
        let Some(PendingRoll { action, faces, .. }) = self.roll.get().filter(|_| !self.catch_up()) else { return };
        match self.advance(action.clone(), [&faces, more].concat(), dice) {
            Ok(false) => {}
            Ok(true) => {
                self.cancel_roll();
                self.tell_of(action);
            }
            Err(refusal) => notices::say(refusal),
        }
    }

    pub fn cancel_roll(self) {
        self.roll.clear();
    }

    /// Whether a tap is free to start something else. If not, it says why.
    pub fn is_free(self) -> bool {
        self.roll_is_over().map_err(notices::say).is_ok()
    }

    fn roll_is_over(self) -> Result<(), String> {
        if self.is_rolling() { Err(tr!("Finish or cancel the roll first.")) } else { Ok(()) }
    }

    pub(super) fn make_way_for(self, action: &G::Action) -> Result<(), String> {
        if self.catch_up() {
            Err(tr!("This game moved on in another tab, and this one has caught up. Look, and try again."))
        } else if self.state().may_interrupt_a_roll(action) {
            Ok(())
        } else {
            self.roll_is_over()
        }
    }

    pub(super) fn wait_for_dice(self, action: G::Action, faces: Vec<u8>) {
        let after = self.played();
        self.roll.update(|roll| *roll = Some(PendingRoll { action, faces, after }));
    }

    pub(super) fn keep_roll_waiting(self) {
        if let Some(PendingRoll { action, faces, .. }) = self.roll.get() {
            self.wait_for_dice(action, faces);
        }
    }

    pub(super) fn undoable_die(self) -> Option<String> {
        self.roll.get().map(|roll| if roll.faces.is_empty() { tr!("the roll") } else { tr!("the last die") })
    }

    pub(super) fn take_back_die(self) {
        match (self.throws().pop(), self.roll.get()) {
            (Some((_, thrown)), Some(PendingRoll { action, faces, .. })) => {
                self.wait_for_dice(action, faces[..faces.len() - thrown.len()].to_vec());
            }
            _ => self.cancel_roll(),
        }
    }

    pub(super) fn drop_overtaken_roll(self) {
        if self.roll.get().is_some_and(|roll| roll.after != self.played() || self.request().is_none()) {
            self.cancel_roll();
            notices::say(tr!("This game moved on in another tab, so the roll that was begun here is cancelled."));
        }
    }
}
