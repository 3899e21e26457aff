//! An open game. Data goes one way through it: tap, action, engine, saved, drawn.

mod saving;
mod worded;

pub use saving::{file_of, start};
pub use worded::Worded;

use super::browser::{device, entropy};
use super::drafts::Drafts;
use super::route;
use super::shelf::{self, Slot};
use super::{notices, real_dice};
use leptos::prelude::*;
use one_sitting::save::{Halt, Log, Request, Rules, STEP_LIMIT, from_json};
use saving::Open;

/// The draft that holds an action while its real dice are being rolled.
const ROLL: &str = "roll";
/// The draft that names the screen that the other drafts belong to.
const SCREEN: &str = "screen";

/// An action that is waiting for real dice.
pub struct WaitingRoll<G: Rules> {
    pub action: G::Action,
    /// Those given so far.
    pub faces: Vec<u8>,
    pub request: Request<G::Purpose>,
}

pub struct Session<G: Rules> {
    open: StoredValue<Open<G>, LocalStorage>,
    /// Anything but typing, which must not redraw the field being typed in.
    played: Trigger,
    typed: Trigger,
    pub drafts: Drafts,
}

impl<G: Rules> Clone for Session<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Rules> Copy for Session<G> {}

impl<G: Worded> Session<G> {
    pub fn new(slot: Slot, log: Log<G>) -> Self {
        let drafts = Drafts::load(&slot.id);
        let open = StoredValue::new_local(Open::new(slot, log));
        let session = Session { open, played: Trigger::new(), typed: Trigger::new(), drafts };
        untrack(|| session.drop_stale_drafts());
        Effect::new(move || {
            shelf::track();
            untrack(|| session.catch_up());
        });
        device::keep_awake(true);
        on_cleanup(|| device::keep_awake(false));
        session
    }

    /// Reactive, but not to typing.
    pub fn with_log<T>(self, read: impl FnOnce(&Log<G>) -> T) -> T {
        self.played.track();
        read(&self.open.read_value().log)
    }

    /// Reactive, but not to typing.
    pub fn game(self) -> G {
        self.with_log(|log| log.state().clone())
    }

    /// Makes the caller redraw on typing too.
    pub fn track_typing(self) {
        self.typed.track();
    }

    /// What was typed on an overlay shows on the screen under it once it closes.
    pub fn redraw_when_uncovered(self) {
        Effect::new(move |was_open: Option<bool>| {
            let is_open = route::overlay().is_some();
            if was_open == Some(true) && !is_open {
                self.played.notify();
            }
            is_open
        });
    }

    /// Why the engine would refuse this action, if it would.
    pub fn objection(self, action: &G::Action) -> Option<String> {
        self.with_log(|log| log.check(action)).err().map(|refusal| G::refusal(&refusal))
    }

    pub fn allows(self, action: &G::Action) -> bool {
        self.with_log(|log| log.check(action)).is_ok()
    }

    /// Plays an action, with whichever dice the table has chosen. A refusal is shown as a notice.
    pub fn play(self, action: G::Action) {
        self.play_from(action, Vec::new(), real_dice::is_chosen());
    }

    /// The same for a button that is meant to be tapped several times running.
    pub fn play_at_once(self, action: G::Action) {
        self.attempt(action, Vec::new(), false).unwrap_or_else(|message| notices::say(&message));
    }

    /// Plays an action whose first faces may be known. With real dice, any others are asked for.
    pub fn play_from(self, action: G::Action, faces: Vec<u8>, real_dice: bool) {
        device::shield();
        if let Err(message) = self.attempt(action, faces, real_dice) {
            notices::say(&message);
        }
    }

    /// Plays an action, and hands back a refusal to be shown beside its field.
    pub fn attempt(self, action: G::Action, faces: Vec<u8>, real_dice: bool) -> Result<(), String> {
        let (was_rolling, spends_drafts) = (self.drafts.is_on(ROLL), G::spends_drafts(&action));
        if self.advance(action, faces, real_dice)? {
            if spends_drafts {
                self.clear_drafts();
            } else if was_rolling {
                self.cancel_roll();
            }
            self.drop_stale_drafts();
            self.played.notify();
            self.with_log(|log| log.events().next_back().map(|last| device::announce(&log.state().announcement(last))));
        }
        Ok(())
    }

    /// Plays a keystroke.
    pub fn write(self, action: G::Action) -> Result<(), String> {
        self.advance(action, Vec::new(), false)?;
        self.typed.notify();
        Ok(())
    }

    /// Whether the action was played, as against waiting for real dice.
    fn advance(self, action: G::Action, mut faces: Vec<u8>, real_dice: bool) -> Result<bool, String> {
        if self.catch_up() {
            return Ok(false);
        }
        let given = faces.len();
        loop {
            let played = self.open.write_value().log.play(action.clone(), &faces);
            match played {
                Ok(()) => break,
                Err(Halt::NeedsDice(_)) if real_dice => {
                    self.drafts.choose(ROLL, &serde_json::to_string(&(&action, &faces[..])).unwrap_or_default());
                    return Ok(false);
                }
                Err(Halt::NeedsDice(request)) => {
                    faces.extend(request.dice.iter().map(|&die| entropy::roll(die).face()))
                }
                Err(Halt::Refused(refusal)) => return Err(G::refusal(&refusal)),
                Err(Halt::NoSuchFace(die, _)) => return Err(real_dice::no_such_face(die)),
                Err(Halt::SpareFaces) => return Err("That is more dice than this roll needs.".into()),
                Err(Halt::LogFull) => return Err(format!("A game holds {STEP_LIMIT} actions, and this one is full.")),
            }
        }
        self.save();
        if faces.len() > given {
            device::tumble();
        }
        Ok(true)
    }

    pub fn waiting_roll(self) -> Option<WaitingRoll<G>> {
        let (action, faces): (G::Action, Vec<u8>) = from_json(&self.drafts.get(ROLL))?;
        let request = self.with_log(|log| log.request(&action, &faces))?;
        Some(WaitingRoll { action, faces, request })
    }

    pub fn cancel_roll(self) {
        self.drafts.choose(ROLL, "");
    }

    pub fn undo(self) {
        self.step(Log::undo);
    }

    pub fn redo(self) {
        self.step(Log::redo);
    }

    fn step(self, step: fn(&mut Log<G>)) {
        if !self.catch_up() {
            step(&mut self.open.write_value().log);
            self.save();
            self.cancel_roll();
            self.drop_stale_drafts();
            self.played.notify();
        }
    }

    pub fn clear_drafts(self) {
        self.drafts.clear();
        self.drafts.note(SCREEN, &self.with_log(|log| log.state().screen()));
    }

    fn drop_stale_drafts(self) {
        if self.drafts.get(SCREEN) != self.with_log(|log| log.state().screen()) {
            self.clear_drafts();
        }
    }
}
