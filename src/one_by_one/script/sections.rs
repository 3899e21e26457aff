//! Making a script of the lines under each heading.

use super::front_matter::{FrontMatter, Key};
use super::heading::{Heading, Section};
use super::line::Line;
use super::marker::{self, Marker};
use super::outline::Outline;
use super::placeholders::{self, Known};
use super::repertoire::{Detail, Hour, Paragraphs, Prompt, Repertoire, Telling, Tellings};
use super::rows::{Row, Table};
use super::tags::{self, Tag, Tags};
use super::{
    Connection, Continuing, Group, Outcome, Reading, Script, connections, language, lengths, lists, resolutions,
    sentences, wrapping,
};
use crate::problem::{Problem, quoted};
use crate::save::Edition;
use crate::tr;
use std::array;
use std::sync::Arc;

/// Stands in a draft for a row that is not written yet.
const UNWRITTEN: &str = "…";

pub(super) struct Sections {
    pub reading: Reading,
    pub repertoire: Repertoire,
    /// Whether it has a tag or a second telling, which the first format refused.
    pub is_second_format: bool,
}

pub(super) fn read(outline: &Outline, last_line: usize, edition: Edition, mut problems: Vec<Problem>) -> Sections {
    let front = FrontMatter::read(outline, edition, &mut problems);
    let (content_notes, poster) = (front.content_notes(), front.poster(&mut problems));
    let tags = Tags::of(&content_notes);
    let mut reader =
        Reader { outline, last_line, edition, tags, problems, progress: Vec::new(), is_second_format: false };

    reader.too_long(lengths::of_front_matter(&front));
    let [(background, background_sentences), (monster, monster_sentences), (crisis, crisis_sentences)] =
        [Section::Background, Section::Monster, Section::Crisis].map(|section| reader.required_passage(section));
    let (connections, tagged_connections) = reader.connections();
    let repertoire = Repertoire {
        background: background_sentences,
        setting: reader.passage(Heading::Setting, Known::Nobody).1,
        monster: monster_sentences,
        crisis: crisis_sentences,
        climax: reader.passage(Heading::Climax, Known::Survivor).1,
        connections: tagged_connections,
        motivations: reader.table(Section::Motivations),
        abilities: reader.table(Section::Abilities),
        flashbacks: reader.table(Section::Flashbacks),
        continuing: reader.table(Section::Continuing),
        lists: reader.lists(),
        language: outline.language.clone(),
    };
    let questions = repertoire.lists.iter().filter(|list| list.0 == Prompt::Question).flat_map(|list| &list.2);
    let draft = Script {
        title: front.text(Key::Title),
        author: front.text(Key::Author),
        credit: front.text(Key::Credit),
        hook: front.text(Key::Hook),
        content_notes,
        poster,
        background,
        monster,
        crisis,
        connections,
        motivations: repertoire.motivations.each_ref().map(first_text),
        abilities: repertoire.abilities.each_ref().map(first_text),
        flashbacks: repertoire.flashbacks.each_ref().map(first_text),
        continuing: repertoire.continuing.each_ref().map(first_death),
        questions: questions.filter(|it| it.detail == Detail::None).map(|it| it.text.clone()).collect(),
        names: reader.names(),
    };

    let mut reading = Reading { draft, problems: reader.problems, progress: reader.progress };
    if let Some(body) = outline.body(Section::Continuing.into()).filter(|_| reading.has_odds()) {
        let warn = |message| Problem::on_line(body.heading_line, Section::Continuing.heading(), message).warning();
        reading.problems.extend(resolutions::unfair_odds(&reading.draft).into_iter().map(warn));
    }
    reading.problems.iter_mut().for_each(|it| it.place = outline.vocabulary.word(&it.place).into());
    reading.problems.sort_by_key(|problem| problem.line);
    Sections { reading, repertoire, is_second_format: reader.is_second_format }
}

fn first_text(row: &Tellings) -> String {
    row.first().map_or(UNWRITTEN, |first| &first.text).into()
}

fn first_death(row: &Tellings) -> Continuing {
    let outcome = row.first().and_then(|first| first.outcome()).unwrap_or(Outcome::SurvivalRoll);
    Continuing { outcome, text: first_text(row), then: row.first().map_or("", |first| first.then()).into() }
}

