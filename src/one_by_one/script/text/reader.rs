//! Reading a script, with every problem reported at once.

use super::front_matter::{FrontMatter, Key};
use super::heading::Format;
use super::line::Line;
use super::outline::Outline;
use super::reading::Reading;
use super::{cleaning, outline};
use crate::one_by_one::script::contents::Script;
use crate::one_by_one::script::text::sections::{Sections, read_sections};
use crate::problem::{Problem, quoted};
use crate::{text, tr};

/// The most bytes in a script.
pub const SIZE_LIMIT: usize = 256 * 1024;

pub fn read(source: &str) -> Reading {
    if let Err(problem) = text::plain_text_only(source) {
        return refused(problem.message);
    }
    if source.len() > SIZE_LIMIT {
        return refused(tr!(
            "This is {size} KB, and a script may be 256 KB at most.",
            size = source.len().div_ceil(1024)
        ));
    }
    let mut problems = Vec::new();
    let lines = cleaning::clean_lines(source);
    let last_line = lines.last().map_or(1, |line| line.number);
    let outline = Outline::of(lines.clone(), Format::Third, &mut problems);
    if outline.bodies.iter().all(|body| body.heading.format() > Format::First) {
        return refused(match source.trim_start() {
            "" => tr!("This is empty. A script starts with its title, then a Background heading."),
            _ => tr!("This is not a script: it has none of a script's headings, such as Background or Connections."),
        });
    }
    let read = read_sections(&outline, last_line, problems);
    let older = |format| in_older_format(format, &lines, &outline, &read);
    older(Format::First).or_else(|| older(Format::Second)).unwrap_or(read).reading
}

/// A whole script in an older format reads as it always has, even where a line of it now looks like a heading.
fn in_older_format(format: Format, lines: &[Line], outline: &Outline, read: &Sections) -> Option<Sections> {
    outline.newer_than(format).next().filter(|_| read.format <= format)?;
    let (mut problems, last_line) = (Vec::new(), lines.last()?.number);
    let older_outline = Outline::of(lines.into(), format, &mut problems);
    let mut older = read_sections(&older_outline, last_line, problems);
    let differs = older.reading.script != read.reading.script || !read.reading.is_playable();
    for body in outline.newer_than(format).filter(|body| !body.is_titled) {
        let heading = quoted(outline.vocabulary.word(&body.heading.words()));
        let message = tr!("{heading} is read as text. If it is a heading, put ## before it.", heading);
        older.reading.problems.retain(|other| other.is_error() || other.line != Some(body.heading_line));
        older.reading.problems.push(Problem::on_line(body.heading_line, "", message).warning());
    }
    older.reading.problems.sort_by_key(|problem| problem.line);
    (older.reading.is_playable() && older.format <= format && differs).then_some(older)
}

/// Only what stands above the first heading: the title of a script that has outgrown the reader.
pub(crate) fn read_top(source: &str) -> Script {
    let top = text::lines(source).take_while(|line| !outline::is_heading(line));
    read(&top.chain(["## Background"]).collect::<Vec<_>>().join("\n")).script
}

/// The same text under another title. Nothing else in it is touched.
pub fn retitled(source: &str, title: &str) -> String {
    let outline = Outline::of(cleaning::clean_lines(source), Format::First, &mut Vec::new());
    let old = FrontMatter::read(&outline, &mut Vec::new()).field(Key::Title).map(|(line, _)| line);
    // A title that opens like something else needs its label.
    let plain = format!("# {title}");
    let is_plain = read(&format!("{plain}\n## Background")).script.title == title.trim();
    let title = if is_plain { plain } else { format!("Title: {title}") };
    let mut lines: Vec<&str> = text::lines(source).collect();
    match old {
        Some(line) => lines[line - 1] = &title,
        None => lines.insert(0, &title),
    }
    lines.join("\n")
}

fn refused(message: String) -> Reading {
    Reading { script: Script::default(), problems: vec![Problem::in_file(message)], progress: Vec::new() }
}
