//! The four tables of eight rows, and the connections.

use super::keepsakes;
use super::reader::{Reader, Untagged};
use crate::one_by_one::odds::Outcome;
use crate::one_by_one::script::connection::Connection;
use crate::one_by_one::script::contents::{Group, UNWRITTEN};
use crate::one_by_one::script::section::Section;
use crate::one_by_one::script::telling::{Detail, Telling, Tellings};
use crate::one_by_one::script::text::heading::Format;
use crate::one_by_one::script::text::line::Line;
use crate::one_by_one::script::text::placeholders::Known;
use crate::one_by_one::script::text::rows::{Row, Table};
use crate::one_by_one::script::text::{connections, lengths, resolutions, tags};
use crate::problem::Problem;
use crate::tr;
use std::sync::Arc;

impl Reader<'_> {
    fn rows(&mut self, place: &str, found: Option<(usize, &[Line])>, size: u8, has_tellings: bool) -> Vec<Row> {
        let Some((heading_line, lines)) = found else { return Vec::new() };
        let rows = Table { place, heading_line, size, has_tellings, problems: &mut self.problems }.read(lines);
        self.problems.extend(rows.iter().filter_map(|row| lengths::of_row(row.line, place, &row.text)));
        rows
    }

    pub(crate) fn table(&mut self, section: Section) -> [Tellings; 8] {
        let found = self.required(section);
        let mut table: [Tellings; 8] = Default::default();
        for row in self.rows(section.heading(), found, 8, true) {
            let first = table[row.span().start].first().cloned();
            self.needs(if first.is_some() { Format::Second } else { Format::First });
            let (words, kept) = keepsakes::split(&row.text);
            let Untagged { text, subjects, detail } = self.untagged(row.line, section.into(), &words);
            let told = match section {
                Section::Continuing => self.death(&row, &text, first.and_then(|first| first.outcome())),
                _ if text.is_empty() => {
                    self.fault(row.line, section.heading(), tr!("This row has only tags. Write its text before them."));
                    None
                }
                Section::Flashbacks => Some((self.checked(row.line, section.heading(), &text, Known::Pair), detail)),
                _ => {
                    let is_plain_ability = section == Section::Abilities && detail == Detail::None;
                    let detail = if is_plain_ability { tags::effect_in(&text) } else { detail };
                    Some((self.checked(row.line, section.heading(), &text, Known::Nobody), detail))
                }
            };
            if let Some(telling) = told.map(|(text, detail)| Telling { text, detail, subjects, ..Telling::default() }) {
                let keepsake = kept.and_then(|kept| self.keepsake(row.line, section, telling.outcome(), kept));
                let telling = Arc::new(Telling { keepsake, ..telling });
                table[row.span()].iter_mut().for_each(|row| row.push(telling.clone()));
            }
        }
        self.progress.push((section, table.iter().filter(|row| !row.is_empty()).count(), 8));
        if section == Section::Motivations {
            self.motivations = table.clone();
        }
        table
    }

    /// A further telling has its row's outcome, which it need not repeat.
    fn death(&mut self, row: &Row, words: &str, of_row: Option<Outcome>) -> Option<(String, Detail)> {
        let (place, number) = (Section::Continuing.heading(), row.span().start + 1);
        let vocabulary = self.outline.vocabulary;
        let misspelt = resolutions::likely_outcome(words, vocabulary).filter(|_| resolutions::opening(words).is_none());
        if let Some(likely) = misspelt {
            self.fault(row.line, place, tr!("Row {number} has no outcome. Did you mean “{likely}:”?", number, likely));
            return None;
        }
        let inherited = || resolutions::parse(&format!("{}: {words}", of_row?.words()));
        let Some((outcome, text, then)) = resolutions::parse(words).or_else(inherited) else {
            self.checked(row.line, place, words, Known::Death);
            let [lead, roll, supporting] = Outcome::ALL.map(|outcome| vocabulary.word(outcome.words()));
            let message = tr!(
                "Row {number} has no outcome. Start it with “{lead}:”, “{roll}:” or “{supporting}:”.",
                number,
                lead,
                roll,
                supporting
            );
            self.fault(row.line, place, message);
            return None;
        };
        if let Some(first) = of_row.filter(|&first| first != outcome).map(|it| vocabulary.word(it.words())) {
            let message =
                tr!("Row {number} is “{first}” above. Every telling of a row has the same outcome.", number, first);
            self.fault(row.line, place, message);
        }
        if text.is_empty() && then.is_empty() {
            let outcome = vocabulary.word(outcome.words());
            self.fault(
                row.line,
                place,
                tr!("This row has only its outcome. Say what happens after “{outcome}:”.", outcome),
            );
        }
        let known = if outcome == Outcome::SurvivalRoll { Known::Pair } else { Known::Death };
        let text = self.checked(row.line, place, &text, known);
        Some((text, Detail::Death { outcome, then: self.checked(row.line, place, &then, Known::Death) }))
    }

    pub(crate) fn connections(&mut self) -> [Group; 8] {
        let (found, heading) = (self.required(Section::Connections), Section::Connections.into());
        let groups = connections::groups(found.map_or(&[], |found| found.1), &mut self.problems);
        let name_lines: Vec<Line> = groups.iter().map(|(name, _)| name.clone()).collect();
        let found = found.map(|found| (found.0, &name_lines[..]));
        let names = self.rows(&tr!("Connections, the eight groups"), found, 8, false);

        let unwritten = Group { name: UNWRITTEN.into(), ..Group::default() };
        let (mut table, mut written) = (std::array::from_fn(|_| unwritten.clone()), 0);
        for name in names {
            let lines = groups.iter().find(|group| group.0.number == name.line).map(|group| (name.line, group.1));
            let place = tr!("Connections, group {number}", number = name.span().start + 1);
            let title = self.untagged(name.line, heading, &name.text);
            let mut group = Group { name: title.text.clone(), ..Group::default() };
            for row in self.rows(&place, lines, 4, false) {
                let Untagged { text, subjects, .. } = self.untagged(row.line, heading, &row.text);
                let text = self.checked(row.line, &place, &text, Known::Nobody);
                let text = self.connection(row.line, &place, &text).to_string();
                let subjects = [&title.subjects[..], &subjects].concat();
                group.rows[row.span()].fill(vec![Telling::new(text, Detail::Group(title.text.clone()), subjects)]);
                written += row.span().len() * name.span().len();
            }
            table[name.span()].fill(group);
        }
        self.progress.push((Section::Connections, written, 32));
        table
    }

    fn connection(&mut self, line: usize, place: &str, text: &str) -> Connection {
        let connection = Connection::parse(text);
        if connection.question.is_empty() && !text.contains('?') {
            let message = tr!("This connection asks nothing. Add a colon, and a question for the pair to answer.");
            self.problems.push(Problem::on_line(line, place, message).warning());
        }
        connection
    }
}
