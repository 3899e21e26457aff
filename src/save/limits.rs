//! How large a file or a link may be.

use crate::problem::Problem;
use crate::tr;

/// The most bytes in a link once it is inflated, or in a file that is neither a game nor a backup.
pub const SIZE_LIMIT: usize = 5 * 1024 * 1024;
/// The most bytes in a game or a backup. It is more than all that a browser can store would come to.
pub const FILE_LIMIT: usize = 40 * 1024 * 1024;

pub fn too_large() -> Problem {
    Problem::in_file(tr!("This holds more than 5 MB, which is the limit for all but the file of a game or a backup."))
}

pub fn file_too_large() -> Problem {
    Problem::in_file(tr!("This holds more than 40 MB, which is the limit. None of One Sitting's files is so large."))
}
