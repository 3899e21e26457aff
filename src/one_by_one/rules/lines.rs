//! The lines that have been drawn, and the decisions by which the host puts them in play.

use super::turns::Seat;
use crate::one_by_one::script::Detail;
use crate::one_by_one::script::{PassageKind, Telling};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;
use std::sync::Arc;
use std::sync::OnceLock;

/// More than an evening could use, so that a made-up save cannot make a step costly.
const MOST_USED: usize = 2000;

/// What a line was drawn for. A scene is known by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cue {
    Connection(Seat),
    Motivation(Seat),
    Ability(Seat),
    Introduction(Seat),
    CrisisPrompt(Seat),
    Question(u8),
    Place(u8),
    Opening(u8),
    Twist(u8),
    Ending(u8),
    /// What the monster wants in it.
    Want(u8),
    Omen(u8),
    Epilogue(Seat),
}

/// Where a roll's words came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Rolled,
    /// That row was used up, and this is the nearest with the same outcome. For a connection, it is its group.
    Row(u8),
    /// The script had none left.
    General,
}

/// A line that has been drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Told {
    pub telling: Arc<Telling>,
    pub origin: Origin,
}

impl Told {
    /// With no words, and all that the rules need of a line: who dies, or what an ability does.
    pub(crate) fn plain(line: &Telling) -> Self {
        let detail = match line.detail {
            Detail::Death { outcome, .. } => Detail::Death { outcome, then: String::new() },
            Detail::Ability(effect) => Detail::Ability(effect),
            _ => Detail::None,
        };
        Told { telling: Telling::new(String::new(), detail, Vec::new()), origin: Origin::Rolled }
    }
}

/// Where words that come back are from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Callback {
    /// What the pair said of their connection, by the seat that made it.
    Tie(Seat),
    Setting,
    Monster,
    Plan,
    /// The line that answered a scene's question, by the scene's index.
    Answer(u8),
    Flashback(u8),
    LastWords(Seat),
    /// By the scene that left it.
    Keepsake(u8),
}

/// Saved under these names, as actions are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// In place of any line that the cue had. A blank question is one to be asked aloud.
    Line {
        cue: Cue,
        told: Told,
    },
    /// Lines that were shown and not taken, which count as having come up.
    PassedOver {
        keys: Vec<u32>,
    },
    /// Puts the prompts in another order each evening.
    Shuffle {
        seed: u32,
    },
    /// In place of the script's own.
    Passage {
        kind: PassageKind,
        words: Arc<str>,
    },
    /// For the scene that has just begun.
    Callbacks {
        callbacks: Vec<Callback>,
    },
    Name {
        seat: Seat,
        name: String,
    },
    /// For each seat, unless it goes by its whole name.
    FirstNames {
        names: Vec<Option<String>>,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Lines {
    told: Vec<(Cue, Told)>,
    pub passages: [Option<Arc<str>>; PassageKind::ALL.len()],
    /// The keys of all that has come up, in the order that they may come again if all else is used up.
    pub used: Vec<u32>,
    pub shuffle: u32,
}

impl Lines {
    pub fn get(&self, cue: Cue) -> Option<&Told> {
        self.told.iter().find(|(own, _)| *own == cue).map(|(_, told)| told)
    }

    pub fn all(&self) -> &[(Cue, Told)] {
        &self.told
    }

    /// A line that is given up comes again before any that is still in play. An earlier twist was heard, not given up.
    pub fn set(&mut self, cue: Cue, told: &Told) {
        let old = self.get(cue).filter(|_| !matches!(cue, Cue::Twist(_))).map(|old| old.telling.key());
        if !told.telling.text.is_empty() {
            self.mark_used(told.telling.key());
        }
        if let Some(at) = self.used.iter().position(|&key| Some(key) == old) {
            self.used[..=at].rotate_right(1);
        }
        self.told.retain(|(own, _)| *own != cue);
        self.told.push((cue, told.clone()));
    }

    pub fn mark_used(&mut self, key: u32) {
        self.used.retain(|&used| used != key);
        self.used.extend((self.used.len() < MOST_USED).then_some(key));
    }
}

/// The keys of the lines that the limits bar, which the host works out once, when it first needs them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Barred(pub Arc<OnceLock<HashSet<u32>>>);

/// It follows from the limits, so two games do not differ by it.
impl PartialEq for Barred {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
