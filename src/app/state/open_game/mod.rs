//! The game that is open. Data goes one way through it: tap, action, engine, storage, view.

mod pending_roll;
mod playable;
mod saving;

pub use playable::Playable;
pub use saving::{file_of, read, start};

use super::draft::{Draft, Key};
use super::saved::Slot;
use super::{dice_animation, notices, offline, settings, words};
use crate::app::browser::{device, entropy, page, storage};
use leptos::prelude::*;
use one_sitting::log::{Halt, Log, STEP_LIMIT};
use one_sitting::tr;
use pending_roll::PendingRoll;
use std::rc::Rc;

/// Who rolls the dice that an action needs.
#[derive(Clone, Copy, PartialEq)]
pub enum Dice {
    App,
    /// The app rolls one throw, and the next waits for its own player.
    AppByTurns,
    Real,
}

impl Dice {
    fn chosen() -> Self {
        if untrack(settings::uses_real_dice) { Dice::Real } else { Dice::App }
    }
}

struct Playing<G: Playable> {
    log: Log<G>,
    /// The top of the save as this tab last saw it. It holds the revision, so it differs once another tab saves.
    head: Option<String>,
}

pub struct OpenGame<G: Playable> {
    slot: StoredValue<Slot>,
    opened: RwSignal<Playing<G>, LocalStorage>,
    roll: Draft<Option<PendingRoll<G::Action>>>,
    after_play: StoredValue<Option<Callback<G::Action>>>,
}

impl<G: Playable> Clone for OpenGame<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Playable> Copy for OpenGame<G> {}

impl<G: Playable> OpenGame<G> {
    /// Opens a game, and puts it in context.
    pub fn provide(slot: Slot, log: Log<G>) -> Self {
        let game = Self::open(Key::new(slot.draft("roll")), slot, log);
        notices::set_aside();
        offline::offer_update_once();
        game.drop_overtaken_roll();
        storage::on_change_elsewhere(move || _ = game.catch_up());
        game
    }

    /// The same for a window that only follows the game, and does so without a word.
    pub fn watch(slot: Slot, log: Log<G>) -> Self {
        let game = Self::open(Key::new(slot.draft("no-roll")), slot, log);
        storage::on_change_elsewhere(move || _ = game.reopen());
        game
    }

    fn open(roll: Key, slot: Slot, log: Log<G>) -> Self {
        let opened = Playing { log, head: slot.head() };
        let game = OpenGame {
            roll: Draft::open(roll),
            slot: StoredValue::new(slot),
            opened: RwSignal::new_local(opened),
            after_play: StoredValue::new(None),
        };
        device::keep_awake(true);
        on_cleanup(|| device::keep_awake(false));
        provide_context(game);
        game
    }

    pub fn id(self) -> String {
        self.slot.read_value().id.clone()
    }

    /// The key of one of this game's drafts.
    pub fn key(self, name: &str) -> Key {
        Key::new(self.slot.read_value().draft(name))
    }

    /// For a control that asks the engine. It is woken by every action, so a screen reads its view instead.
    pub fn state(self) -> Rc<G> {
        self.with_log(Log::shared_state)
    }

    /// `None` once its page has been left.
    pub fn try_state(self) -> Option<Rc<G>> {
        self.opened.try_with_untracked(|opened| opened.log.shared_state())
    }

    /// Reactive.
    pub fn with_log<T>(self, read: impl FnOnce(&Log<G>) -> T) -> T {
        read(&self.opened.read().log)
    }

    /// Why the engine would refuse this action, if it would. Reactive.
    pub fn objection(self, action: &G::Action) -> Option<String> {
        self.with_log(|log| log.check(action)).err().map(|refusal| G::refusal(&refusal))
    }

    /// Reactive.
    pub fn allows(self, action: &G::Action) -> bool {
        self.with_log(|log| log.check(action)).is_ok()
    }

    /// Tells the screen of each action once it has been played, which with real dice is several taps after it began.
    pub fn after_play(self, listener: Callback<G::Action>) {
        self.after_play.set_value(Some(listener));
    }

