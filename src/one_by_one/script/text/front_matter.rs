//! The title, and the lines under it.

use super::language::KEYS;
use super::line::Line;
use super::marker::Marker;
use super::outline::Outline;
use super::{language, line, lists, marker, wrapping};
use crate::one_by_one::script::dashes::split_at_dash;
use crate::one_by_one::script::poster::Poster;
use crate::problem::{Problem, quoted};
use crate::vocabulary::Vocabulary;
use crate::{text, tr};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Title,
    Author,
    Credit,
    Hook,
    ContentNotes,
    Poster,
    Language,
    MonsterName,
}

impl Key {
    fn of(line: &str) -> Option<(Key, &str)> {
        let line = match marker::marked(line) {
            Some((Marker::Bullet, rest)) => rest,
            _ => line,
        };
        let (word, value) = line.split_once(':').or_else(|| split_at_dash(line))?;
        let key = match word.trim().to_ascii_lowercase().trim_end_matches('s') {
            "title" => Key::Title,
            "author" | "by" | "written by" => Key::Author,
            "credit" => Key::Credit,
            "hook" => Key::Hook,
            "content note" | "content warning" => Key::ContentNotes,
            "poster" => Key::Poster,
            "language" => Key::Language,
            "monster name" | "monster's name" => Key::MonsterName,
            _ => return None,
        };
        Some((key, value.trim()))
    }
}

pub(super) struct FrontMatter(Vec<(Key, usize, String)>);

impl FrontMatter {
    pub fn read(outline: &Outline, problems: &mut Vec<Problem>) -> Self {
        let lines = &outline.front;
        let keyed: Vec<_> = lines.iter().map(|line| Key::of(&line.text)).collect();
        let title_at = title_position(lines, &keyed);
        let mut front = FrontMatter(Vec::new());
        let mut is_open = false;
        for (at, (line, keyed)) in lines.iter().zip(keyed).enumerate() {
            let by_line = line::after_word(&line.text, "by ").filter(|_| !is_open).map(|name| (Key::Author, name));
            let keyed = if Some(at) == title_at { Some((Key::Title, line.text.as_str())) } else { keyed.or(by_line) };
            let is_new = keyed.is_some_and(|(key, _)| front.field(key).is_none());
            match (keyed, front.0.last_mut()) {
                (None, Some((key, _, value)))
                    if is_open && (!line.after_blank || value.is_empty()) && label(line).is_none() =>
                {
                    match marker::marked(&line.text).filter(|_| *key == Key::ContentNotes) {
                        Some((_, item)) => *value += &format!(",{item}"),
                        None => wrapping::join(value, &line.text),
                    }
                }
                (Some((key, value)), _) if is_new => {
                    front.0.push((key, line.number, value.into()));
                    is_open = key != Key::Title || value.is_empty();
                }
                _ => {
                    problems.push(left_out(line, outline.vocabulary));
                    is_open = false;
                }
            }
        }
        if front.text(Key::Title).is_empty() {
            problems.push(Problem::on_line(1, "Title", tr!("The script has no title. Put one on the first line.")));
        }
        if let Some((line, typed)) = front.field(Key::Language).filter(|(_, typed)| language::code(typed).is_none()) {
            let message = tr!("{text} is not a language's code, such as en, de or pt-BR.", text = quoted(typed));
            problems.push(Problem::on_line(line, "Language", message).warning());
        }
        front
    }

    pub fn field(&self, key: Key) -> Option<(usize, &str)> {
        self.0.iter().find(|(known, ..)| *known == key).map(|(_, line, value)| (*line, value.as_str()))
    }

    pub fn text(&self, key: Key) -> String {
        self.field(key).unwrap_or_default().1.into()
    }

    pub fn content_notes(&self) -> Vec<String> {
        lists::on_one_line(&self.text(Key::ContentNotes))
    }

    pub fn poster(&self, problems: &mut Vec<Problem>) -> Poster {
        let Some((line, word)) = self.field(Key::Poster) else { return Poster::default() };
        Poster::ALL.into_iter().find(|poster| poster.word().eq_ignore_ascii_case(word)).unwrap_or_else(|| {
            let message = tr!(
                "{text} is not a poster. Choose from {list}.",
                text = quoted(word),
                list = Poster::ALL.map(Poster::word).join(", ")
            );
            problems.push(Problem::on_line(line, "Poster", message).warning());
            Poster::default()
        })
    }
}

/// Which line is the title, when none is labelled so. Above it may stand a file name, a date or a page header.
fn title_position(lines: &[Line], keyed: &[Option<(Key, &str)>]) -> Option<usize> {
    if keyed.iter().flatten().any(|(key, _)| *key == Key::Title) {
        return None;
    }
    let top = &lines[..keyed.iter().position(Option::is_some).unwrap_or(lines.len())];
    let last_of_kind = |is_kind: fn(&Line) -> bool| top.iter().rposition(is_kind);
    let after_fields = || lines.iter().zip(keyed).position(|(line, keyed)| keyed.is_none() && line.is_heading);
    let is_plain_title = |line: &Line| line.after_blank && line::after_word(&line.text, "by ").is_none();
    let marked = top.iter().position(|line| line.is_titled).or(last_of_kind(|line| line.is_heading));
    marked.or_else(after_fields).or(last_of_kind(is_plain_title)).or((!top.is_empty()).then_some(0))
}

/// The word or two before a colon, on a line of its own.
fn label(line: &Line) -> Option<&str> {
    let (label, _) = line.text.split_once(": ").filter(|_| line.stands_alone)?;
    Some(label).filter(|label| label.split(' ').count() <= 2)
}

fn left_out(line: &Line, vocabulary: Vocabulary) -> Problem {
    let (text, keys) = (quoted(&line.text), KEYS.map(|key| vocabulary.word(key)));
    let misspelt = label(line).filter(|_| Key::of(&line.text).is_none());
    let message = match misspelt.and_then(|typed| Some((quoted(typed), text::likely(typed, keys)?))) {
        Some((typed, likely)) => tr!("{typed} is left out of the script. Did you mean “{likely}”?", typed, likely),
        None => tr!(
            "{text} is left out of the script. Above the first heading go the title, and one each of {keys}.",
            text,
            keys = crate::words::list(keys[1..].iter().map(|&key| key.into()))
        ),
    };
    Problem::on_line(line.number, "Title", message).warning()
}
