//! A script's headings, and the words that name them.

use super::text;
use crate::one_by_one::script::{Hour, Prompt, Section};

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

/// The longer words of headings, by which a slip is put right.
const VOCABULARY: &str = "background monster crisis connection connections motivation motivations special ability \
    abilities flashback flashbacks continuing resolution resolutions table suggested question questions names \
    setting climax introductions prompts places opening lines twists";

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

    /// The heading that these words would name, but for a slip in typing them.
    pub fn likely(words: &str) -> Option<Heading> {
        let corrected = |words: &str| {
            let words = words.split([' ', ':']).map(|word| text::likely(word, VOCABULARY.split(' ')).unwrap_or(word));
            Heading::named(&words.collect::<Vec<_>>().join(" "))
        };
        let words = Some(words)
            .filter(|words| words.len() <= 40 && !words.contains(['{', '?', '"']) && Heading::named(words).is_none())?;
        corrected(words).or_else(|| corrected(&words.replacen([' ', '-'], "", 1)))
    }

    /// As the manual has it.
    pub fn words(self) -> String {
        let (prompt, hour) = match self {
            Heading::Section(section) => return section_heading(section).into(),
            Heading::Setting => return "Setting question".into(),
            Heading::Climax => return "Climax".into(),
            Heading::List(prompt, hour) => (prompt, hour),
        };
        let list = prompt_heading(prompt);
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

    pub fn is_required(self) -> bool {
        matches!(self, Heading::Section(section) if !matches!(section, Section::Questions | Section::Names))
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

fn section_heading(section: Section) -> &'static str {
    match section {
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

fn prompt_heading(prompt: Prompt) -> &'static str {
    match prompt {
        Prompt::Introduction => "Introductions",
        Prompt::Crisis => "Crisis prompts",
        Prompt::Question => "Questions",
        Prompt::Place => "Places",
        Prompt::Opening => "Opening lines",
        Prompt::Twist => "Twists",
        Prompt::Want | Prompt::Omen | Prompt::Epilogue => "", // No heading of these formats names them.
    }
}
