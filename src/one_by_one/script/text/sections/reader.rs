//! What reading every kind of section shares: finding its lines, their tags and placeholders, and noting problems.

use crate::one_by_one::script::section::{Prompt, Section};
use crate::one_by_one::script::telling::{Detail, Tellings};
use crate::one_by_one::script::text::heading::{Format, Heading};
use crate::one_by_one::script::text::line::Line;
use crate::one_by_one::script::text::outline::Outline;
use crate::one_by_one::script::text::placeholders::Known;
use crate::one_by_one::script::text::tags::{Tag, Tags};
use crate::one_by_one::script::text::{language, placeholders};
use crate::problem::Problem;
use crate::tr;

/// A line's words without its tags, and what those said.
#[derive(Default)]
pub(crate) struct Untagged {
    pub text: String,
    pub subjects: Vec<String>,
    pub detail: Detail,
}

pub(crate) struct Reader<'a> {
    pub outline: &'a Outline,
    pub last_line: usize,
    pub tags: Tags,
    pub problems: Vec<Problem>,
    pub progress: Vec<(Section, usize, usize)>,
    /// Once they have been read, for the questions that name one.
    pub motivations: [Tellings; 8],
    pub format: Format,
}

impl<'a> Reader<'a> {
    pub fn fault(&mut self, line: usize, place: &str, message: String) {
        self.problems.push(Problem::on_line(line, place, message));
    }

    pub fn needs(&mut self, format: Format) {
        self.format = self.format.max(format);
    }

    /// A required section's heading line and lines.
    pub fn required(&mut self, section: Section) -> Option<(usize, &'a [Line])> {
        let body = self.outline.body(section.into());
        if body.is_none() {
            let heading = self.outline.vocabulary.word(section.heading());
            let message = tr!("This section is missing. Add a line “## {heading}”, and write it below.", heading);
            self.fault(self.last_line, heading, message);
        }
        body.map(|body| (body.heading_line, &body.lines[..]))
    }

    pub fn optional(&self, heading: Heading) -> &'a [Line] {
        self.outline.body(heading).map_or(&[], |body| &body.lines)
    }

    pub fn checked(&mut self, line: usize, place: &str, text: &str, known: Known) -> String {
        let (plain, faults) = placeholders::checked(text, known);
        self.problems.extend(faults.into_iter().map(|fault| Problem::on_line(line, place, fault)));
        language::unbreakable(plain)
    }

    /// Adds tags to a line that stands under this heading.
    pub fn tag(&mut self, line: usize, heading: Heading, tags: Vec<Tag>, tagged: &mut Untagged) {
        let is_question = matches!(heading, Heading::Section(Section::Questions) | Heading::List(Prompt::Question, _));
        for tag in tags {
            self.needs(Format::Second);
            match tag {
                Tag::Subject(subject) => tagged.subjects.push(subject),
                Tag::Detail(Detail::Ability(_)) if heading != Section::Abilities.into() => {
                    let message = tr!("{roll again} and {trade dice} work only under Special abilities.");
                    self.fault(line, &heading.words(), message);
                }
                Tag::Detail(Detail::AboutTie | Detail::AboutWant) | Tag::Motivation(..) if !is_question => {
                    self.fault(line, &heading.words(), tr!("{tie} and {want} work only in a list of questions."));
                }
                Tag::Detail(detail) => tagged.detail = detail,
                Tag::Motivation(row, telling) => {
                    let tellings = self.motivations.get(row).into_iter().flatten().enumerate();
                    let named = tellings.filter(|(at, _)| telling.is_none_or(|telling| telling == *at));
                    let keys: Vec<u32> = named.map(|(_, motivation)| motivation.key()).collect();
                    if keys.is_empty() {
                        let message =
                            tr!("There is no such motivation. {want 3} is row 3, and {want 3b} its second telling.");
                        self.fault(line, &heading.words(), message);
                    }
                    self.needs(Format::Third);
                    tagged.detail = Detail::Pursuit(keys);
                }
            }
        }
    }

    pub fn untagged(&mut self, line: usize, heading: Heading, text: &str) -> Untagged {
        let mut untagged = Untagged::default();
        for (words, tags) in self.tags.split(text) {
            untagged.text += words;
            self.tag(line, heading, tags, &mut untagged);
        }
        Untagged { text: untagged.text.trim().into(), ..untagged }
    }
}
