//! A script's headings, and the words that name them.

use super::repertoire::{Hour, Prompt};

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

/// All but `Section` came with the second format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Section(Section),
    Setting,
    Climax,
    List(Prompt, Hour),
}

impl From<Section> for Heading {
    fn from(section: Section) -> Self {
        Heading::Section(section)
    }
}

const FILLER: [&str; 15] = [
    "the",
    "table",
    "scene",
    "resolution",
    "special",
    "general",
    "suggested",
    "sample",
    "central",
    "character",
    "optional",
    "roll",
    "d4",
    "d6",
    "d8",
];

impl Heading {
    /// The heading that these words name, whatever their case, number and trimmings.
    pub fn named(words: &str) -> Option<Heading> {
        if words.len() > 60 || words.contains(['{', '?', '"']) {
            return None;
        }
        let lower = words.to_ascii_lowercase();
        let singular = lower.split(|c: char| !c.is_alphanumeric()).map(|word| word.strip_suffix('s').unwrap_or(word));
        Some(match singular.filter(|word| !word.is_empty() && !FILLER.contains(word)).collect::<Vec<_>>()[..] {
            ["background"] => Section::Background.into(),
            ["monster"] => Section::Monster.into(),
            ["crisi" | "crise"] | ["crisi", "point"] => Section::Crisis.into(),
            ["connection"] => Section::Connections.into(),
            ["motivation"] => Section::Motivations.into(),
            ["ability" | "abilitie"] => Section::Abilities.into(),
            ["flashback"] => Section::Flashbacks.into(),
            ["continuing"] => Section::Continuing.into(),
            ["question"] => Section::Questions.into(),
            ["name"] => Section::Names.into(),
            ["setting", "question"] => Heading::Setting,
            ["climax"] => Heading::Climax,
            ["introduction"] => Heading::List(Prompt::Introduction, Hour::Any),
            ["crisi", "prompt"] => Heading::List(Prompt::Crisis, Hour::Any),
            ["flashback", ref list @ ..] => Heading::List(scene_prompt(list)?, Hour::Flashback),
            ["continuing", ref list @ ..] => Heading::List(scene_prompt(list)?, Hour::Continuing),
            ["late", ref list @ ..] => Heading::List(scene_prompt(list)?, Hour::Late),
            ref list => Heading::List(scene_prompt(list)?, Hour::Any),
        })
    }

    /// As the manual has it.
    pub fn words(self) -> String {
        let (prompt, hour) = match self {
            Heading::Section(section) => return section.heading().into(),
            Heading::Setting => return "Setting question".into(),
            Heading::Climax => return "Climax".into(),
            Heading::List(prompt, hour) => (prompt, hour),
        };
        let list = match prompt {
            Prompt::Introduction => "Introductions",
            Prompt::Crisis => "Crisis prompts",
            Prompt::Question => "Questions",
            Prompt::Place => "Places",
            Prompt::Opening => "Opening lines",
            Prompt::Twist => "Twists",
        };
        let hour = match hour {
            Hour::Any => return list.into(),
            Hour::Flashback => "Flashback",
            Hour::Continuing => "Continuing",
            Hour::Late => "Late",
        };
        format!("{hour} {}", list.to_ascii_lowercase())
    }

    pub fn is_passage(self) -> bool {
        use Section::{Background, Crisis, Monster};
        matches!(self, Heading::Section(Background | Monster | Crisis) | Heading::Setting | Heading::Climax)
    }

    pub fn is_in_first_format(self) -> bool {
        matches!(self, Heading::Section(_))
    }
}

fn scene_prompt(words: &[&str]) -> Option<Prompt> {
    match words {
        ["question"] => Some(Prompt::Question),
        ["place"] => Some(Prompt::Place),
        ["opening"] | ["opening", "line"] => Some(Prompt::Opening),
        ["twist"] => Some(Prompt::Twist),
        _ => None,
    }
}
