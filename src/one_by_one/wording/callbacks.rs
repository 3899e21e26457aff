//! The words that come back from earlier in the evening.

use crate::one_by_one::rules::{Callback, Cue, Field, Game, Keepsake};
use crate::one_by_one::script::statements;
use crate::tr;

impl Game {
    /// What the scene that is being played brings back.
    pub fn callback(&self) -> Option<(Callback, String)> {
        let staging = self.stagings.last().filter(|_| self.scene().is_some())?;
        staging.callbacks.iter().find_map(|&callback| self.with_words(callback))
    }

    pub(crate) fn written_keepsake(&self, scene: u8) -> Option<&str> {
        Some(&self.lines.get(Cue::Ending(scene))?.telling.keepsake.as_ref()?.1)
    }

    /// A result that names none leaves a last word or a memory.
    pub fn keepsake_words(&self, keepsake: Keepsake) -> String {
        let name = self.called(keepsake.from);
        match self.written_keepsake(keepsake.scene) {
            Some(words) => words.into(),
            None if keepsake.is_from_a_death => tr!("{name}'s last words", name),
            None => tr!("a memory of {name}", name),
        }
    }

    /// `None` if it has none.
    pub(crate) fn with_words(&self, callback: Callback) -> Option<(Callback, String)> {
        let typed = |field| self.text(field).trim().to_owned();
        let words = match callback {
            Callback::Tie(maker) => typed(Field::ConnectionNotes(maker)),
            Callback::Setting => typed(Field::Setting),
            Callback::Monster => typed(Field::Monster),
            Callback::Plan => typed(Field::Plan),
            Callback::Answer(scene) => typed(Field::Epilogue(scene)),
            Callback::LastWords(seat) => self.seated(seat).ok().map(|_| typed(Field::LastWords(seat)))?,
            Callback::Keepsake(scene) => self.keepsake_words(self.keepsakes().nth(scene.into())?),
            Callback::Flashback(scene) => statements(&self.outcome(scene)),
        };
        (!words.is_empty()).then_some((callback, words))
    }
}
