//! One cell of a spreadsheet, and what was wrong with it.

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    /// As it was typed.
    pub text: String,
    /// What the sheet gets from it.
    pub added: String,
    pub problems: Vec<String>,
}

/// "7", "7.0" or "7,00".
pub(crate) fn number(cell: &str) -> Option<i32> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    whole.parse().ok().filter(|_| fraction.chars().all(|digit| digit == '0'))
}

pub(crate) fn is_blank(cell: &str) -> bool {
    ["", "-", "–", "—", "n/a", "none"].iter().any(|blank| blank.eq_ignore_ascii_case(cell))
}
