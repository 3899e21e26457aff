//! Every line that a script offers the host: each telling of each row, and its prompts, with what they are about.
//! [`Script`](super::Script) holds only a row's first telling.

use super::{Names, Outcome, Section, fill};
use crate::vocabulary::Vocabulary;
use crate::{text, tr};
use serde::Serialize;
use std::sync::Arc;

/// What an ability does to the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Effect {
    RollAgain,
    TradeDice,
}

/// What a line has besides its words.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Detail {
    #[default]
    None,
    /// A connection's group.
    Group(String),
    Ability(Effect),
    /// With what is read after a survival roll.
    Death(Outcome, String),
    /// A question about the pair's connection.
    AboutTie,
    /// A question about the lead's motivation.
    AboutWant,
}

/// One way to tell a row, one prompt, or one sentence of a passage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Telling {
    pub(crate) text: String,
    pub(crate) detail: Detail,
    /// The content notes that it is tagged with.
    pub(crate) subjects: Vec<String>,
    /// The same for the same words, in any script.
    #[serde(skip)]
    pub(crate) key: u32,
}

pub(crate) type Tellings = Vec<Arc<Telling>>;
/// Paragraphs of sentences.
pub(crate) type Paragraphs = Vec<Tellings>;

impl Telling {
    pub(super) fn new(text: String, detail: Detail, subjects: Vec<String>) -> Arc<Self> {
        let mut telling = Telling { text, detail, subjects, key: 0 };
        telling.key = text::checksum(&[&telling.text, telling.then()].concat());
        Arc::new(telling)
    }

    /// What is read after a survival roll.
    pub(crate) fn then(&self) -> &str {
        if let Detail::Death(_, then) = &self.detail { then } else { "" }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if let Detail::Death(outcome, _) = self.detail { Some(outcome) } else { None }
    }

    /// With names in it. A survival roll has its second half once the death is known.
    pub(crate) fn filled(&self, names: &Names) -> String {
        match self.outcome() {
            Some(outcome) => super::death(outcome, &self.text, self.then(), names),
            None => fill(&self.text, names),
        }
    }

    /// As a script would have it, without its tags.
    pub fn written(&self) -> String {
        self.written_in(Vocabulary::default())
    }

    pub fn written_in(&self, vocabulary: Vocabulary) -> String {
        let Detail::Death(outcome, then) = &self.detail else { return self.text.clone() };
        let parts = [(outcome.words(), &self.text), ("Then", then)].into_iter().filter(|(_, words)| !words.is_empty());
        parts
            .map(|(what, words)| tr!("{what}: {words}", what = vocabulary.word(what), words))
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn subjects(&self) -> &[String] {
        &self.subjects
    }
}

/// A kind of list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Prompt {
    Introduction,
    Crisis,
    Question,
    Place,
    Opening,
    Twist,
}

/// The scenes that a list is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Hour {
    Any,
    Flashback,
    Continuing,
    /// Continuing scenes, once half of the deaths have come.
    Late,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Repertoire {
    pub(crate) background: Paragraphs,
    /// A question about the setting, for the table to answer.
    pub(crate) setting: Paragraphs,
    pub(crate) monster: Paragraphs,
    pub(crate) crisis: Paragraphs,
    pub(crate) climax: Paragraphs,
    /// Each row has one telling.
    pub(crate) connections: [[Tellings; 4]; 8],
    pub(crate) motivations: [Tellings; 8],
    pub(crate) abilities: [Tellings; 8],
    pub(crate) flashbacks: [Tellings; 8],
    pub(crate) continuing: [Tellings; 8],
    pub(crate) lists: Vec<(Prompt, Hour, Tellings)>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) language: String,
}

impl Repertoire {
    /// Its code, as it is declared or as the headings show. Empty for a script in English that does not say so.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// The tellings of each row of a table of eight. `None` for any other section.
    pub fn table(&self, section: Section) -> Option<&[Vec<Arc<Telling>>; 8]> {
        match section {
            Section::Motivations => Some(&self.motivations),
            Section::Abilities => Some(&self.abilities),
            Section::Flashbacks => Some(&self.flashbacks),
            Section::Continuing => Some(&self.continuing),
            _ => None,
        }
    }

    /// In the order that they were written in.
    pub fn lists(&self) -> &[(Prompt, Hour, Vec<Arc<Telling>>)] {
        &self.lists
    }

    pub fn setting_question(&self) -> String {
        prose(&self.setting, |_| true)
    }

    pub fn climax(&self) -> String {
        prose(&self.climax, |_| true)
    }

    pub(crate) fn list(&self, prompt: Prompt, hour: Hour) -> &[Arc<Telling>] {
        self.lists.iter().find(|list| (list.0, list.1) == (prompt, hour)).map_or(&[], |list| &list.2)
    }

    /// Every line and sentence.
    pub fn all(&self) -> Vec<&Telling> {
        let passages = [&self.background, &self.setting, &self.monster, &self.crisis, &self.climax];
        let mut rows: Vec<&Tellings> = passages.into_iter().flatten().collect();
        rows.extend(self.connections.as_flattened());
        rows.extend([&self.motivations, &self.abilities, &self.flashbacks, &self.continuing].into_iter().flatten());
        rows.extend(self.lists.iter().map(|list| &list.2));
        rows.into_iter().flatten().map(Arc::as_ref).collect()
    }
}

/// The sentences that are kept, with a blank line between paragraphs.
pub(crate) fn prose(paragraphs: &Paragraphs, is_kept: impl Fn(&Telling) -> bool) -> String {
    let paragraph = |sentences: &Tellings| {
        sentences.iter().filter(|it| is_kept(it)).map(|it| it.text.as_str()).collect::<Vec<_>>().join(" ")
    };
    paragraphs.iter().map(paragraph).filter(|words| !words.is_empty()).collect::<Vec<_>>().join("\n\n")
}
