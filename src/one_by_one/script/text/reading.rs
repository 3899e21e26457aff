//! All that was made of a script's text.

use crate::one_by_one::script::contents::Script;
use crate::one_by_one::script::section::Section;
use crate::problem::Problem;

#[derive(PartialEq)]
pub struct Reading {
    /// Fit to preview, and to play only if there is no error.
    pub script: Script,
    /// In the order of their lines.
    pub problems: Vec<Problem>,
    /// For each required section: how much is written, and how much it needs.
    pub progress: Vec<(Section, usize, usize)>,
}

impl Reading {
    pub fn is_playable(&self) -> bool {
        !self.problems.iter().any(Problem::is_error)
    }

    /// Whether the text has any of a script's headings.
    pub(crate) fn is_script(&self) -> bool {
        !self.progress.is_empty()
    }

    /// Whether the continuing table is whole, so that its odds mean something.
    pub fn has_odds(&self) -> bool {
        self.progress.contains(&(Section::Continuing, 8, 8))
    }

    pub fn into_script(self) -> Result<Script, Vec<Problem>> {
        if self.is_playable() { Ok(self.script) } else { Err(self.problems) }
    }
}
