//! The title, and the lines under it.

use super::line::Line;
use super::marker::Marker;
use super::{line, marker, wrapping};
use crate::log::Edition;
use crate::one_by_one::script::Poster;

pub(super) const KEYS: [&str; 7] = ["Title", "Author", "Credit", "Hook", "Content notes", "Poster", "Language"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Key {
    Title,
    Author,
    Credit,
    Hook,
    ContentNotes,
    Poster,
    Language,
}

impl Key {
    fn of(line: &str, edition: Edition) -> Option<(Key, &str)> {
        let line = match marker::marked(line) {
            Some((Marker::Bullet, rest)) => rest,
            _ => line,
        };
        let (word, value) = line.split_once(':').or_else(|| line::split_at_dash(line))?;
        let key = match word.trim().to_ascii_lowercase().trim_end_matches('s') {
            "title" => Key::Title,
            "author" | "by" | "written by" => Key::Author,
            "credit" => Key::Credit,
            "hook" => Key::Hook,
            "content note" | "content warning" => Key::ContentNotes,
            "poster" => Key::Poster,
            "language" if edition >= Edition::Fourth => Key::Language,
            _ => return None,
        };
        Some((key, value.trim()))
    }
}

pub(super) struct FrontMatter(Vec<(Key, usize, String)>);

impl FrontMatter {
    pub fn read(lines: &[Line], edition: Edition) -> Self {
        let keyed: Vec<_> = lines.iter().map(|line| Key::of(&line.text, edition)).collect();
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
                _ => is_open = false,
            }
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
        list(&self.text(Key::ContentNotes))
    }

    pub fn poster(&self) -> Poster {
        let word = self.text(Key::Poster);
        Poster::ALL.into_iter().find(|poster| poster.word().eq_ignore_ascii_case(&word)).unwrap_or_default()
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

/// The items of a list on one line.
pub(super) fn list(text: &str) -> Vec<String> {
    text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()).map(String::from).collect()
}
