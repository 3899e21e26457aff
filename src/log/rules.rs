//! What the log needs of a game, and how a game asks for dice.

use super::edition::Edition;
use crate::dice::{Die, Roll};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fmt::Debug;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    OneByOne,
    Skirmish,
}

/// The state of one of the games.
pub trait Rules: Clone + 'static {
    const KIND: GameKind;
    type Setup: Serialize + DeserializeOwned;
    type Action: Clone + Serialize + DeserializeOwned;
    /// What an action did.
    type Event;
    /// Something that the tablet chose, and that a later release might choose otherwise.
    type Decision: Serialize + DeserializeOwned;
    /// What the tablet measured for an action, and a later release might measure otherwise.
    type Finding: Serialize + DeserializeOwned;
    type Refusal: Debug;
    /// What a roll is for.
    type Purpose: Clone + Debug;

    fn start(setup: &Self::Setup, edition: Edition) -> Result<Self, Self::Refusal>;

    /// Measures whatever an action depends on, before its dice. Only play calls it, and never replay.
    fn measure(&self, _: &Self::Action) -> Result<Option<Self::Finding>, Self::Refusal> {
        Ok(None)
    }

    /// Takes in what was measured for the action that comes next.
    fn take_finding(&mut self, _: Option<&Self::Finding>) {}

    /// May leave `self` half changed when it halts: the log works on a copy.
    fn apply(&mut self, action: &Self::Action, faces: &mut Faces) -> Result<Self::Event, Halted<Self>>;

    /// Makes and follows whatever choices an action leaves to the tablet. Only play calls it, and never replay.
    /// The seed is the same all through a game, and differs from one game to another.
    fn decide(&mut self, _: &Self::Action, _: &Self::Event, _seed: u32) -> Vec<Self::Decision> {
        Vec::new()
    }

    /// Follows a choice that was made in play.
    fn follow(&mut self, _: &Self::Decision) -> Result<(), Self::Refusal> {
        Ok(())
    }

    /// Whether a step overwrites all that the one before it did and decided, as each keystroke in a field does.
    /// The two are then one step to undo.
    fn supersedes(step: (&Self::Action, &Self::Event), previous: (&Self::Action, &Self::Event)) -> bool;

    /// Whether Undo passes over this action, and leaves it in force.
    fn outlasts_undo(_: &Self::Action) -> bool {
        false
    }

    /// Whether it is the tablet's answer to the action before it, and so is undone and redone with that.
    fn is_an_answer(_: &Self::Action) -> bool {
        false
    }

    /// Whether a full game still takes this action. A game must have room for only so many of them.
    fn leads_to_the_end(action: &Self::Action) -> bool;
}

/// Why an action was not played. Nothing has changed.
#[derive(Debug)]
pub enum Halt<Refusal, Purpose> {
    Refused(Refusal),
    /// Play the action again with these dice's faces after the ones already given.
    NeedsDice(Request<Purpose>),
    NoSuchFace {
        die: Die,
        face: u8,
    },
    SpareFaces,
    LogFull,
}

pub type Halted<G> = Halt<<G as Rules>::Refusal, <G as Rules>::Purpose>;

impl<Refusal, Purpose> From<Refusal> for Halt<Refusal, Purpose> {
    fn from(refusal: Refusal) -> Self {
        Halt::Refused(refusal)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request<Purpose> {
    pub purpose: Purpose,
    pub dice: Vec<Die>,
}

/// The faces given with an action, in the order that the rules draw them.
pub struct Faces<'a>(pub(crate) &'a [u8]);

impl Faces<'_> {
    pub(crate) fn draw<Refusal, Purpose, const N: usize>(
        &mut self,
        dice: [Die; N],
        purpose: Purpose,
    ) -> Result<[Roll; N], Halt<Refusal, Purpose>> {
        let Some((faces, rest)) = self.0.split_first_chunk::<N>() else {
            return Err(Halt::NeedsDice(Request { purpose, dice: dice[self.0.len()..].to_vec() }));
        };
        self.0 = rest;
        let mut rolls = dice.map(Die::lowest);
        for (roll, &face) in rolls.iter_mut().zip(faces) {
            *roll = roll.die().showing(face).ok_or(Halt::NoSuchFace { die: roll.die(), face })?;
        }
        Ok(rolls)
    }
}
