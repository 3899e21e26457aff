//! Making a script of the lines under each heading.

use super::front_matter::{FrontMatter, Key};
use super::heading::Heading;
use super::line::Line;
use super::marker::Marker;
use super::outline::Outline;
use super::placeholders::Known;
use super::rows::{Row, Table};
use super::sentences::sentences;
use super::tags::{MOST_TOPICS, Tag, Tags};
use super::{connections, language, lists, marker, placeholders, resolutions, tags, wrapping};
use crate::log::Edition;
use crate::one_by_one::odds::Outcome;
use crate::one_by_one::script::{
    Connection, Detail, Group, Hour, Names, Paragraphs, Prompt, PromptList, Script, Section, Telling, Tellings, fill,
};
use std::sync::Arc;

const TITLE_LIMIT: usize = 60;
const NAME_LIMIT: usize = 30;
const LINE_LIMIT: usize = 500;
const PASSAGE_LIMIT: usize = 5000;

pub(super) struct Sections {
    pub script: Script,
    pub faulty: bool,
    /// Whether it has a tag or a second telling, which the first format refused.
    pub is_second_format: bool,
}

pub(super) fn read_sections(outline: &Outline, edition: Edition, faulty: bool) -> Sections {
    let front = FrontMatter::read(&outline.front, edition);
    let (title, hook, content_notes) = (front.text(Key::Title), front.text(Key::Hook), front.content_notes());
    let faulty = faulty || title.is_empty();
    let mut reader = Reader { outline, edition, tags: Tags::of(&content_notes), faulty, is_second_format: false };
    reader.limit(TITLE_LIMIT, &title);
    content_notes.iter().chain([&hook]).for_each(|line| reader.limit(LINE_LIMIT, line));
    reader.faulty |= edition >= Edition::Fourth && content_notes.len() > MOST_TOPICS;
    let script = Script {
        title,
        author: front.text(Key::Author),
        credit: front.text(Key::Credit),
        hook,
        content_notes,
        poster: front.poster(),
        language: outline.language.clone(),
        background: reader.passage(Section::Background.into(), Known::Nobody),
        setting: reader.passage(Heading::Setting, Known::Nobody),
        monster: reader.passage(Section::Monster.into(), Known::Nobody),
        crisis: reader.passage(Section::Crisis.into(), Known::Nobody),
        climax: reader.passage(Heading::Climax, Known::Survivor),
        connections: reader.connections(),
        motivations: reader.table(Section::Motivations),
        abilities: reader.table(Section::Abilities),
        flashbacks: reader.table(Section::Flashbacks),
        continuing: reader.table(Section::Continuing),
        lists: reader.lists(),
        names: lists::names(reader.lines(Section::Names.into())).into_iter().map(|(_, name)| name).collect(),
        ..Script::default()
    };
    Sections { script, faulty: reader.faulty, is_second_format: reader.is_second_format }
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
    edition: Edition,
    tags: Tags,
    faulty: bool,
    is_second_format: bool,
}

impl<'a> Reader<'a> {
    fn limit(&mut self, limit: usize, words: &str) {
        self.faulty |= self.edition >= Edition::Fourth && words.chars().count() > limit;
    }