    /// Plays an action, with whichever dice the table has chosen. A refusal is shown as a notice.
    pub fn play(self, action: G::Action) {
        self.play_with(action, Vec::new(), Dice::chosen());
    }

    /// The same, when the first faces are known or the dice are not the table's usual ones.
    pub fn play_with(self, action: G::Action, faces: Vec<u8>, dice: Dice) {
        self.begin(action, faces, dice).unwrap_or_else(notices::say);
    }

    /// Plays an action, and hands back a refusal to be shown beside its field.
    pub fn try_play(self, action: G::Action) -> Result<(), String> {
        self.try_play_with(action, Dice::chosen())
    }

    pub fn try_play_with(self, action: G::Action, dice: Dice) -> Result<(), String> {
        self.begin(action, Vec::new(), dice)
    }

    /// Plays a keystroke, which a screen reader has no need to hear.
    pub fn write(self, action: G::Action) -> Result<(), String> {
        self.make_way_for(&action)?;
        self.advance(action, Vec::new(), Dice::App).map(|_| self.keep_roll_waiting())
    }

    fn begin(self, action: G::Action, faces: Vec<u8>, dice: Dice) -> Result<(), String> {
        self.make_way_for(&action)?;
        if self.advance(action.clone(), faces, dice)? {
            self.keep_roll_waiting();
            self.tell_of(action);
        }
        Ok(())
    }

    /// Whether the action was played, as against waiting for real dice.
    fn advance(self, action: G::Action, mut faces: Vec<u8>, dice: Dice) -> Result<bool, String> {
        let given = faces.len();
        loop {
            let played = self.opened.write_untracked().log.play(action.clone(), &faces);
            match played {
                Ok(()) => break,
                Err(Halt::NeedsDice(_)) if dice == Dice::Real || dice == Dice::AppByTurns && faces.len() > given => {
                    if faces.len() > given {
                        dice_animation::start(G::DICE_SPEED);
                    }
                    self.wait_for_dice(action, faces);
                    return Ok(false);
                }
                Err(Halt::NeedsDice(request)) => {
                    faces.extend(request.dice.iter().map(|&die| entropy::roll(die).face()));
                }
                Err(Halt::Refused(refusal)) => return Err(G::refusal(&refusal)),
                Err(Halt::NoSuchFace { die, .. }) => return Err(words::no_such_face(die)),
                Err(Halt::SpareFaces) => return Err(tr!("That is more dice than this roll needs.")),
                Err(Halt::LogFull) => {
                    return Err(tr!(
                        "A game holds {limit} actions, and this one is full. It can still be ended.",
                        limit = STEP_LIMIT
                    ));
                }
            }
        }
        self.save();
        if faces.len() > given {
            dice_animation::start(G::DICE_SPEED);
        }
        Ok(true)
    }

    fn tell_of(self, action: G::Action) {
        if let Some(words) = self.with_log(|log| Some(log.state().announcement(log.events().next_back()?))) {
            page::announce(&words);
        }
        if let Some(listener) = self.after_play.get_value() {
            listener.try_run(action);
        }
    }

    /// What Undo would take back. Reactive.
    pub fn undoable(self) -> Option<String> {
        self.undoable_die().or_else(|| self.with_log(|log| Some(log.state().event(log.undoable()?))))
    }

    /// What Redo would bring back. Reactive.
    pub fn redoable(self) -> Option<String> {
        self.with_log(|log| Some(log.state().event(log.undone()?))).filter(|_| !self.is_rolling())
    }

    pub fn undo(self) {
        if self.is_rolling() { self.take_back_die() } else { self.step(Log::undo) }
    }

    pub fn redo(self) {
        self.step(Log::redo);
    }

    fn step(self, step: fn(&mut Log<G>)) {
        if !self.catch_up() {
            step(&mut self.opened.write_untracked().log);
            self.save();
        }
    }
}