/// A line's words without its tags, and what those said.
#[derive(Default)]
struct Untagged {
    text: String,
    subjects: Vec<String>,
    detail: Detail,
}

struct Reader<'a> {
    outline: &'a Outline,
    last_line: usize,
    edition: Edition,
    tags: Tags,
    problems: Vec<Problem>,
    progress: Vec<(Section, usize, usize)>,
    is_second_format: bool,
}

impl<'a> Reader<'a> {
    fn fault(&mut self, line: usize, place: &str, message: String) {
        self.problems.push(Problem::on_line(line, place, message));
    }

    /// A game from before lengths were checked must still open.
    fn too_long(&mut self, problems: impl IntoIterator<Item = Problem>) {
        self.problems.extend(problems.into_iter().filter(|_| self.edition >= Edition::Fourth));
    }

    /// A required section's heading line and lines.
    fn required(&mut self, section: Section) -> Option<(usize, &'a [Line])> {
        let body = self.outline.body(section.into());
        if body.is_none() {
            let heading = self.outline.vocabulary.word(section.heading());
            let message = tr!("This section is missing. Add a line “## {heading}”, and write it below.", heading);
            self.fault(self.last_line, heading, message);
        }
        body.map(|body| (body.heading_line, &body.lines[..]))
    }

    fn optional(&self, heading: Heading) -> &'a [Line] {
        self.outline.body(heading).map_or(&[], |body| &body.lines)
    }

    fn checked(&mut self, line: usize, place: &str, text: &str, known: Known) -> String {
        let (plain, faults) = placeholders::checked(text, known, self.edition);
        self.problems.extend(faults.into_iter().map(|fault| Problem::on_line(line, place, fault)));
        if self.edition >= Edition::Fourth { language::unbreakable(plain) } else { plain }
    }

    /// Adds tags to a line that stands under this heading.
    fn tag(&mut self, line: usize, heading: Heading, tags: Vec<Tag>, tagged: &mut Untagged) {
        let is_question = matches!(heading, Heading::Section(Section::Questions) | Heading::List(Prompt::Question, _));
        for tag in tags {
            self.is_second_format = true;
            match tag {
                Tag::Subject(subject) => tagged.subjects.push(subject),
                Tag::Detail(Detail::Ability(_)) if heading != Section::Abilities.into() => {
                    let message = tr!("{roll again} and {trade dice} work only under Special abilities.");
                    self.fault(line, &heading.words(), message);
                }
                Tag::Detail(Detail::AboutTie | Detail::AboutWant) if !is_question => {
                    self.fault(line, &heading.words(), tr!("{tie} and {want} work only in a list of questions."));
                }
                Tag::Detail(detail) => tagged.detail = detail,
            }
        }
    }

    fn untagged(&mut self, line: usize, heading: Heading, text: &str) -> Untagged {
        let mut untagged = Untagged::default();
        for (words, tags) in self.tags.split(text) {
            untagged.text += words;
            self.tag(line, heading, tags, &mut untagged);
        }
        Untagged { text: untagged.text.trim().into(), ..untagged }
    }

    fn required_passage(&mut self, section: Section) -> (String, Paragraphs) {
        let found = self.required(section);
        let (passage, sentences) = self.passage(section.into(), Known::Nobody);
        if let Some((heading_line, _)) = found.filter(|_| passage.is_empty()) {
            let message = tr!("There is nothing under this heading. Write a few sentences to read aloud.");
            self.fault(heading_line, section.heading(), message);
        }
        self.progress.push((section, usize::from(!passage.is_empty()), 1));
        (passage, sentences)
    }

    fn passage(&mut self, heading: Heading, known: Known) -> (String, Paragraphs) {
        let (place, mut passage, mut subjects) = (heading.words(), String::new(), Vec::new());
        for line in tags::unwrapped(self.optional(heading)) {
            for (at, (words, tags)) in self.tags.split(&line.text).into_iter().enumerate() {
                let words = self.checked(line.number, &place, words, known);
                if at > 0 || words.is_empty() {
                    passage += if passage.is_empty() { words.trim_start() } else { &words };
                } else if !passage.is_empty() && opens_a_paragraph(&passage, &line, &words) {
                    passage += &format!("\n\n{words}");
                } else {
                    wrapping::join(&mut passage, &words);
                }
                let mut tagged = Untagged::default();
                self.tag(line.number, heading, tags, &mut tagged);
                subjects.extend(tagged.subjects.into_iter().map(|subject| (passage.len(), subject)));
            }
        }
        self.too_long(
            self.outline.body(heading).and_then(|body| lengths::of_passage(body.heading_line, &place, &passage)),
        );
        let sentences = tagged_sentences(&passage, subjects);
        (passage, sentences)
    }

    fn rows(&mut self, place: &str, found: Option<(usize, &[Line])>, size: u8, has_tellings: bool) -> Vec<Row> {
        let Some((heading_line, lines)) = found else { return Vec::new() };
        let rows = Table { place, heading_line, size, has_tellings, problems: &mut self.problems }.read(lines);
        self.too_long(rows.iter().filter_map(|row| lengths::of_row(row.line, place, &row.text)));
        rows
    }

    fn table(&mut self, section: Section) -> [Tellings; 8] {
        let found = self.required(section);
        let mut table: [Tellings; 8] = Default::default();
        for row in self.rows(section.heading(), found, 8, true) {
            let first = table[row.span().start].first().cloned();
            self.is_second_format |= first.is_some();
            let Untagged { text, subjects, detail } = self.untagged(row.line, section.into(), &row.text);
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
            if let Some(telling) = told.map(|(text, detail)| Telling::new(text, detail, subjects)) {
                table[row.span()].iter_mut().for_each(|row| row.push(telling.clone()));
            }
        }
        self.progress.push((section, table.iter().filter(|row| !row.is_empty()).count(), 8));
        table
    }

    /// A further telling has its row's outcome, which it need not repeat.
    fn death(&mut self, row: &Row, words: &str, of_row: Option<Outcome>) -> Option<(String, Detail)> {
        let (place, number) = (Section::Continuing.heading(), row.span().start + 1);
        let vocabulary = self.outline.vocabulary;
        let misspelt = resolutions::likely_outcome(words, vocabulary).filter(|_| resolutions::opening(words).is_none());
        if let Some(likely) = misspelt.filter(|_| self.edition >= Edition::Fourth) {
            self.fault(row.line, place, tr!("Row {number} has no outcome. Did you mean “{likely}:”?", number, likely));
            return None;
        }
        let inherited = || Continuing::parse(&format!("{}: {words}", of_row?.words()));
        let Some(Continuing { outcome, text, then }) = Continuing::parse(words).or_else(inherited) else {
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
        Some((text, Detail::Death(outcome, self.checked(row.line, place, &then, Known::Death))))
    }

    fn connections(&mut self) -> ([Group; 8], [[Tellings; 4]; 8]) {
        let (found, heading) = (self.required(Section::Connections), Section::Connections.into());
        let groups = connections::groups(found.map_or(&[], |found| found.1), self.edition, &mut self.problems);
        let name_lines: Vec<Line> = groups.iter().map(|(name, _)| name.clone()).collect();
        let found = found.map(|found| (found.0, &name_lines[..]));
        let names = self.rows(&tr!("Connections, the eight groups"), found, 8, false);

        let unwritten = Group { name: UNWRITTEN.into(), rows: array::from_fn(|_| Connection::parse(UNWRITTEN)) };
        let (mut table, mut written) = (array::from_fn(|_| unwritten.clone()), 0);
        let mut tagged: [[Tellings; 4]; 8] = Default::default();
        for name in names {
            let lines = groups.iter().find(|group| group.0.number == name.line).map(|group| (name.line, group.1));
            let place = tr!("Connections, group {number}", number = name.span().start + 1);
            let title = self.untagged(name.line, heading, &name.text);
            let mut group = Group { name: title.text.clone(), ..unwritten.clone() };
            let mut tellings: [Tellings; 4] = Default::default();
            for row in self.rows(&place, lines, 4, false) {
                let Untagged { text, subjects, .. } = self.untagged(row.line, heading, &row.text);
                let text = self.checked(row.line, &place, &text, Known::Nobody);
                let connection = self.connection(row.line, &place, &text);
                let text = connection.to_string();
                group.rows[row.span()].fill(connection);
                let subjects = [&title.subjects[..], &subjects].concat();
                tellings[row.span()].fill(vec![Telling::new(text, Detail::Group(title.text.clone()), subjects)]);
                written += row.span().len() * name.span().len();
            }
            table[name.span()].fill(group);
            tagged[name.span()].fill(tellings);
        }
        self.progress.push((Section::Connections, written, 32));
        (table, tagged)
    }

    fn connection(&mut self, line: usize, place: &str, text: &str) -> Connection {
        let connection = Connection::parse(text);
        if connection.question.is_empty() && !text.contains('?') {
            let message = tr!("This connection asks nothing. Add a colon, and a question for the pair to answer.");
            self.problems.push(Problem::on_line(line, place, message).warning());
        }
        connection
    }

    fn lists(&mut self) -> Vec<(Prompt, Hour, Tellings)> {
        let mut all = Vec::new();
        for body in &self.outline.bodies {
            let (prompt, hour) = match body.heading {
                Heading::Section(Section::Questions) => (Prompt::Question, Hour::Any),
                Heading::List(prompt, hour) => (prompt, hour),
                _ => continue,
            };
            let known =
                if matches!(prompt, Prompt::Introduction | Prompt::Crisis) { Known::Nobody } else { Known::Pair };
            let (place, mut list) = (body.heading.words(), Vec::new());
            let is_a_question = |line: &&Line| prompt == Prompt::Question && line.text.ends_with('?');
            self.problems
                .extend(lists::strays(&body.lines).find(|line| !is_a_question(line)).map(|it| unlisted(it, &place)));
            for (line, item) in lists::prompts(&body.lines) {
                let Untagged { text, subjects, detail } = self.untagged(line, body.heading, &item);
                let text = self.checked(line, &place, &text, known);
                self.too_long(match prompt {
                    Prompt::Question => lengths::of_question(line, &place, &text),
                    _ => lengths::of_row(line, &place, &text),
                });
                list.extend((!text.is_empty()).then(|| Telling::new(text, detail, subjects)));
            }
            all.push((prompt, hour, list));
        }
        all
    }

    fn names(&mut self) -> Vec<String> {
        let (place, lines) = (Section::Names.heading(), self.optional(Section::Names.into()));
        let names = lists::names(lines);
        self.problems.extend(lists::strays(lines).next().map(|line| unlisted(line, place).warning()));
        self.problems.extend(names.iter().filter_map(|(line, name)| lengths::of_name(*line, place, name)));
        names.into_iter().map(|(_, name)| name).collect()
    }
}

