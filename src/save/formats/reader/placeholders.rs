//! `{lead}` and its kin: checking them as a script is read.

use super::text;
use crate::log::Edition;

const PLACEHOLDERS: [&str; 4] = ["lead", "supporting", "victim", "survivor"];

/// Which placeholders have a meaning where a text is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Nobody,
    Pair,
    Death,
    Survivor,
}

fn plain_word(inside: &str) -> String {
    inside.trim().to_ascii_lowercase().trim_end_matches(" character").into()
}

pub(super) fn is_placeholder(inside: &str) -> bool {
    PLACEHOLDERS.contains(&plain_word(inside).as_str())
}

/// The text with each placeholder in its plain form.
pub(super) fn checked(text: &str, known: Known, edition: Edition, faulty: &mut bool) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find(['{', '}', '[', '<']) {
        plain += &rest[..at];
        rest = &rest[at..];
        let (inside, length) = bracketed(rest).unwrap_or(("", 1));
        let taken = if is_placeholder(inside) {
            let placeholder = format!("{{{}}}", plain_word(inside));
            *faulty |= is_misplaced(&placeholder, known);
            plain += &placeholder;
            length
        } else if let Some(likely) =
            text::likely(&plain_word(inside), PLACEHOLDERS).filter(|_| edition >= Edition::Fourth)
        {
            *faulty = true;
            plain += &format!("{{{likely}}}");
            length
        } else if rest.starts_with(['[', '<']) {
            plain += &rest[..1];
            1
        } else {
            *faulty = true;
            plain += &rest[..length];
            length
        };
        rest = &rest[taken..];
    }
    plain + rest
}

/// What is inside the short bracket that the text opens with, and the length of the whole.
fn bracketed(text: &str) -> Option<(&str, usize)> {
    let (open, close) =
        [("{{", "}}"), ("{", "}"), ("[", "]"), ("<", ">")].into_iter().find(|(open, _)| text.starts_with(open))?;
    let inside = &text[open.len()..];
    let (end, _) = inside.char_indices().take(40).find(|(_, c)| "{}[]<>".contains(*c))?;
    inside[end..].starts_with(close).then(|| (&inside[..end], open.len() + end + close.len()))
}

fn is_misplaced(placeholder: &str, known: Known) -> bool {
    matches!(
        (known, placeholder),
        (Known::Nobody, _)
            | (Known::Pair, "{victim}" | "{survivor}")
            | (Known::Survivor, "{lead}" | "{supporting}" | "{victim}")
    )
}
