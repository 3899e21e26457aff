//! `{lead}` and its kin: checking them as a script is read.

use crate::problem::quoted;
use crate::{text, tr};

const PLACEHOLDERS: [&str; 4] = ["lead", "supporting", "victim", "survivor"];

/// Which placeholders have a meaning where a text is shown.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Nobody,
    Pair,
    Death,
    Survivor,
    /// One character, who has died or has lived.
    Fate,
}

fn plain_word(inside: &str) -> String {
    inside.trim().to_ascii_lowercase().trim_end_matches(" character").into()
}

pub(super) fn is_placeholder(inside: &str) -> bool {
    PLACEHOLDERS.contains(&plain_word(inside).as_str())
}

/// The text with each placeholder in its plain form, and what is wrong with any of them.
pub(super) fn checked(text: &str, known: Known) -> (String, Vec<String>) {
    let (mut plain, mut faults) = (String::with_capacity(text.len()), Vec::new());
    let mut rest = text;
    while let Some(at) = rest.find(['{', '}', '[', '<']) {
        plain += &rest[..at];
        rest = &rest[at..];
        let (inside, length) = bracketed(rest).unwrap_or(("", 1));
        let taken = if is_placeholder(inside) {
            let placeholder = format!("{{{}}}", plain_word(inside));
            faults.extend(misplaced(&placeholder, known));
            plain += &placeholder;
            length
        } else if let Some(likely) = text::likely(&plain_word(inside), PLACEHOLDERS) {
            let (typed, likely) = (quoted(&rest[..length]), format!("{{{likely}}}"));
            faults.push(tr!("{typed} is not a placeholder. Did you mean {likely}?", typed, likely));
            plain += &likely;
            length
        } else if rest.starts_with(['[', '<']) {
            plain += &rest[..1];
            1
        } else {
            faults.push(unknown(&rest[..length], length == 1));
            plain += &rest[..length];
            length
        };
        rest = &rest[taken..];
    }
    faults.dedup();
    (plain + rest, faults)
}

/// What is inside the short bracket that the text opens with, and the length of the whole.
fn bracketed(text: &str) -> Option<(&str, usize)> {
    let (open, close) =
        [("{{", "}}"), ("{", "}"), ("[", "]"), ("<", ">")].into_iter().find(|(open, _)| text.starts_with(open))?;
    let inside = &text[open.len()..];
    let (end, _) = inside.char_indices().take(40).find(|(_, c)| "{}[]<>".contains(*c))?;
    inside[end..].starts_with(close).then(|| (&inside[..end], open.len() + end + close.len()))
}

fn misplaced(placeholder: &str, known: Known) -> Option<String> {
    match (known, placeholder) {
        (Known::Nobody, _) => Some(tr!(
            "{placeholder} works only in the resolution tables and the lists for scenes. Use plain words here.",
            placeholder
        )),
        (Known::Pair, "{victim}" | "{survivor}") => Some(tr!(
            "{placeholder} is not known yet. Use {lead} or {supporting}, or put it after “Then:” in a survival roll.",
            placeholder
        )),
        (Known::Survivor, "{lead}" | "{supporting}" | "{victim}") => {
            Some(tr!("{placeholder} is nobody in the climax. Use {survivor}.", placeholder))
        }
        (Known::Fate, "{lead}" | "{supporting}") => {
            Some(tr!("{placeholder} is nobody in an epilogue. Use {victim} or {survivor}.", placeholder))
        }
        _ => None,
    }
}

fn unknown(found: &str, is_lone_brace: bool) -> String {
    if is_lone_brace {
        tr!("A {found} has no partner. Write a placeholder whole, like {lead}, or remove the brace.", found)
    } else {
        tr!(
            "{text} is not a placeholder or a tag. Use {lead}, {supporting}, {victim}, {survivor}, \
             one of the Content notes, or a subject from “Tag the line”.",
            text = quoted(found)
        )
    }
}
