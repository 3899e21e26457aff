//! A game as its set-up and the actions played, with undo and redo.

use crate::dice::{Die, Roll};
use crate::save::{Edition, GameKind, sealed::SealedLines};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

/// The most actions in one game, but for the few that it takes to end it.
pub const STEP_LIMIT: usize = 20_000;
/// Far more than any action rolls, so that a made-up save cannot make one costly.
const FACE_LIMIT: usize = 5000;
/// Undo replays from the last state kept, so this bounds its cost.
const CHECKPOINT_EVERY: usize = 100;

/// The state of one of the games, as far as the log needs to know it.
pub trait Rules: Clone + 'static {
    const KIND: GameKind;
    type Setup: Serialize + DeserializeOwned;
    type Action: Clone + Serialize + DeserializeOwned;
    /// What an action did.
    type Event;
    type Refusal: Debug;
    /// What a roll is for.
    type Purpose: Clone + Debug;

    fn start(setup: &Self::Setup) -> Result<Self, Self::Refusal>;

    /// The same under any edition of the rules. `start` is under the latest.
    fn start_under(setup: &Self::Setup, _: Edition) -> Result<Self, Self::Refusal> {
        Self::start(setup)
    }

    /// May leave `self` half changed when it halts: the log works on a copy.
    fn apply(&mut self, action: &Self::Action, faces: &mut Faces) -> Result<Self::Event, Halt<Self>>;

    /// Whether `action` overwrites all that `previous` did, as each keystroke in a field does.
    fn supersedes(action: &Self::Action, previous: &Self::Action) -> bool;

    /// Whether two actions, of which one supersedes the other, did one thing and so are one step to undo.
    fn is_one_step(&self, _event: &Self::Event, _previous: &Self::Event) -> bool {
        true
    }

    /// Whether a full game still takes this action. A game must have room for only so many of them.
    fn leads_to_the_end(_: &Self::Action) -> bool {
        false
    }
}

/// Why an action was not played. Nothing has changed.
#[derive(Debug)]
pub enum Halt<G: Rules> {
    Refused(G::Refusal),
    /// Play the action again with these dice's faces after the ones already given.
    NeedsDice(Request<G::Purpose>),
    NoSuchFace(Die, u8),
    SpareFaces,
    LogFull,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request<Purpose> {
    pub purpose: Purpose,
    pub dice: Vec<Die>,
}

/// The faces given with an action, in the order that the rules draw them.
pub struct Faces<'a>(&'a [u8]);

impl Faces<'_> {
    pub(crate) fn draw<G: Rules, const N: usize>(
        &mut self,
        dice: [Die; N],
        purpose: G::Purpose,
    ) -> Result<[Roll; N], Halt<G>> {
        let Some((faces, rest)) = self.0.split_first_chunk::<N>() else {
            return Err(Halt::NeedsDice(Request { purpose, dice: dice[self.0.len()..].to_vec() }));
        };
        self.0 = rest;
        let mut rolls = dice.map(Die::lowest);
        for (roll, &face) in rolls.iter_mut().zip(faces) {
            *roll = roll.die().showing(face).ok_or(Halt::NoSuchFace(roll.die(), face))?;
        }
        Ok(rolls)
    }
}

struct Step<G: Rules> {
    action: G::Action,
    faces: Vec<u8>,
    event: G::Event,
}

pub struct Log<G: Rules> {
    state: G,
    /// The state before step 0, before step `CHECKPOINT_EVERY`, and so on.
    checkpoints: Vec<G>,
    steps: Vec<Step<G>>,
    /// How many steps are in force. The rest were undone, and can be redone.
    done: usize,
    /// The set-up and each step as saved, kept up to date so that saving never serialises the past again.
    pub(super) lines: SealedLines,
    pub(super) edition: Edition,
}

impl<G: Rules> Log<G> {
    pub fn new(setup: G::Setup) -> Result<Self, G::Refusal> {
        Self::with_identity(setup, "")
    }

    /// A game that can be told from every other with the same set-up, and known again on another device.
    pub fn with_identity(setup: G::Setup, identity: &str) -> Result<Self, G::Refusal> {
        Self::under(Edition::LATEST, identity, &setup)
    }

