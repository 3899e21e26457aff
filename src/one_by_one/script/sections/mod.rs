//! Making a script of the lines under each heading.

mod passages;
mod prompts;
mod tables;

use super::front_matter::{FrontMatter, Key};
use super::heading::{Heading, Section};
use super::line::Line;
use super::outline::Outline;
use super::placeholders::{self, Known};
use super::repertoire::{Detail, Prompt, Repertoire, Tellings};
use super::tags::{Tag, Tags};
use super::{Continuing, Outcome, Reading, Script, language, lengths, resolutions};
use crate::problem::Problem;
use crate::save::Edition;
use crate::tr;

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
}
