//! Finding the lines that were meant as headings.

use super::heading::{Heading, Section};
use super::line::Line;
use super::marker::{self, Marker};
use super::outline::Outline;
use super::wrapping;
use crate::problem::{Problem, quoted};
use crate::tr;
use crate::vocabulary::Vocabulary;

/// Puts each right in its line, and says so. Only a heading that the script lacks is looked for.
pub(super) fn correct_headings(lines: &mut [Line], outline: &Outline) -> Vec<Problem> {
    let mut found: Vec<Heading> = outline.bodies.iter().map(|body| body.heading).collect();
    let (mut problems, mut under) = (Vec::new(), None);
    // The first line is the title, whatever it looks like.
    for line in lines.iter_mut().skip(1) {
        under = outline.bodies.iter().find(|body| body.heading_line == line.number).map(|body| body.heading).or(under);
        let Some((typed, heading)) = candidate(line, outline.vocabulary) else { continue };
        if outline.knows(heading) && !found.contains(&heading) && may_stand(heading, line, under) {
            let (words, likely) = (quoted(typed), outline.vocabulary.word(&heading.words()).to_owned());
            let message = tr!("{words} is not a heading. Did you mean “{likely}”?", words, likely);
            problems.push(Problem::on_line(line.number, "", message));
            line.text = line.text.replacen(typed, &likely, 1);
            (line.is_heading, under) = (true, Some(heading));
            found.push(heading);
        }
    }
    problems
}

/// The words that look like a heading, and the heading that they look like.
fn candidate(line: &Line, vocabulary: Vocabulary) -> Option<(&str, Heading)> {
    let words = match marker::marked(&line.text) {
        Some((Marker::Bullet, _)) => return None,
        marked => marked.map_or(line.text.as_str(), |(_, words)| words),
    };
    let (typed, rest) = words.split_once(':').unwrap_or((words, ""));
    let is_apart = line.is_heading || (line.after_blank || line.stands_alone) && !wrapping::is_finished(typed);
    let typed = Some(typed.trim_end()).filter(|typed| is_apart && vocabulary.english(typed).is_none())?;
    let heading = Heading::likely(typed).or_else(|| Heading::named(vocabulary.likely(typed)?))?;
    (rest.is_empty() || heading.is_passage() && heading.is_required()).then_some((typed, heading))
}

/// A group or a character may be called "Palace", which is one slip from a heading that a script can do without.
fn may_stand(heading: Heading, line: &Line, under: Option<Heading>) -> bool {
    match under {
        _ if heading.is_required() => true,
        Some(Heading::Section(Section::Connections)) | None => false,
        Some(Heading::Section(Section::Names)) => line.is_heading,
        Some(_) => line.is_heading || marker::marked(&line.text).is_none(),
    }
}
