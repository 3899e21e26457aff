//! Reading each section in turn.

use super::reader::Reader;
use crate::one_by_one::script::contents::{Mystery, Script};
use crate::one_by_one::script::section::Section;
use crate::one_by_one::script::text::asides;
use crate::one_by_one::script::text::front_matter::{FrontMatter, Key};
use crate::one_by_one::script::text::heading::{Format, Heading, MOST_MYSTERIES};
use crate::one_by_one::script::text::outline::Outline;
use crate::one_by_one::script::text::placeholders::Known;
use crate::one_by_one::script::text::reading::Reading;
use crate::one_by_one::script::text::tags::Tags;
use crate::one_by_one::script::text::{lengths, resolutions};
use crate::problem::Problem;
use crate::{text, tr};
use std::collections::HashSet;

pub(crate) struct Sections {
    pub reading: Reading,
    /// The first that has all of its tags, second tellings, sets and keepsakes.
    pub format: Format,
}

impl Reader<'_> {
    fn mystery(&mut self, number: u8) -> Option<Mystery> {
        let first = self.outline.bodies.iter().find(|body| body.heading.numbered().1 == number)?;
        let mut passage = |heading: Heading, known| Some(self.passage(heading.of_mystery(number)?, known));
        let (crisis, secret) =
            (passage(Section::Crisis.into(), Known::Nobody)?, passage(Heading::Secret, Known::Nobody)?);
        let mystery =
            Mystery { crisis, secret, climax: passage(Heading::Climax, Known::Survivor)?, lists: self.lists(number) };
        if mystery.crisis.is_empty() {
            let heading = self.outline.vocabulary.word(Section::Crisis.heading());
            let message = tr!(
                "Each mystery needs a crisis of its own. Write one under “## {heading} {number}”.",
                heading,
                number
            );
            self.fault(first.heading_line, "", message);
        }
        Some(mystery)
    }
}

pub(crate) fn read_sections(outline: &Outline, last_line: usize, mut problems: Vec<Problem>) -> Sections {
    let front = FrontMatter::read(outline, &mut problems);
    let (content_notes, poster) = (front.content_notes(), front.poster(&mut problems));
    problems.extend(lengths::of_front_matter(&front));
    let tags = Tags::of(&content_notes);
    let (progress, motivations) = Default::default();
    let mut reader = Reader { outline, last_line, tags, problems, progress, motivations, format: Format::First };
    let script = Script {
        title: front.text(Key::Title),
        author: front.text(Key::Author),
        credit: front.text(Key::Credit),
        hook: front.text(Key::Hook),
        content_notes,
        poster,
        language: outline.language.clone(),
        background: reader.required_passage(Section::Background),
        monster: reader.required_passage(Section::Monster),
        crisis: reader.required_passage(Section::Crisis),
        connections: reader.connections(),
        setting: reader.passage(Heading::Setting, Known::Nobody),
        climax: reader.passage(Heading::Climax, Known::Survivor),
        motivations: reader.table(Section::Motivations),
        abilities: reader.table(Section::Abilities),
        flashbacks: reader.table(Section::Flashbacks),
        continuing: reader.table(Section::Continuing),
        lists: reader.lists(1),
        names: reader.names(),
        monster_name: text::capitalised(&front.text(Key::MonsterName)),
        secret: reader.passage(Heading::Secret, Known::Nobody),
        later_mysteries: (2..=MOST_MYSTERIES).filter_map(|number| reader.mystery(number)).collect(),
    };

    let mut reading = Reading { script, problems: reader.problems, progress: reader.progress };
    if let Some(body) = outline.body(Section::Continuing.into()).filter(|_| reading.has_odds()) {
        let warn = |message| Problem::on_line(body.heading_line, Section::Continuing.heading(), message).warning();
        reading.problems.extend(resolutions::unfair_odds(&reading.script).into_iter().map(warn));
    }
    let told: HashSet<Option<usize>> = reading.problems.iter().map(|problem| problem.line).collect();
    reading.problems.extend(outline.bodies.iter().flat_map(asides::warnings).filter(|it| !told.contains(&it.line)));
    reading.problems.iter_mut().for_each(|it| it.place = outline.vocabulary.word(&it.place).into());
    reading.problems.sort_by_key(|problem| problem.line);
    Sections { reading, format: reader.format }
}
