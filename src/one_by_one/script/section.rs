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
    /// No screen shows these any more. Older scripts and games have them.
    Introduction,
    Crisis,
    Question,
    Place,
    Opening,
    Twist,
    /// What the monster wants in each continuing scene, in order.
    Want,
    /// After each death, in order.
    Omen,
    Epilogue,
}

impl Prompt {
    /// Those that each mystery has its own of.
    pub const OF_A_MYSTERY: [Prompt; 3] = [Self::Crisis, Self::Want, Self::Omen];

    pub fn heading(self) -> &'static str {
        match self {
            Prompt::Introduction => "Introductions",
            Prompt::Crisis => "Crisis prompts",
            Prompt::Question => "Questions",
            Prompt::Place => "Places",
            Prompt::Opening => "Opening lines",
            Prompt::Twist => "Twists",
            Prompt::Want => "Monster wants",
            Prompt::Omen => "Omens",
            Prompt::Epilogue => "Epilogues",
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
    /// The truth about the monster, which is read before the climax.
    Secret,
}

impl PassageKind {
    pub const ALL: [Self; 6] =
        [Self::Background, Self::Setting, Self::Monster, Self::Crisis, Self::Climax, Self::Secret];
}
