//! An open game. Data goes one way through it: tap, action, engine, saved, drawn.

use super::browser::{device, entropy, storage};
use super::drafts::Drafts;
use super::route::{self, Route};
use super::shelf::{self, Slot};
use super::{notices, real_dice};
use leptos::prelude::*;
use one_sitting::save::{Halt, Kind, Label, Log, Request, Rules, STEP_LIMIT, SaveFile, from_json};

/// The draft that holds an action while its real dice are being rolled.
const ROLL: &str = "roll";
/// The draft that names the screen that the other drafts belong to.
const SCREEN: &str = "screen";

/// The app's words for one of the games.
pub trait Worded: Rules {
    fn refusal(refusal: &Self::Refusal) -> String;
    /// A few words, for Undo and Redo.
    fn event(&self, event: &Self::Event) -> String;
    /// The whole of it, for a screen reader.
    fn announcement(&self, event: &Self::Event) -> String;
    fn purpose(&self, purpose: &Self::Purpose) -> String;
    fn label(&self) -> Label;
    /// A name that changes when the game moves to another screen.
    fn screen(&self) -> String;
    /// Whether an action uses up what was chosen for it, though the screen stays.
    fn spends_drafts(_: &Self::Action) -> bool {
        false
    }
}

struct Open<G: Rules> {
    slot: Slot,
    log: Log<G>,
    /// The top of the save as this tab last saw it. It holds the revision, so it differs once another tab saves.
    head: Option<String>,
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
    pub fn new(slot: Slot, log: Log<G>) -> Self {
        let drafts = Drafts::load(&slot.id);
        let open = StoredValue::new_local(Open { head: slot.head(), slot, log });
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

    pub fn slot(self) -> Slot {
        self.open.read_value().slot.clone()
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

    /// The action that is waiting for real dice, the faces so far, and the dice that it needs next.
    pub fn waiting_roll(self) -> Option<(G::Action, Vec<u8>, Request<G::Purpose>)> {
        let (action, faces): (G::Action, Vec<u8>) = from_json(&self.drafts.get(ROLL))?;
        let request = self.with_log(|log| log.request(&action, &faces))?;
        Some((action, faces, request))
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

    fn save(self) {
        let mut open = self.open.write_value();
        let last = open.head.as_deref().and_then(|head| SaveFile::read(head).ok()?.label);
        let file = file_of(&open.log, last.map_or(0, |label| label.revision.wrapping_add(1)));
        open.slot.write(&file);
        open.head = Some(storage::head_of(&file));
    }

    /// Takes up what another tab has saved. True if there was anything: the tap that found it is then dropped.
    fn catch_up(self) -> bool {
        let slot = self.slot();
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
