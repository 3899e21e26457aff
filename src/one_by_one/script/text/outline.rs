//! Finding a script's headings, and which lines stand under each.

use super::heading::{Format, Heading};
use super::line::Line;
use super::marker::Marker;
use super::{cells, language, marker, misspelt, wrapping};
use crate::one_by_one::script::section::Section;
use crate::problem::{Problem, quoted};
use crate::tr;
use crate::vocabulary::Vocabulary;

pub(super) struct Body {
    pub heading: Heading,
    pub is_titled: bool,
    pub heading_line: usize,
    pub lines: Vec<Line>,
}

#[derive(Default)]
pub(super) struct Outline {
    /// All above the first heading.
    pub front: Vec<Line>,
    pub bodies: Vec<Body>,
    /// Its code. Empty for a script in English that does not say so.
    pub language: String,
    pub vocabulary: Vocabulary,
    format: Format,
    /// Whether the first heading had a number, as in "1. Background".
    is_numbered: bool,
}

impl Outline {
    pub fn of(mut lines: Vec<Line>, format: Format, problems: &mut Vec<Problem>) -> Self {
        let language = language::of(&lines);
        let vocabulary = Vocabulary::of(&language);
        let empty = || Outline { format, language: language.clone(), vocabulary, ..Outline::default() };
        // A misspelt heading gets one message, and what is under it is then read as it was meant.
        let as_typed = Outline::sorted(empty(), &lines, &mut Vec::new());
        let found: Vec<(Heading, usize)> = as_typed.bodies.iter().map(|it| (it.heading, it.heading_line)).collect();
        problems.extend(misspelt::correct_headings(&mut lines, &found, vocabulary, |it| as_typed.knows(it)));

        let mut outline = Outline::sorted(empty(), &lines, problems);
        outline.front.iter_mut().for_each(|line| language::with_english_key(line, vocabulary));
        for body in &mut outline.bodies {
            if body.heading == Section::Continuing.into() {
                body.lines.iter_mut().for_each(|line| language::with_english_outcomes(line, vocabulary));
            }
            body.lines = cells::arranged(body.heading, std::mem::take(&mut body.lines));
        }
        outline
    }

    fn sorted(mut outline: Outline, lines: &[Line], problems: &mut Vec<Problem>) -> Self {
        // Lines under a heading that was refused go nowhere, so that one slip makes one problem.
        let mut is_lost = false;
        for (at, line) in lines.iter().enumerate() {
            // Column heads look like headings: "d8, Motivation". They may be all the heading that a table has.
            let heading = outline.heading(line);
            let opens_a_table = heading.is_some_and(|(it, _)| it.is_required() && outline.body(it).is_none());
            if !outline.bodies.is_empty() && cells::heads_a_table(line, lines.get(at + 1)) && !opens_a_table {
                continue;
            }
            let fault = match heading.filter(|_| !outline.is_next_column_head(line)) {
                Some((section, _)) if outline.body(section).is_some() => {
                    tr!(
                        "This is a second {heading} heading. Move what is under it to the first.",
                        heading = outline.vocabulary.word(&section.words())
                    )
                }
                Some((section, rest)) => {
                    outline.open(section, line, rest);
                    is_lost = false;
                    continue;
                }
                None if outline.is_stray_heading(line) => tr!(
                    "{text} is not one of a script's headings. Correct it, or remove it and what is under it.",
                    text = quoted(&line.text)
                ),
                None => {
                    if !is_lost {
                        outline.bodies.last_mut().map_or(&mut outline.front, |body| &mut body.lines).push(line.clone());
                    }
                    continue;
                }
            };
            problems.push(Problem::on_line(line.number, "", fault));
            is_lost = true;
        }
        outline
    }

    pub fn body(&self, heading: Heading) -> Option<&Body> {
        self.bodies.iter().find(|body| body.heading == heading)
    }

    /// The headings that a format lacked.
    pub fn newer_than(&self, format: Format) -> impl Iterator<Item = &Body> {
        self.bodies.iter().filter(move |body| body.heading.format() > format)
    }

    /// Whether the format has this heading.
    fn knows(&self, heading: Heading) -> bool {
        heading.format() <= self.format
    }

