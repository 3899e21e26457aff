//! Finding a script's headings, and which lines stand under each.

use super::line::{self, Line, Marker};
use crate::problem::{Problem, quoted};
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Background,
    Monster,
    Crisis,
    Connections,
    Motivations,
    Abilities,
    Flashbacks,
    Continuing,
    Questions,
    Names,
}

impl Section {
    pub fn heading(self) -> &'static str {
        match self {
            Section::Background => "Background",
            Section::Monster => "Monster",
            Section::Crisis => "Crisis",
            Section::Connections => "Connections",
            Section::Motivations => "Motivations",
            Section::Abilities => "Special abilities",
            Section::Flashbacks => "Flashback resolutions",
            Section::Continuing => "Continuing resolutions",
            Section::Questions => "Questions",
            Section::Names => "Names",
        }
    }

    /// The section that these words name, whatever their case, number and trimmings.
    fn named(words: &str) -> Option<Section> {
        const FILLER: [&str; 15] = [
            "the",
            "table",
            "scene",
            "resolution",
            "special",
            "general",
            "suggested",
            "sample",
            "central",
            "character",
            "optional",
            "roll",
            "d4",
            "d6",
            "d8",
        ];
        if words.len() > 60 || words.contains(['{', '?', '"']) {
            return None;
        }
        let lower = words.to_ascii_lowercase();
        let singular = lower.split(|c: char| !c.is_alphanumeric()).map(|word| word.strip_suffix('s').unwrap_or(word));
        match singular.filter(|word| !word.is_empty() && !FILLER.contains(word)).collect::<Vec<_>>()[..] {
            ["background"] => Some(Section::Background),
            ["monster"] => Some(Section::Monster),
            ["crisi" | "crise"] | ["crisi", "point"] => Some(Section::Crisis),
            ["connection"] => Some(Section::Connections),
            ["motivation"] => Some(Section::Motivations),
            ["ability" | "abilitie"] => Some(Section::Abilities),
            ["flashback"] => Some(Section::Flashbacks),
            ["continuing"] => Some(Section::Continuing),
            ["question"] => Some(Section::Questions),
            ["name"] => Some(Section::Names),
            _ => None,
        }
    }

    fn is_passage(self) -> bool {
        matches!(self, Section::Background | Section::Monster | Section::Crisis)
    }
}

pub(super) struct Body {
    pub section: Section,
    pub heading_line: usize,
    pub lines: Vec<Line>,
}

#[derive(Default)]
pub(super) struct Outline {
    /// All above the first heading.
    pub front: Vec<Line>,
    bodies: Vec<Body>,
    /// Whether the first heading had a number, as in "1. Background".
    is_numbered: bool,
}

impl Outline {
    pub fn of(lines: Vec<Line>, problems: &mut Vec<Problem>) -> Self {
        let mut outline = Outline::default();
        // Lines under a heading that was refused go nowhere, so that one slip makes one problem.
        let mut is_lost = false;
        for line in lines {
            let fault = match outline.heading(&line) {
                Some((section, _)) if outline.body(section).is_some() => {
                    tr!(
                        "This is a second {heading} heading. Move what is under it to the first.",
                        heading = section.heading()
                    )
                }
                Some((section, rest)) => {
                    outline.open(section, &line, rest);
                    is_lost = false;
                    continue;
                }
                None if outline.is_stray_heading(&line) => tr!(
                    "{text} is not one of a script's headings. Correct it, or remove it and what is under it.",
                    text = quoted(&line.text)
                ),
                None => {
                    if !is_lost {
                        outline.bodies.last_mut().map_or(&mut outline.front, |body| &mut body.lines).push(line);
                    }
                    continue;
                }
            };
            problems.push(Problem::on_line(line.number, "", fault));
            is_lost = true;
        }
        outline
    }

    pub fn body(&self, section: Section) -> Option<&Body> {
        self.bodies.iter().find(|body| body.section == section)
    }

    pub fn heading_count(&self) -> usize {
        self.bodies.len()
    }

    fn open(&mut self, section: Section, heading: &Line, rest: &str) {
        self.is_numbered |= self.bodies.is_empty() && line::marked(&heading.text).is_some();
        let first = Line { text: rest.into(), is_heading: false, is_titled: false, ..heading.clone() };
        let lines = if rest.is_empty() { Vec::new() } else { vec![first] };
        self.bodies.push(Body { section, heading_line: heading.number, lines });
    }

    /// The section that a line opens, and any text that follows on the same line.
    fn heading<'a>(&self, line: &'a Line) -> Option<(Section, &'a str)> {
        let current = self.bodies.last();
        let (words, is_numbered) = match line::marked(&line.text) {
            Some((Marker::Bullet, _)) => return None,
            Some((_, words)) if self.is_numbered || current.is_none() => (words, true),
            Some(_) => return None,
            None => (line.text.as_str(), false),
        };
        let previous = current.map_or(self.front.last(), |body| body.lines.last());
        let stands_apart =
            line.is_heading || line.after_blank || previous.is_none_or(|line| line::is_finished(&line.text));

        let Some(section) = Section::named(words) else {
            // "Monster: It waits." In a table such a line is far more likely to be part of a row.
            let (words, rest) = words.split_once(':')?;
            let section = Section::named(words).filter(|&section| self.body(section).is_none() && stands_apart)?;
            let in_prose = current.is_none_or(|body| body.section.is_passage());
            let fits = if section.is_passage() { in_prose } else { section == Section::Names && !in_prose };
            return fits.then_some((section, rest.trim()));
        };
        let is_new = self.body(section).is_none();
        // A script may be called "The Monster", and a group of connections may be too.
        let is_title = current.is_none() && self.front.is_empty() && section != Section::Background;
        let is_group = !is_new && current.is_some_and(|body| body.section == Section::Connections);
        let is_row = is_numbered && !is_new && !line.is_titled;
        let is_prose = !line.is_heading && line::is_finished(words);
        let is_wrapped = !stands_apart && current.is_some() && is_mid_sentence(previous, words);
        (!(is_title || is_group || is_row || is_prose || is_wrapped)).then_some((section, ""))
    }

    fn is_stray_heading(&self, line: &Line) -> bool {
        let current = self.bodies.last().map(|body| body.section);
        line.is_titled && current.is_some_and(|section| section != Section::Connections)
    }
}

/// Whether a line in lower case, such as "the monster", carries on an unfinished sentence.
fn is_mid_sentence(previous: Option<&Line>, words: &str) -> bool {
    let is_list_item = |line: &Line| matches!(line::marked(&line.text), Some((Marker::Bullet, _)));
    words.starts_with(char::is_lowercase) && previous.is_some_and(|line| !is_list_item(line))
}

/// Whether a line is a section's heading, as the writer would put it.
pub(crate) fn is_heading(line: &str) -> bool {
    line.strip_prefix("## ").and_then(Section::named).is_some()
}
