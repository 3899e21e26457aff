//! A script as it is played from and saved with a game.

use super::poster::{Billing, Poster};
use super::section::{Hour, PassageKind, Prompt, Section};
use super::telling::{Detail, Paragraphs, Telling, Tellings, prose};
use crate::one_by_one::odds::Outcome;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The most content notes that are tags, and the most topics that a table can add to them.
pub(crate) const MOST_TOPICS: usize = 40;

/// Stands in a draft for what is not written yet.
pub const UNWRITTEN: &str = "…";

/// A general connection, and the four specific ones under it, each with its one telling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub name: String,
    pub rows: [Tellings; 4],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PromptList {
    pub prompt: Prompt,
    pub hour: Hour,
    pub lines: Tellings,
}

/// Another version of a script's story. Whatever it lacks is as in the first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mystery {
    pub crisis: Paragraphs,
    pub secret: Paragraphs,
    pub climax: Paragraphs,
    pub lists: Vec<PromptList>,
}

/// In a draft, a row may have no telling yet.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Script {
    pub title: String,
    pub author: String,
    pub credit: String,
    pub hook: String,
    pub content_notes: Vec<String>,
    pub poster: Poster,
    /// Its code, as it is declared or as the headings show. Empty for a script in English that does not say so.
    pub language: String,
    pub background: Paragraphs,
    pub setting: Paragraphs,
    pub monster: Paragraphs,
    pub crisis: Paragraphs,
    pub climax: Paragraphs,
    pub connections: [Group; 8],
    pub motivations: [Tellings; 8],
    pub abilities: [Tellings; 8],
    pub flashbacks: [Tellings; 8],
    pub continuing: [Tellings; 8],
    /// In the order that they were written in.
    pub lists: Vec<PromptList>,
    pub names: Vec<String>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub monster_name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub secret: Paragraphs,
    /// A game takes one, or the first, and leaves the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later_mysteries: Vec<Mystery>,
}

impl Script {
    pub fn billing(&self) -> Billing {
        let [title, hook, language] = [&self.title, &self.hook, &self.language].map(String::clone);
        Billing { title, hook, notes: self.content_notes.join(", "), poster: self.poster, language }
    }

    pub fn sentences(&self, kind: PassageKind) -> &Paragraphs {
        match kind {
            PassageKind::Background => &self.background,
            PassageKind::Setting => &self.setting,
            PassageKind::Monster => &self.monster,
            PassageKind::Crisis => &self.crisis,
            PassageKind::Climax => &self.climax,
            PassageKind::Secret => &self.secret,
        }
    }

    /// The script that each of its mysteries makes.
    pub fn mysteries(&self) -> Vec<Script> {
        let first = Script { later_mysteries: Vec::new(), ..self.clone() };
        let later = |mystery: &Mystery| {
            let mut script = first.clone();
            let passages = [&mut script.crisis, &mut script.secret, &mut script.climax];
            for (passage, own) in passages.into_iter().zip([&mystery.crisis, &mystery.secret, &mystery.climax]) {
                if !own.is_empty() {
                    passage.clone_from(own);
                }
            }
            script.lists.retain(|list| mystery.lists.iter().all(|own| own.prompt != list.prompt));
            script.lists.extend(mystery.lists.iter().cloned());
            script
        };
        [first.clone()].into_iter().chain(self.later_mysteries.iter().map(later)).collect()
    }

    /// Whether its questions were written with their own places and opening lines.
    pub fn has_sets(&self) -> bool {
        self.lists.iter().flat_map(|list| &list.lines).any(|line| line.is_a_set())
    }

    /// Whole, with a blank line between its paragraphs.
    pub fn passage(&self, kind: PassageKind) -> String {
        prose(self.sentences(kind), |_| true)
    }

    /// The tellings of each row of a table of eight. `None` for any other section.
    pub fn table(&self, section: Section) -> Option<&[Tellings; 8]> {
        match section {
            Section::Motivations => Some(&self.motivations),
            Section::Abilities => Some(&self.abilities),
            Section::Flashbacks => Some(&self.flashbacks),
            Section::Continuing => Some(&self.continuing),
            _ => None,
        }
    }

    /// Of each row of the continuing table. Every telling of a row has the same.
    pub fn outcomes(&self) -> [Outcome; 8] {
        self.continuing.each_ref().map(|row| row.first().and_then(|it| it.outcome()).unwrap_or(Outcome::SurvivalRoll))
    }

    pub fn list(&self, prompt: Prompt, hour: Hour) -> &[Arc<Telling>] {
        self.lists.iter().find(|list| (list.prompt, list.hour) == (prompt, hour)).map_or(&[], |list| &list.lines)
    }

    /// Those that are about neither a connection nor a motivation, for any scene.
    pub fn questions(&self) -> Vec<&str> {
        let lines = self.lists.iter().filter(|list| list.prompt == Prompt::Question).flat_map(|list| &list.lines);
        lines.filter(|line| line.detail == Detail::None).map(|line| line.text.as_str()).collect()
    }

    /// Every line and sentence.
    pub fn all(&self) -> Vec<&Telling> {
        let mut rows: Vec<&Tellings> = PassageKind::ALL.into_iter().flat_map(|kind| self.sentences(kind)).collect();
        rows.extend(self.connections.iter().flat_map(|group| &group.rows));
        rows.extend([&self.motivations, &self.abilities, &self.flashbacks, &self.continuing].into_iter().flatten());
        rows.extend(self.lists.iter().map(|list| &list.lines));
        for Mystery { crisis, secret, climax, lists } in &self.later_mysteries {
            rows.extend([crisis, secret, climax].into_iter().flatten().chain(lists.iter().map(|list| &list.lines)));
        }
        rows.into_iter().flatten().map(Arc::as_ref).collect()
    }
}
