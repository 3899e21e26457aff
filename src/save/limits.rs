//! How large a file or a link may be.

use crate::picture::Picture;
use crate::problem::Problem;
use crate::tr;

/// The most bytes in a link once it is inflated, or in a file that is neither a game nor a backup.
pub const SIZE_LIMIT: usize = 5 * 1024 * 1024;
/// The most bytes in a game or a backup. It is more than all that a browser can store would come to.
pub const FILE_LIMIT: usize = 40 * 1024 * 1024;

/// The same with the pictures that it carries, which are a third longer as text.
pub const PICTURED_FILE_LIMIT: usize = FILE_LIMIT + Picture::MOST_KEPT * Picture::MOST_BYTES / 3 * 4;

/// The most bytes that are read of a file which starts like this.
pub fn of_file(head: &[u8]) -> usize {
    let is_ours = String::from_utf8_lossy(&head[..head.len().min(400)]).contains("one-sitting-");
    if is_ours { PICTURED_FILE_LIMIT } else { FILE_LIMIT }
}

pub fn too_large() -> Problem {
    Problem::in_file(tr!("This holds more than 5 MB, which is the limit for all but the file of a game or a backup."))
}

pub fn file_too_large() -> Problem {
    Problem::in_file(tr!("This holds more than 40 MB, which is the limit for all but maps and their pictures."))
}
