//! Names that run right to left, in sentences that do not.

const OPENS: char = '\u{2068}';
const CLOSES: char = '\u{2069}';

/// Fenced, if it has right-to-left letters outside any fence, so that they do not reorder the words round it.
pub fn isolated(words: &str) -> String {
    let mut depth = 0_usize;
    let is_loose = |c: char| {
        depth = (depth + usize::from(c == OPENS)).saturating_sub(usize::from(c == CLOSES));
        depth == 0 && matches!(c, '\u{590}'..='\u{8ff}' | '\u{202a}'..='\u{202e}' | '\u{fb1d}'..='\u{fdff}')
    };
    if words.chars().any(is_loose) { format!("{OPENS}{words}{CLOSES}") } else { words.into() }
}

/// For words that are stored or compared, and not shown.
pub fn unfenced(words: &str) -> String {
    words.replace([OPENS, CLOSES], "")
}
