//! Whether a file's format version is one that this release can read.

use crate::problem::Problem;

#[derive(Clone, Copy)]
pub(crate) enum Unreadable {
    Newer(u32),
    /// Missing, or not a version that there has ever been.
    Damaged,
}

/// Every version up to the latest can be read.
pub(crate) fn check(found: Option<u32>, latest: u32) -> Result<u32, Unreadable> {
    match found {
        Some(version) if version > latest => Err(Unreadable::Newer(version)),
        Some(version @ 1..) => Ok(version),
        _ => Err(Unreadable::Damaged),
    }
}

impl Unreadable {
    /// `what` names the kind of file.
    pub fn problem(self, what: &str, damaged: Problem) -> Problem {
        match self {
            Unreadable::Newer(version) => Problem::in_file(newer(what, version)),
            Unreadable::Damaged => damaged,
        }
    }
}

pub(crate) fn newer(what: &str, version: u32) -> String {
    format!(
        "This {what} is from a newer version of One Sitting (format {version}). \
         Update the app to open it. Nothing was changed."
    )
}
