//! The lengths that fit the screen. A script that goes over them is warned, and can be played.

use super::front_matter::{FrontMatter, Key};
use crate::one_by_one::script::contents::MOST_TOPICS;
use crate::problem::{Problem, quoted};
use crate::text::{LINE_LIMIT, NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};
use crate::{text, tr};

fn over(limit: usize, line: usize, place: &str, words: &str) -> Option<Problem> {
    let length = Some(words.chars().count()).filter(|&length| length > limit)?;
    Some(
        Problem::on_line(
            line,
            place,
            tr!("This has {length} characters. More than {limit} may not fit the screen.", length, limit),
        )
        .warning(),
    )
}

pub(super) fn of_front_matter(front: &FrontMatter) -> Vec<Problem> {
    let limits = [(Key::Title, "Title", TITLE_LIMIT), (Key::Hook, "Hook", LINE_LIMIT)];
    let field = |(key, place, limit)| front.field(key).and_then(|(line, words)| over(limit, line, place, words));
    let mut problems: Vec<Problem> = limits.into_iter().filter_map(field).collect();
    if let Some((line, _)) = front.field(Key::ContentNotes) {
        let (place, notes) = ("Content notes", front.content_notes());
        problems.extend(notes.iter().filter_map(|note| over(LINE_LIMIT, line, place, note)));
        let message = || {
            tr!(
                "There are {count} here, and only the first {limit} can be tags.",
                count = notes.len(),
                limit = MOST_TOPICS
            )
        };
        problems.extend((notes.len() > MOST_TOPICS).then(|| Problem::on_line(line, place, message()).warning()));
    }
    problems
}

pub(super) fn of_passage(line: usize, place: &str, passage: &str) -> Option<Problem> {
    over(PASSAGE_LIMIT, line, place, passage)
}

pub(super) fn of_row(line: usize, place: &str, row: &str) -> Option<Problem> {
    over(LINE_LIMIT, line, place, row)
}

pub(super) fn of_name(line: usize, place: &str, name: &str) -> Option<Problem> {
    let (name, limit) = (quoted(Some(name).filter(|name| !text::fits(name, NAME_LIMIT))?), NAME_LIMIT);
    let message = tr!("{name} will not be suggested. Keep a name to {limit} characters.", name, limit);
    Some(Problem::on_line(line, place, message).warning())
}
