//! A script's headings, and the words that name them.

use crate::one_by_one::script::section::{Hour, Prompt, Section};
use crate::text;

/// Which headings there are. Each format has those before it too.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    First,
    Second,
    #[default]
    Third,
}

/// What each mystery has its own of.
const PARTS: [Heading; 6] = [
    Heading::Section(Section::Crisis),
    Heading::Secret,
    Heading::Climax,
    Heading::List(Prompt::Crisis, Hour::Any),
    Heading::List(Prompt::Want, Hour::Any),
    Heading::List(Prompt::Omen, Hour::Any),
];
pub(super) const MOST_MYSTERIES: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Heading {
    Section(Section),
    Setting,
    Climax,
    List(Prompt, Hour),
    Secret,
    /// One of the `PARTS`, for a mystery after the first: "Omens 2".
    Later {
        part: usize,
        mystery: u8,
    },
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
    setting climax introductions prompts places opening lines twists secret omens wants epilogues";

impl Heading {
    pub fn all() -> impl Iterator<Item = Heading> {
        use Section::{
            Abilities, Background, Connections, Continuing, Crisis, Flashbacks, Monster, Motivations, Names,
        };
        let sections =
            [Background, Monster, Crisis, Connections, Motivations, Abilities, Flashbacks, Continuing, Names];
        let for_scenes = [Prompt::Question, Prompt::Place, Prompt::Opening, Prompt::Twist];
        let hours = [Hour::Any, Hour::Flashback, Hour::Continuing, Hour::Late];
        let lists = for_scenes.into_iter().flat_map(move |prompt| hours.map(|hour| Heading::List(prompt, hour)));
        let others = [Prompt::Introduction, Prompt::Crisis, Prompt::Want, Prompt::Omen, Prompt::Epilogue]
            .map(|prompt| Heading::List(prompt, Hour::Any));
        sections
            .map(Heading::from)
            .into_iter()
            .chain([Heading::Setting, Heading::Climax, Heading::Secret])
            .chain(others)
            .chain(lists)
    }

    /// The same heading for one of the mysteries, counted from 1. `None` if they all share it.
    pub fn of_mystery(self, mystery: u8) -> Option<Heading> {
        let part = PARTS.iter().position(|&part| part == self).filter(|_| (1..=MOST_MYSTERIES).contains(&mystery))?;
        Some(if mystery == 1 { self } else { Heading::Later { part, mystery } })
    }

    /// As the first mystery has it, and which mystery it is for.
    pub fn numbered(self) -> (Heading, u8) {
        if let Heading::Later { part, mystery } = self { (PARTS[part], mystery) } else { (self, 1) }
    }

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
            ["secret"] | ["monster", "secret"] => Heading::Secret,
            ["monster", "want"] => Heading::List(Prompt::Want, Hour::Any),
            ["omen"] => Heading::List(Prompt::Omen, Hour::Any),
            ["epilogue"] => Heading::List(Prompt::Epilogue, Hour::Any),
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
            Heading::Section(section) => return section.heading().into(),
            Heading::Setting => return "Setting question".into(),
            Heading::Climax => return "Climax".into(),
            Heading::Secret => return "Secret".into(),
            Heading::Later { part, mystery } => return format!("{} {mystery}", PARTS[part].words()),
            Heading::List(prompt, hour) => (prompt, hour),
        };
        let list = prompt.heading();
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
        let first = self.numbered().0;
        matches!(first, Heading::Section(Background | Monster | Crisis))
            || matches!(first, Heading::Setting | Heading::Climax | Heading::Secret)
    }

    pub fn is_required(self) -> bool {
        matches!(self, Heading::Section(section) if !matches!(section, Section::Questions | Section::Names))
    }

    /// The first that has it.
    pub fn format(self) -> Format {
        match self {
            Heading::Section(_) => Format::First,
            Heading::Secret | Heading::Later { .. } => Format::Third,
            Heading::List(Prompt::Want | Prompt::Omen | Prompt::Epilogue, _) => Format::Third,
            Heading::Setting | Heading::Climax | Heading::List(..) => Format::Second,
        }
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
