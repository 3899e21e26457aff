//! Putting the characters' names into a line.

use crate::text::isolated;
#[derive(Clone, Copy)]
pub struct Names<'a> {
    pub lead: &'a str,
    pub supporting: &'a str,
    /// `None` until the death is known.
    pub lead_died: Option<bool>,
}

/// Puts names into a row. One pass, so a name that looks like a placeholder stays as typed.
pub fn fill(row: &str, names: &Names) -> String {
    let mut pieces = row.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (word, rest) = piece.split_once('}').unwrap_or(("", piece));
        filled += &isolated(match (word, names.lead_died) {
            ("lead", _) | ("victim", Some(true)) | ("survivor", Some(false)) => names.lead,
            ("supporting", _) | ("victim", Some(false)) | ("survivor", Some(true)) => names.supporting,
            _ => word,
        });
        filled += rest;
    }
    filled
}
