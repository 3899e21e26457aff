//! One line of a script, with what it is about.

use super::names::{Names, fill};
use crate::one_by_one::odds::Outcome;
use crate::vocabulary::Vocabulary;
use crate::{text, tr, words};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What an ability does to the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    RollAgain,
    TradeDice,
}

/// What a line has besides its words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    #[default]
    None,
    /// A connection's group.
    Group(String),
    Ability(Effect),
    Death {
        outcome: Outcome,
        /// What is read after a survival roll.
        then: String,
    },
    /// A question about the pair's connection.
    AboutTie,
    /// A question about the lead's motivation.
    AboutWant,
    /// A question that is only for a lead who has one of these motivations, by their keys.
    Pursuit(Vec<u32>),
}

/// One of a scene's pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Lead,
    Supporting,
    /// Whichever of them lives.
    Survivor,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::Lead, Role::Supporting, Role::Survivor];

    /// Its placeholder, without the braces.
    pub fn word(self) -> &'static str {
        match self {
            Role::Lead => "lead",
            Role::Supporting => "supporting",
            Role::Survivor => "survivor",
        }
    }
}

impl Detail {
    fn is_none(&self) -> bool {
        *self == Detail::None
    }
}

/// One way to tell a row, one prompt, or one sentence of a passage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Telling {
    pub text: String,
    #[serde(default, skip_serializing_if = "Detail::is_none")]
    pub detail: Detail,
    /// The content notes and common subjects that it is tagged with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subjects: Vec<String>,
    /// Where a question is asked, if it was written with a place of its own.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub place: String,
    /// The same for its opening line, with who says that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<(Role, String)>,
    /// What a result leaves, with who holds it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keepsake: Option<(Role, String)>,
}

pub type Tellings = Vec<Arc<Telling>>;
/// Paragraphs of sentences.
pub type Paragraphs = Vec<Tellings>;

impl Telling {
    pub(crate) fn new(text: String, detail: Detail, subjects: Vec<String>) -> Arc<Self> {
        Arc::new(Telling { text, detail, subjects, ..Telling::default() })
    }

    /// Whether it is a question that was written with its own place or opening line.
    pub fn is_a_set(&self) -> bool {
        !self.place.is_empty() || self.opening.is_some()
    }

    /// All of it that a table may be shown.
    pub(crate) fn words(&self) -> String {
        let spoken = self.opening.iter().chain(&self.keepsake).map(|it| it.1.as_str());
        [&self.text, self.then(), self.group(), &self.place].into_iter().chain(spoken).collect::<Vec<_>>().join(" ")
    }

    /// The same for the same words, in any script and on any device.
    pub(crate) fn key(&self) -> u32 {
        text::checksum(&[&self.text, self.then()].concat())
    }

    /// What is read after a survival roll.
    pub fn then(&self) -> &str {
        if let Detail::Death { then, .. } = &self.detail { then } else { "" }
    }

    /// Whether it has no words, since it stands for a line that the table's limits bar.
    pub(crate) fn is_plain(&self) -> bool {
        self.text.is_empty() && self.then().is_empty()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        if let Detail::Death { outcome, .. } = self.detail { Some(outcome) } else { None }
    }

    /// Empty unless it is a connection.
    pub fn group(&self) -> &str {
        if let Detail::Group(group) = &self.detail { group } else { "" }
    }

    /// With names in it. A survival roll has its second half once the death is known.
    pub fn filled(&self, names: &Names) -> String {
        let lead_died = match self.outcome() {
            Some(Outcome::LeadDies) => Some(true),
            Some(Outcome::SupportingDies) => Some(false),
            Some(Outcome::SurvivalRoll) | None => names.lead_died,
        };
        if self.is_plain() && self.outcome().is_some() {
            let Names { lead, supporting, .. } = *names;
            return match lead_died {
                Some(lead_died) => tr!("{name} dies.", name = if lead_died { lead } else { supporting }),
                None => tr!("Only one of {lead} and {supporting} will live.", lead, supporting),
            };
        }
        let then = if lead_died.is_some() { self.then() } else { "" };
        fill(format!("{} {then}", self.text).trim(), &Names { lead_died, ..*names })
    }

    /// As a script would have it, without its tags.
    pub fn written(&self, vocabulary: Vocabulary) -> String {
        let keyed = |what: &str, words: &str| match words {
            "" => String::new(),
            words => tr!("{what}: {words}", what = vocabulary.word(what), words),
        };
        let said = match &self.detail {
            Detail::Death { outcome, then } => [keyed(outcome.words(), &self.text), keyed("Then", then)],
            _ => [self.text.clone(), keyed("Place", &self.place)],
        };
        let opening = self.opening.iter().map(|(role, line)| keyed(&format!("{{{}}}", role.word()), line));
        let keepsake = self.keepsake.iter().map(|(role, words)| format!("{{{} keeps: {words}}}", role.word()));
        words::sentences(said.into_iter().chain(opening).chain(keepsake))
    }
}

/// The sentences that are kept, with a blank line between paragraphs.
pub(crate) fn prose(paragraphs: &Paragraphs, is_kept: impl Fn(&Telling) -> bool) -> String {
    let paragraph = |sentences: &Tellings| {
        sentences.iter().filter(|it| is_kept(it)).map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ")
    };
    paragraphs.iter().map(paragraph).filter(|words| !words.is_empty()).collect::<Vec<_>>().join("\n\n")
}