    pub(super) fn under(edition: Edition, identity: &str, setup: &G::Setup) -> Result<Self, G::Refusal> {
        let state = G::start_under(setup, edition)?;
        let mut lines = SealedLines::default();
        if edition == Edition::First {
            lines.push(setup)
        } else {
            lines.push(&(identity, setup))
        }
        Ok(Log { checkpoints: vec![state.clone()], state, steps: Vec::new(), done: 0, lines, edition })
    }

    pub fn state(&self) -> &G {
        &self.state
    }

    /// Whether the rules allow this action now, without playing it.
    pub fn check(&self, action: &G::Action) -> Result<(), G::Refusal> {
        match self.state.clone().apply(action, &mut Faces(&[])) {
            Err(Halt::Refused(refusal)) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// The dice that this action needs after these faces, without playing it.
    pub fn request(&self, action: &G::Action, faces: &[u8]) -> Option<Request<G::Purpose>> {
        match Self::advance(&self.state, action, faces) {
            Err(Halt::NeedsDice(request)) => Some(request),
            _ => None,
        }
    }

    /// Plays an action, and forgets anything undone.
    pub fn play(&mut self, action: G::Action, faces: &[u8]) -> Result<(), Halt<G>> {
        let (state, event) = Self::advance(&self.state, &action, faces)?;
        let goes_on_from =
            |last: &Step<G>| G::supersedes(&action, &last.action) && state.is_one_step(&event, &last.event);
        let kept = self.done - usize::from(self.steps[..self.done].last().is_some_and(goes_on_from));
        self.push(kept, Step { action, faces: faces.to_vec(), event }, state)
    }

    /// Plays a saved step, which stays a step of its own.
    pub(super) fn replay(&mut self, action: G::Action, faces: Vec<u8>) -> Result<(), Halt<G>> {
        let (state, event) = Self::advance(&self.state, &action, &faces)?;
        self.push(self.done, Step { action, faces, event }, state)
    }

    /// Adds a step after so many of those before it.
    fn push(&mut self, kept: usize, step: Step<G>, state: G) -> Result<(), Halt<G>> {
        if kept >= STEP_LIMIT && !G::leads_to_the_end(&step.action) {
            return Err(Halt::LogFull);
        }
        self.steps.truncate(kept);
        self.lines.truncate(kept + 1);
        self.checkpoints.truncate(kept / CHECKPOINT_EVERY + 1);

        self.lines.push(&(&step.action, &step.faces));
        self.steps.push(step);
        self.done = self.steps.len();
        self.state = state;
        if self.done.is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.state.clone());
        }
        Ok(())
    }

    fn advance(state: &G, action: &G::Action, faces: &[u8]) -> Result<(G, G::Event), Halt<G>> {
        if faces.len() > FACE_LIMIT {
            return Err(Halt::SpareFaces);
        }
        let (mut state, mut faces) = (state.clone(), Faces(faces));
        let event = state.apply(action, &mut faces)?;
        if faces.0.is_empty() { Ok((state, event)) } else { Err(Halt::SpareFaces) }
    }

    /// What has happened, oldest first. The last is what undo would take back.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &G::Event> + ExactSizeIterator {
        self.steps[..self.done].iter().map(|step| &step.event)
    }

    /// What redo would bring back.
    pub fn undone(&self) -> Option<&G::Event> {
        self.steps.get(self.done).map(|step| &step.event)
    }

    pub fn undo(&mut self) {
        self.seek(self.done.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.seek(self.done + 1);
    }

    pub(super) fn seek(&mut self, done: usize) {
        self.done = done.min(self.steps.len());
        let checkpoint = self.done / CHECKPOINT_EVERY;
        self.state = self.checkpoints[checkpoint].clone();
        for step in &self.steps[checkpoint * CHECKPOINT_EVERY..self.done] {
            let replayed = self.state.apply(&step.action, &mut Faces(&step.faces));
            debug_assert!(replayed.is_ok(), "a step that was accepted once is accepted again");
        }
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }
}
