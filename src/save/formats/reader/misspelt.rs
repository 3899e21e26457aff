//! Finding the lines that were meant as headings.

use super::heading::Heading;
use super::line::Line;
use super::marker::Marker;
use super::outline::Outline;
use super::vocabulary::Vocabulary;
use super::{marker, wrapping};
use crate::one_by_one::script::Section;

/// Puts each right in its line, and says whether there were any. Only a heading that the script lacks is looked for.
pub(super) fn correct_headings(lines: &mut [Line], outline: &Outline) -> bool {
    let mut found: Vec<Heading> = outline.bodies.iter().map(|body| body.heading).collect();
    let (mut has_slips, mut under) = (false, None);
    // The first line is the title, whatever it looks like.
    for line in lines.iter_mut().skip(1) {
        under = outline.bodies.iter().find(|body| body.heading_line == line.number).map(|body| body.heading).or(under);
        let Some((typed, heading)) = candidate(line, outline.vocabulary) else { continue };
        if outline.knows(heading) && !found.contains(&heading) && may_stand(heading, line, under) {
            let likely = outline.vocabulary.word(&heading.words()).to_owned();
            has_slips = true;
            line.text = line.text.replacen(typed, &likely, 1);
            (line.is_heading, under) = (true, Some(heading));
            found.push(heading);
        }
    }
    has_slips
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