    fn lines(&self, heading: Heading) -> &'a [Line] {
        self.outline.body(heading).map_or(&[], |body| &body.lines)
    }

    fn checked(&mut self, text: &str, known: Known) -> String {
        let plain = placeholders::checked(text, known, self.edition, &mut self.faulty);
        if self.edition >= Edition::Fourth { language::unbreakable(plain) } else { plain }
    }

    fn tag(&mut self, heading: Heading, tags: Vec<Tag>, tagged: &mut Untagged) {
        let is_question = matches!(heading, Heading::Section(Section::Questions) | Heading::List(Prompt::Question, _));
        for tag in tags {
            self.is_second_format = true;
            match tag {
                Tag::Subject(subject) => tagged.subjects.push(subject),
                Tag::Detail(Detail::Ability(_)) if heading != Section::Abilities.into() => self.faulty = true,
                Tag::Detail(Detail::AboutTie | Detail::AboutWant) if !is_question => self.faulty = true,
                Tag::Detail(detail) => tagged.detail = detail,
            }
        }
    }

    fn untagged(&mut self, heading: Heading, text: &str) -> Untagged {
        let mut untagged = Untagged::default();
        for (words, tags) in self.tags.split(text) {
            untagged.text += words;
            self.tag(heading, tags, &mut untagged);
        }
        Untagged { text: untagged.text.trim().into(), ..untagged }
    }

    fn passage(&mut self, heading: Heading, known: Known) -> Paragraphs {
        let (mut passage, mut subjects) = (String::new(), Vec::new());
        for line in tags::unwrapped(self.lines(heading)) {
            for (at, (words, tags)) in self.tags.split(&line.text).into_iter().enumerate() {
                let words = self.checked(words, known);
                if at > 0 || words.is_empty() {
                    passage += if passage.is_empty() { words.trim_start() } else { &words };
                } else if !passage.is_empty() && opens_a_paragraph(&passage, &line, &words) {
                    passage += &format!("\n\n{words}");
                } else {
                    wrapping::join(&mut passage, &words);
                }
                let mut tagged = Untagged::default();
                self.tag(heading, tags, &mut tagged);
                subjects.extend(tagged.subjects.into_iter().map(|subject| (passage.len(), subject)));
            }
        }
        self.limit(PASSAGE_LIMIT, &passage);
        self.faulty |= heading.is_required() && passage.is_empty();
        tagged_sentences(&passage, subjects)
    }

    fn lists(&mut self) -> Vec<PromptList> {
        let mut all = Vec::new();
        for body in &self.outline.bodies {
            let (prompt, hour) = match body.heading {
                Heading::Section(Section::Questions) => (Prompt::Question, Hour::Any),
                Heading::List(prompt, hour) => (prompt, hour),
                _ => continue,
            };
            let known =
                if matches!(prompt, Prompt::Introduction | Prompt::Crisis) { Known::Nobody } else { Known::Pair };
            self.faulty |=
                lists::strays(&body.lines).any(|line| prompt != Prompt::Question || !line.text.ends_with('?'));
            let mut lines = Vec::new();
            for (_, item) in lists::prompts(&body.lines) {
                let Untagged { text, subjects, detail } = self.untagged(body.heading, &item);
                let text = self.checked(&text, known);
                if prompt == Prompt::Question {
                    let longest = "N".repeat(NAME_LIMIT);
                    self.limit(LINE_LIMIT, &text);
                    self.limit(
                        LINE_LIMIT,
                        &fill(&text, &Names { lead: &longest, supporting: &longest, lead_died: None }),
                    );
                }
                lines.extend((!text.is_empty()).then(|| Telling::new(text, detail, subjects)));
            }
            all.push(PromptList { prompt, hour, lines });
        }
        all
    }

    fn rows(&mut self, lines: &[Line], size: u8, has_tellings: bool) -> Vec<Row> {
        Table { size, has_tellings, faulty: &mut self.faulty }.read(lines)
    }

    fn table(&mut self, section: Section) -> [Tellings; 8] {
        let mut table: [Tellings; 8] = Default::default();
        for row in self.rows(self.lines(section.into()), 8, true) {
            let first = table[row.span().start].first().cloned();
            self.is_second_format |= first.is_some();
            let Untagged { text, subjects, detail } = self.untagged(section.into(), &row.text);
            let told = match section {
                Section::Continuing => self.death(&text, first.and_then(|first| first.outcome())),
                _ if text.is_empty() => None,
                Section::Flashbacks => Some((self.checked(&text, Known::Pair), detail)),
                _ => {
                    let is_plain_ability = section == Section::Abilities && detail == Detail::None;
                    let detail = if is_plain_ability { tags::effect_in(&text) } else { detail };
                    Some((self.checked(&text, Known::Nobody), detail))
                }
            };
            match told.map(|(text, detail)| Telling::new(text, detail, subjects)) {
                Some(telling) => table[row.span()].iter_mut().for_each(|row| row.push(telling.clone())),
                None => self.faulty = true,
            }
        }
        table
    }

    /// A further telling has its row's outcome, which it need not repeat.
    fn death(&mut self, words: &str, of_row: Option<Outcome>) -> Option<(String, Detail)> {
        let is_misspelt = resolutions::likely_outcome(words, self.outline.vocabulary).is_some();
        if is_misspelt && resolutions::opening(words).is_none() && self.edition >= Edition::Fourth {
            return None;
        }
        let inherited = || resolutions::parse(&format!("{}: {words}", of_row?.words()));
        let (outcome, text, then) = resolutions::parse(words).or_else(inherited)?;
        self.faulty |= of_row.is_some_and(|first| first != outcome) || text.is_empty() && then.is_empty();
        let known = if outcome == Outcome::SurvivalRoll { Known::Pair } else { Known::Death };
        Some((self.checked(&text, known), Detail::Death { outcome, then: self.checked(&then, Known::Death) }))
    }

    fn connections(&mut self) -> [Group; 8] {
        let heading = Section::Connections.into();
        let groups = connections::groups(self.lines(heading), self.edition, &mut self.faulty);
        let name_lines: Vec<Line> = groups.iter().map(|(name, _)| name.clone()).collect();
        let mut table: [Group; 8] = Default::default();
        for name in self.rows(&name_lines, 8, false) {
            let lines = groups.iter().find(|group| group.0.number == name.line).map_or(&[][..], |group| group.1);
            let title = self.untagged(heading, &name.text);
            let mut group = Group { name: title.text.clone(), ..Group::default() };
            for row in self.rows(lines, 4, false) {
                let Untagged { text, subjects, .. } = self.untagged(heading, &row.text);
                let text = Connection::parse(&self.checked(&text, Known::Nobody)).to_string();
                let subjects = [&title.subjects[..], &subjects].concat();
                group.rows[row.span()].fill(vec![Telling::new(text, Detail::Group(title.text.clone()), subjects)]);
            }
            table[name.span()].fill(group);
        }
        table
    }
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
