//! What a session needs from each game's screens.

use one_sitting::save::{Label, Rules};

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
