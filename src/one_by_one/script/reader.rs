//! Making a script of its sections, with every problem reported at once.

use super::front_matter::{FrontMatter, Key};
use super::line::{self, Line};
use super::outline::{self, Outline, Section};
use super::placeholders::{self, Known};
use super::rows::{self, Row, Table};
use super::{Connection, Continuing, Group, Outcome, Script, connections, lists, resolutions};
use crate::problem::{Problem, quoted};
use crate::text::{self, NAME_LIMIT};
use crate::tr;
use std::array;

/// The most bytes in a script.
pub const SIZE_LIMIT: usize = 256 * 1024;
/// Stands in a draft for a row that is not written yet.
const UNWRITTEN: &str = "…";

/// All that was made of a text.
#[derive(PartialEq)]
pub struct Reading {
    /// With "…" for what is missing. Fit to preview, and to play only if there is no error.
    pub draft: Script,
    /// In the order of their lines.
    pub problems: Vec<Problem>,
    /// For each required section: how much is written, and how much it needs.
    pub progress: Vec<(Section, usize, usize)>,
}

impl Reading {
    pub fn is_playable(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    /// Whether the text has any of a script's headings.
    pub(crate) fn is_script(&self) -> bool {
        !self.progress.is_empty()
    }

    /// Whether the continuing table is whole, so that its odds mean something.
    pub fn has_odds(&self) -> bool {
        self.progress.contains(&(Section::Continuing, 8, 8))
    }

    pub fn into_script(self) -> Result<Script, Vec<Problem>> {
        if self.is_playable() { Ok(self.draft) } else { Err(self.problems) }
    }
}

pub fn read(source: &str) -> Reading {
    if source.len() > SIZE_LIMIT {
        return refused(tr!(
            "This is {size} KB, and a script may be 256 KB at most.",
            size = source.len().div_ceil(1024)
        ));
    }
    let mut problems = Vec::new();
    let lines = line::clean_lines(source);
    let last_line = lines.last().map_or(1, |line| line.number);
    let outline = Outline::of(lines, &mut problems);
    if outline.heading_count() == 0 {
        return refused(match source.trim_start() {
            "" => tr!("This is empty. A script starts with its title, then a Background heading."),
            source if source.starts_with("{\\rtf") => tr!("This is rich text (RTF). Save it as plain text."),
            _ => tr!("This is not a script: it has none of a script's headings, such as Background or Connections."),
        });
    }
    Reader { outline: &outline, last_line, problems, progress: Vec::new() }.finish()
}

/// Only what stands above the first heading, which is enough for a poster. The rest is left unwritten.
pub fn read_top(source: &str) -> Script {
    let top = text::lines(source).take_while(|line| !outline::is_heading(line));
    read(&top.chain(["## Background"]).collect::<Vec<_>>().join("\n")).draft
}

/// The same text under another title. Nothing else in it is touched.
pub fn retitled(source: &str, title: &str) -> String {
    let outline = Outline::of(line::clean_lines(source), &mut Vec::new());
    let old = FrontMatter::read(&outline.front, &mut Vec::new()).field(Key::Title).map(|(line, _)| line);
    // A title that opens like something else needs its label.
    let plain = format!("# {title}");
    let is_plain = read(&format!("{plain}\n## Background")).draft.title == title.trim();
    let title = if is_plain { plain } else { format!("Title: {title}") };
    let mut lines: Vec<&str> = text::lines(source).collect();
    match old {
        Some(line) => lines[line - 1] = &title,
        None => lines.insert(0, &title),
    }
    lines.join("\n")
}

fn refused(message: String) -> Reading {
    let reader = Reader { outline: &Outline::default(), last_line: 1, problems: Vec::new(), progress: Vec::new() };
    Reading { problems: vec![Problem::in_file(message)], progress: Vec::new(), ..reader.finish() }
}

struct Reader<'a> {
    outline: &'a Outline,
    last_line: usize,
    problems: Vec<Problem>,
    progress: Vec<(Section, usize, usize)>,
}