    fn named(&self, words: &str) -> Option<Heading> {
        let plain = |words| Heading::named(self.vocabulary.english(words).unwrap_or(words));
        let of_a_mystery = || {
            let (words, number) =
                words.trim_end_matches(':').rsplit_once(' ').filter(|_| self.format == Format::Third)?;
            let number = number.parse().ok()?;
            plain(words)?.of_mystery(number)
        };
        plain(words).or_else(of_a_mystery).filter(|&heading| self.knows(heading))
    }

    /// Where each cell is on a line of its own, "Roll" is followed by "Motivation" or "Question".
    fn is_next_column_head(&self, line: &Line) -> bool {
        let previous = self.bodies.last().filter(|body| !body.heading.is_passage()).and_then(|body| body.lines.last());
        !line.is_titled && [previous, Some(line)].iter().all(|it| it.is_some_and(|it| cells::is_column_heads(&it.text)))
    }

    fn open(&mut self, section: Heading, heading: &Line, rest: &str) {
        self.is_numbered |= self.bodies.is_empty() && marker::marked(&heading.text).is_some();
        let first =
            Line { text: rest.into(), is_heading: false, is_titled: false, cells: Vec::new(), ..heading.clone() };
        let lines = if rest.is_empty() { Vec::new() } else { vec![first] };
        self.bodies.push(Body { heading: section, is_titled: heading.is_titled, heading_line: heading.number, lines });
    }

    /// The section that a line opens, and any text that follows on the same line.
    fn heading<'a>(&self, line: &'a Line) -> Option<(Heading, &'a str)> {
        let current = self.bodies.last();
        let (words, is_numbered) = match marker::marked(&line.text) {
            Some((Marker::Bullet, _)) => return None,
            Some((_, words)) if self.is_numbered || current.is_none() => (words, true),
            Some(_) => return None,
            None => (line.text.as_str(), false),
        };
        let previous = current.map_or(self.front.last(), |body| body.lines.last());
        let stands_apart =
            line.is_heading || line.after_blank || previous.is_none_or(|line| wrapping::is_finished(&line.text));

        let Some(section) = self.named(words) else {
            // "Monster: It waits." In a table such a line is far more likely to be part of a row.
            let (words, rest) = words.split_once(':')?;
            let section = self.named(words).filter(|&section| self.body(section).is_none() && stands_apart)?;
            let in_prose = current.is_none_or(|body| body.heading.is_passage());
            let fits = if section.is_passage() { in_prose } else { section == Section::Names.into() && !in_prose };
            return fits.then_some((section, rest.trim()));
        };
        let is_new = self.body(section).is_none();
        // A script may be called "The Monster", and a group of connections may be too.
        let is_title = current.is_none() && self.front.is_empty() && section != Section::Background.into();
        let is_group = !is_new && current.is_some_and(|body| body.heading == Section::Connections.into());
        let is_row = is_numbered && !is_new && !line.is_titled;
        let is_prose = !line.is_heading && wrapping::is_finished(words);
        let is_wrapped = !stands_apart && current.is_some() && is_mid_sentence(previous, words);
        (!(is_title || is_group || is_row || is_prose || is_wrapped)).then_some((section, ""))
    }

    fn is_stray_heading(&self, line: &Line) -> bool {
        let current = self.bodies.last().map(|body| body.heading);
        line.is_titled && current.is_some_and(|section| section != Section::Connections.into())
    }
}

/// Whether a line in lower case, such as "the monster", carries on an unfinished sentence.
fn is_mid_sentence(previous: Option<&Line>, words: &str) -> bool {
    let is_list_item = |line: &Line| matches!(marker::marked(&line.text), Some((Marker::Bullet, _)));
    words.starts_with(char::is_lowercase) && previous.is_some_and(|line| !is_list_item(line))
}

/// Whether a line is a section's heading, as the writer would put it.
pub fn is_heading(line: &str) -> bool {
    let Some(words) = line.strip_prefix("## ") else { return false };
    Vocabulary::all()
        .filter_map(|(_, it)| it.english(words))
        .chain([words])
        .any(|words| Heading::named(words).is_some())
}
