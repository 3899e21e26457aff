//! The parts that a script has.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Background,
    Monster,
    Crisis,
    Connections,
    Motivations,
    Abilities,
    Flashbacks,
    Continuing,
    Questions,
    Names,
}

impl Section {
    pub fn heading(self) -> &'static str {
        match self {
            Section::Background => "Background",
            Section::Monster => "Monster",
            Section::Crisis => "Crisis",
            Section::Connections => "Connections",
            Section::Motivations => "Motivations",
            Section::Abilities => "Special abilities",
            Section::Flashbacks => "Flashback resolutions",
            Section::Continuing => "Continuing resolutions",
            Section::Questions => "Questions",
            Section::Names => "Names",
        }
    }
}

/// A kind of list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Prompt {
    Introduction,
    Crisis,
    Question,
    Place,
    Opening,
    Twist,
}

impl Prompt {
    pub const ALL: [Prompt; 6] =
        [Self::Introduction, Self::Crisis, Self::Question, Self::Place, Self::Opening, Self::Twist];

    pub fn heading(self) -> &'static str {
        match self {
            Prompt::Introduction => "Introductions",
            Prompt::Crisis => "Crisis prompts",
            Prompt::Question => "Questions",
            Prompt::Place => "Places",
            Prompt::Opening => "Opening lines",
            Prompt::Twist => "Twists",
        }
    }
}

/// The scenes that a list is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hour {
    Any,
    Flashback,
    Continuing,
    /// Continuing scenes, once half of the deaths have come.
    Late,
}

/// A passage that is read aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PassageKind {
    Background,
    /// A question about the setting, for the table to answer.
    Setting,
    Monster,
    Crisis,
    Climax,
}

impl PassageKind {
    pub const ALL: [Self; 5] = [Self::Background, Self::Setting, Self::Monster, Self::Crisis, Self::Climax];
}
