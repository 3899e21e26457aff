//! Whether a file's format version is one that this release can read.

use crate::problem::Problem;
use crate::tr;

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
    pub fn problem(self, damaged: Problem) -> Problem {
        match self {
            Unreadable::Newer(version) => Problem::in_file(newer(version)),
            Unreadable::Damaged => damaged,
        }
    }
}

pub(crate) fn newer(version: u32) -> String {
    tr!(
        "This is from a newer version of One Sitting (format {version}). Update the app to open it. \
         Nothing was changed.",
        version
    )
}
