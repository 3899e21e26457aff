//! What the app needs from each game, beyond its rules.

use crate::app::state::dice_animation::Speed;
use one_sitting::log::Rules;
use one_sitting::save::Label;

pub trait Playable: Rules<Action: Send + Sync> {
    const DICE_SPEED: Speed;

    fn refusal(refusal: &Self::Refusal) -> String;
    /// A few words, for Undo and Redo.
    fn event(&self, event: &Self::Event) -> String;
    /// The whole of it, for a screen reader.
    fn announcement(&self, event: &Self::Event) -> String;
    /// What a real die is being asked for.
    fn purpose(&self, purpose: &Self::Purpose) -> String;
    fn label(&self) -> Label;
    /// Whether this may be played while real dice are half entered, since it changes nothing that they decide.
    fn may_interrupt_a_roll(&self, action: &Self::Action) -> bool;
}