impl<'a> Reader<'a> {
    fn finish(mut self) -> Reading {
        let front = FrontMatter::read(&self.outline.front, &mut self.problems);
        let draft = Script {
            title: front.text(Key::Title),
            author: front.text(Key::Author),
            credit: front.text(Key::Credit),
            hook: front.text(Key::Hook),
            content_notes: front.content_notes(),
            poster: front.poster(&mut self.problems),
            background: self.passage(Section::Background),
            monster: self.passage(Section::Monster),
            crisis: self.passage(Section::Crisis),
            connections: self.connections(),
            motivations: self.plain_table(Section::Motivations, Known::Nobody),
            abilities: self.plain_table(Section::Abilities, Known::Nobody),
            flashbacks: self.plain_table(Section::Flashbacks, Known::Pair),
            continuing: self.continuing(),
            questions: self.questions(),
            names: self.names(),
        };
        let mut reading = Reading { draft, problems: self.problems, progress: self.progress };
        if let Some(body) = self.outline.body(Section::Continuing).filter(|_| reading.has_odds()) {
            let warn = |message| Problem::on_line(body.heading_line, Section::Continuing.heading(), message).warning();
            reading.problems.extend(resolutions::unfair_odds(&reading.draft).into_iter().map(warn));
        }
        reading.problems.sort_by_key(|problem| problem.line);
        reading
    }

    /// A required section's heading line and lines.
    fn required(&mut self, section: Section) -> Option<(usize, &'a [Line])> {
        let body = self.outline.body(section);
        if body.is_none() {
            let message = tr!(
                "This section is missing. Add a line “## {heading}”, and write it below.",
                heading = section.heading()
            );
            self.problems.push(Problem::on_line(self.last_line, section.heading(), message));
        }
        body.map(|body| (body.heading_line, &body.lines[..]))
    }

    fn checked(&mut self, line: usize, place: &str, text: &str, known: Known) -> String {
        let (plain, faults) = placeholders::checked(text, known);
        self.problems.extend(faults.into_iter().map(|fault| Problem::on_line(line, place, fault)));
        plain
    }

    fn passage(&mut self, section: Section) -> String {
        let mut passage = String::new();
        if let Some((heading_line, lines)) = self.required(section) {
            for line in lines {
                let text = self.checked(line.number, section.heading(), &line.text, Known::Nobody);
                // A page break can leave a blank line in mid-sentence.
                if line.after_blank && !passage.is_empty() && !rows::is_wrapped(&passage, &text) {
                    passage += &format!("\n\n{text}");
                } else {
                    line::join(&mut passage, &text);
                }
            }
            if passage.is_empty() {
                let message = tr!("There is nothing under this heading. Write a few sentences to read aloud.");
                self.problems.push(Problem::on_line(heading_line, section.heading(), message));
            }
        }
        self.progress.push((section, usize::from(!passage.is_empty()), 1));
        passage
    }

    fn rows(&mut self, place: &str, found: Option<(usize, &[Line])>, size: u8) -> Vec<Row> {
        let Some((heading_line, lines)) = found else { return Vec::new() };
        Table { place, heading_line, size, problems: &mut self.problems }.read(lines)
    }

    fn plain_table(&mut self, section: Section, known: Known) -> [String; 8] {
        let found = self.required(section);
        let rows = self.rows(section.heading(), found, 8);
        let mut table = array::from_fn(|_| String::from(UNWRITTEN));
        for row in &rows {
            table[row.span()].fill(self.checked(row.line, section.heading(), &row.text, known));
        }
        self.progress.push((section, rows.iter().map(|row| row.span().len()).sum(), 8));
        table
    }

