//! Reading a script, with every problem reported at once.

use super::front_matter::{FrontMatter, Key};
use super::line::{self, Line};
use super::outline::{self, Format, Outline};
use super::sections::{self, Sections};
use super::{Repertoire, Script, Section};
use crate::problem::{Problem, quoted};
use crate::save::Edition;
use crate::{text, tr};

/// The most bytes in a script.
pub const SIZE_LIMIT: usize = 256 * 1024;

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
    read_whole(source).0
}

/// With every telling, tag and prompt.
pub fn read_whole(source: &str) -> (Reading, Repertoire) {
    read_under(source, Edition::LATEST)
}

/// As it was read when a game of this edition began, so that the game replays on the same words.
pub(crate) fn read_under(source: &str, edition: Edition) -> (Reading, Repertoire) {
    if let Some(problem) = text::plain_text_only(source.as_bytes()).err().filter(|_| edition >= Edition::Fourth) {
        return refused(problem.message);
    }
    if source.len() > SIZE_LIMIT {
        return refused(tr!(
            "This is {size} KB, and a script may be 256 KB at most.",
            size = source.len().div_ceil(1024)
        ));
    }
    let mut problems = Vec::new();
    let lines = line::clean_lines(source, edition);
    let last_line = lines.last().map_or(1, |line| line.number);
    let outline = Outline::of(lines.clone(), Format::Second, edition, &mut problems);
    if outline.bodies.iter().all(|body| !body.heading.is_in_first_format()) {
        return refused(match source.trim_start() {
            "" => tr!("This is empty. A script starts with its title, then a Background heading."),
            _ => tr!("This is not a script: it has none of a script's headings, such as Background or Connections."),
        });
    }
    let read = sections::read(&outline, last_line, edition, problems);
    let Sections { reading, repertoire, .. } = as_first_format(lines, &outline, edition, &read).unwrap_or(read);
    (reading, repertoire)
}

/// A whole script in the first format reads as it always has, even where a line of it now looks like a heading.
fn as_first_format(lines: Vec<Line>, outline: &Outline, edition: Edition, read: &Sections) -> Option<Sections> {
    outline.newer().next().filter(|_| !read.is_second_format)?;
    let (mut problems, last_line) = (Vec::new(), lines.last()?.number);
    let first_outline = Outline::of(lines, Format::First, edition, &mut problems);
    let mut first = sections::read(&first_outline, last_line, edition, problems);
    let differs = first.reading.draft != read.reading.draft || !read.reading.is_playable();
    for body in outline.newer().filter(|body| !body.is_titled) {
        let heading = quoted(outline.vocabulary.word(&body.heading.words()));
        let message = tr!("{heading} is read as text. If it is a heading, put ## before it.", heading);
        first.reading.problems.retain(|other| other.is_error() || other.line != Some(body.heading_line));
        first.reading.problems.push(Problem::on_line(body.heading_line, "", message).warning());
    }
    first.reading.problems.sort_by_key(|problem| problem.line);
    (first.reading.is_playable() && !first.is_second_format && differs).then_some(first)
}

/// Only what stands above the first heading, which is enough for a poster. The rest is left unwritten.
pub fn read_top(source: &str) -> Script {
    let top = text::lines(source).take_while(|line| !outline::is_heading(line));
    read(&top.chain(["## Background"]).collect::<Vec<_>>().join("\n")).draft
}

/// The same text under another title. Nothing else in it is touched.
pub fn retitled(source: &str, title: &str) -> String {
    let outline =
        Outline::of(line::clean_lines(source, Edition::LATEST), Format::First, Edition::LATEST, &mut Vec::new());
    let old = FrontMatter::read(&outline, Edition::LATEST, &mut Vec::new()).field(Key::Title).map(|(line, _)| line);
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

fn refused(message: String) -> (Reading, Repertoire) {
    let blank = sections::read(&Outline::default(), 1, Edition::LATEST, Vec::new()).reading;
    (Reading { problems: vec![Problem::in_file(message)], progress: Vec::new(), ..blank }, Repertoire::default())
}
