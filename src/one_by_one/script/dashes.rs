//! The dashes that people type.

pub(crate) const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];

/// The text before and after the first dash that stands between spaces, or the first long dash.
pub(crate) fn split_at_dash(text: &str) -> Option<(&str, &str)> {
    let is_break = |&(at, c): &(usize, char)| c == '—' || DASHES.contains(&c) && text[..at].ends_with(' ');
    let (at, _) = text.char_indices().find(is_break)?;
    Some((text[..at].trim_end(), text[at..].trim_start_matches(DASHES).trim_start()))
}