    fn continuing(&mut self) -> [Continuing; 8] {
        let found = self.required(Section::Continuing);
        let unwritten = Continuing { outcome: Outcome::SurvivalRoll, text: UNWRITTEN.into(), then: String::new() };
        let (mut table, mut written) = (array::from_fn(|_| unwritten.clone()), 0);
        for row in self.rows(Section::Continuing.heading(), found, 8) {
            if let Some(continuing) = self.continuing_row(&row) {
                table[row.span()].fill(continuing);
                written += row.span().len();
            }
        }
        self.progress.push((Section::Continuing, written, 8));
        table
    }

    fn continuing_row(&mut self, row: &Row) -> Option<Continuing> {
        let place = Section::Continuing.heading();
        let Some(Continuing { outcome, text, then }) = Continuing::parse(&row.text) else {
            self.checked(row.line, place, &row.text, Known::Death);
            let message = tr!(
                "Row {row} has no outcome. Start it with “Lead dies:”, “Survival roll:” or “Supporting dies:”.",
                row = row.span().start + 1
            );
            self.problems.push(Problem::on_line(row.line, place, message));
            return None;
        };
        if text.is_empty() && then.is_empty() {
            let message =
                tr!("This row has only its outcome. Say what happens after “{outcome}:”.", outcome = outcome.words());
            self.problems.push(Problem::on_line(row.line, place, message));
        }
        let known = if outcome == Outcome::SurvivalRoll { Known::Pair } else { Known::Death };
        let text = self.checked(row.line, place, &text, known);
        Some(Continuing { outcome, text, then: self.checked(row.line, place, &then, Known::Death) })
    }

    fn connections(&mut self) -> [Group; 8] {
        let found = self.required(Section::Connections);
        let groups = connections::groups(found.map_or(&[], |found| found.1), &mut self.problems);
        let name_lines: Vec<Line> = groups.iter().map(|(name, _)| name.clone()).collect();
        let names = self.rows(&tr!("Connections, the eight groups"), found.map(|found| (found.0, &name_lines[..])), 8);

        let unwritten = Group { name: UNWRITTEN.into(), rows: array::from_fn(|_| Connection::parse(UNWRITTEN)) };
        let (mut table, mut written) = (array::from_fn(|_| unwritten.clone()), 0);
        for name in names {
            let lines = groups.iter().find(|group| group.0.number == name.line).map(|group| (name.line, group.1));
            let place = tr!("Connections, group {row}", row = name.span().start + 1);
            let mut group = Group { name: name.text.clone(), ..unwritten.clone() };
            for row in self.rows(&place, lines, 4) {
                group.rows[row.span()].fill(self.connection(&place, &row));
                written += row.span().len() * name.span().len();
            }
            table[name.span()].fill(group);
        }
        self.progress.push((Section::Connections, written, 32));
        table
    }

    fn connection(&mut self, place: &str, row: &Row) -> Connection {
        let connection = Connection::parse(&self.checked(row.line, place, &row.text, Known::Nobody));
        if connection.question.is_empty() && !row.text.contains('?') {
            let message = tr!("This connection asks nothing. Add a colon, and a question for the pair to answer.");
            self.problems.push(Problem::on_line(row.line, place, message).warning());
        }
        connection
    }

    fn optional(&self, section: Section) -> &'a [Line] {
        self.outline.body(section).map_or(&[], |body| &body.lines)
    }

    fn questions(&mut self) -> Vec<String> {
        let items = lists::questions(self.optional(Section::Questions));
        items.iter().map(|(line, item)| self.checked(*line, Section::Questions.heading(), item, Known::Pair)).collect()
    }

    fn names(&mut self) -> Vec<String> {
        let names = lists::names(self.optional(Section::Names));
        for (line, name) in names.iter().filter(|(_, name)| !text::fits(name, NAME_LIMIT)) {
            let message = tr!(
                "{text} will not be suggested. Keep a name to {limit} characters.",
                limit = NAME_LIMIT,
                text = quoted(name)
            );
            self.problems.push(Problem::on_line(*line, Section::Names.heading(), message).warning());
        }
        names.into_iter().map(|(_, name)| name).collect()
    }
}
