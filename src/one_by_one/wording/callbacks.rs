//! The words that come back from earlier in the evening.

use crate::one_by_one::rules::{Callback, Field, Game, PlayedScene, Seat};
use crate::one_by_one::script::statements;

/// More would crowd out the scene's own question.
pub(crate) const MOST_CALLBACKS: usize = 2;

impl Game {
    /// What the scene that is being played brings back.
    pub fn callbacks(&self) -> Vec<(Callback, String)> {
        let staging = self.stagings.last().filter(|_| self.scene().is_some());
        staging.iter().flat_map(|it| &it.callbacks).filter_map(|&callback| self.with_words(callback)).collect()
    }

    /// For the climax: what this character's own flashbacks and death left behind.
    pub fn keepsakes(&self, seat: Seat) -> Vec<(Callback, String)> {
        self.left_by(|played| played.victim.unwrap_or(played.scene.lead) == seat)
            .filter_map(|callback| self.with_words(callback))
            .take(MOST_CALLBACKS)
            .collect()
    }

    /// What each of these scenes may have left to bring back, the latest first.
    pub(crate) fn left_by(&self, is_wanted: impl Fn(&PlayedScene) -> bool) -> impl Iterator<Item = Callback> {
        let scenes = (0..self.scenes.len() as u8).zip(&self.scenes).rev().filter(move |(_, played)| is_wanted(played));
        scenes.flat_map(|(at, played)| {
            [Callback::Answer(at), played.victim.map_or(Callback::Flashback(at), Callback::LastWords)]
        })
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
            Callback::Flashback(scene) => statements(&self.outcome(scene)),
        };
        (!words.is_empty()).then_some((callback, words))
    }
}
