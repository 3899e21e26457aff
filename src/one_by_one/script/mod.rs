//! A script: the passages and tables that set a game, and the text format that holds them.
//!
//! Reading goes in steps, a file each: `line` cleans the lines, `outline` sorts them under headings,
//! `rows` numbers them, and `sections` makes the tables and lists.

mod cells;
mod connections;
mod editing;
mod front_matter;
mod heading;
mod language;
mod lengths;
mod line;
mod lists;
mod marker;
mod misspelt;
mod outline;
mod placeholders;
mod reader;
mod repertoire;
mod resolutions;
mod rows;
mod sections;
mod sentences;
mod tags;
mod wrapping;
mod writer;

pub use editing::{another_telling, with_outcome};
pub use heading::Section;
pub use language::declared_language;
pub(crate) use language::format_words;
pub(crate) use lengths::MOST_TOPICS;
pub(crate) use outline::is_heading;
pub use placeholders::{Names, fill};
pub(crate) use reader::read_under;
pub use reader::{Reading, SIZE_LIMIT, read, read_top, read_whole, retitled};
pub(crate) use repertoire::{Detail, Paragraphs, prose};
pub use repertoire::{Effect, Hour, Prompt, Repertoire, Telling};
pub(crate) use sentences::{sentences, statements};

use super::{SceneKind, Tie};
use crate::dice::Roll;
use serde::Serialize;

/// Each row is its first telling, and nothing is tagged. The rest is in its [`Repertoire`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Script {
    pub title: String,
    pub author: String,
    pub credit: String,
    pub hook: String,
    pub content_notes: Vec<String>,
    pub poster: Poster,
    /// Paragraphs are parted by a blank line, here and in the next two.
    pub background: String,
    pub monster: String,
    pub crisis: String,
    pub connections: [Group; 8],
    pub motivations: [String; 8],
    pub abilities: [String; 8],
    pub flashbacks: [String; 8],
    pub continuing: [Continuing; 8],
    pub questions: Vec<String>,
    pub names: Vec<String>,
}

/// A general connection, and the four specific ones under it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Group {
    pub name: String,
    pub rows: [Connection; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Connection {
    pub tie: Tie,
    pub question: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    LeadDies,
    SurvivalRoll,
    SupportingDies,
}

impl Outcome {
    pub const ALL: [Outcome; 3] = [Outcome::LeadDies, Outcome::SurvivalRoll, Outcome::SupportingDies];

    /// How a row opens with it.
    pub fn words(self) -> &'static str {
        match self {
            Outcome::LeadDies => "Lead dies",
            Outcome::SurvivalRoll => "Survival roll",
            Outcome::SupportingDies => "Supporting dies",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Continuing {
    pub outcome: Outcome,
    pub text: String,
    /// Shown after the survival roll. Empty for the other outcomes.
    pub then: String,
}

/// An emblem, with the two colours that go with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Poster {
    Stars,
    Pines,
    Orbit,
    Lamp,
    Door,
    #[default]
    Moon,
}

impl Poster {
    const ALL: [Poster; 6] = [Poster::Stars, Poster::Pines, Poster::Orbit, Poster::Lamp, Poster::Door, Poster::Moon];

    pub fn word(self) -> &'static str {
        match self {
            Poster::Stars => "stars",
            Poster::Pines => "pines",
            Poster::Orbit => "orbit",
            Poster::Lamp => "lamp",
            Poster::Door => "door",
            Poster::Moon => "moon",
        }
    }
}

/// For a script that suggests none of its own.
const DEFAULT_QUESTIONS: [&str; 6] = [
    "What does {lead} need from {supporting}?",
    "What is {supporting} hiding from {lead}?",
    "What do {lead} and {supporting} learn about the monster?",
    "How far will {lead} go to be believed?",
    "Why does {lead} stop trusting {supporting}?",
    "What does {lead} have to leave behind?",
];

impl Script {
    pub fn questions_or_defaults(&self) -> Vec<&str> {
        if self.questions.is_empty() {
            DEFAULT_QUESTIONS.into()
        } else {
            self.questions.iter().map(String::as_str).collect()
        }
    }

    /// A row of a resolution table with names in it. A survival row has its second half once the death is known.
    pub fn resolution(&self, kind: SceneKind, roll: Roll, names: &Names) -> String {
        match (kind, roll.row(&self.continuing)) {
            (SceneKind::Flashback, _) => fill(roll.row(&self.flashbacks).as_str(), names),
            (SceneKind::Continuing, Continuing { outcome, text, then }) => death(*outcome, text, then, names),
        }
    }
}

fn death(outcome: Outcome, text: &str, then: &str, names: &Names) -> String {
    let lead_died = match outcome {
        Outcome::LeadDies => Some(true),
        Outcome::SupportingDies => Some(false),
        Outcome::SurvivalRoll => names.lead_died,
    };
    let then = if lead_died.is_some() { then } else { "" };
    fill(format!("{text} {then}").trim(), &Names { lead_died, ..*names })
}
