//! Finding the lines that were meant as headings.

use super::heading::Heading;
use super::line::Line;
use super::marker::Marker;
use super::{marker, wrapping};
use crate::one_by_one::script::section::Section;
use crate::problem::{Problem, quoted};
use crate::tr;
use crate::vocabulary::Vocabulary;

/// Puts each right in its line, and says so. Only a heading that the script lacks is looked for.
/// Those that it has come with their lines.
pub(super) fn correct_headings(
    lines: &mut [Line],
    headings: &[(Heading, usize)],
    vocabulary: Vocabulary,
    is_known: impl Fn(Heading) -> bool,
) -> Vec<Problem> {
    let mut found: Vec<Heading> = headings.iter().map(|&(heading, _)| heading).collect();
    let (mut problems, mut under) = (Vec::new(), None);
    // The first line is the title, whatever it looks like.
    for line in lines.iter_mut().skip(1) {
        under = headings.iter().find(|(_, at)| *at == line.number).map(|&(heading, _)| heading).or(under);
        let Some((typed, heading)) = candidate(line, vocabulary) else { continue };
        if is_known(heading) && !found.contains(&heading) && may_stand(heading, line, under) {
            let (words, likely) = (quoted(typed), vocabulary.word(&heading.words()).to_owned());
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
