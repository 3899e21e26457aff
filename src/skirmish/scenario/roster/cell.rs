//! One cell of a spreadsheet, and what was wrong with it.

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub(crate) text: String,
    pub(crate) problems: Vec<String>,
}

impl Cell {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn problems(&self) -> &[String] {
        &self.problems
    }
}

/// "7", "7.0" or "7,00".
pub(crate) fn number(cell: &str) -> Option<i32> {
    let (whole, fraction) = cell.split_once(['.', ',']).unwrap_or((cell, ""));
    whole.parse().ok().filter(|_| fraction.chars().all(|digit| digit == '0'))
}