fn unlisted(line: &Line, place: &str) -> Problem {
    let text = quoted(&line.text);
    Problem::on_line(
        line.number,
        place,
        tr!("{text} is not marked as one of the list. Start it with “- ”, or remove it.", text),
    )
}

fn opens_a_paragraph(passage: &str, line: &Line, words: &str) -> bool {
    let has_ended = !passage.ends_with(|c: char| c.is_alphanumeric() || ",;-\u{ad}".contains(c));
    let is_listed = matches!(marker::marked(words), Some((Marker::Bullet, _)));
    // A page break can leave a blank line in mid-sentence.
    line.after_blank && !wrapping::is_wrapped(passage, words) || line.stands_alone && (has_ended || is_listed)
}

/// Each subject comes with its place in the passage, and goes to the sentence that it stood in or after.
fn tagged_sentences(passage: &str, subjects: Vec<(usize, String)>) -> Paragraphs {
    let (mut subjects, mut end) = (subjects.into_iter().peekable(), 0);
    let mut sentence = |words: &str| -> Arc<Telling> {
        end += words.len();
        let own = std::iter::from_fn(|| subjects.next_if(|(at, _)| *at <= end)).map(|(_, subject)| subject).collect();
        Telling::new(words.trim().into(), Detail::None, own)
    };
    passage.split_inclusive("\n\n").map(|words| sentences(words).into_iter().map(&mut sentence).collect()).collect()
}
