//! A map's picture. Whatever is stored holds only its name, and a file has its bytes after the first use of that name.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use serde::{Serialize, Serializer};
use std::fmt;

const PREFIX: &str = "picture-";
const DIGITS: usize = 16;

/// A checksum of its bytes, so that one picture has one name wherever it is used. `js/pictures.js` knows its form too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture(u64);

impl Picture {
    /// As it is kept, once the browser has shrunk it.
    pub const MOST_BYTES: usize = 2 * 1024 * 1024;
    /// On one device, so that a backup of them all can be opened.
    pub const MOST_KEPT: usize = 100;

    pub fn of(bytes: &[u8]) -> Self {
        const CRC: crc::Crc<u64> = crc::Crc::<u64>::new(&crc::CRC_64_XZ);
        Picture(CRC.checksum(bytes))
    }

    pub fn named(name: &str) -> Option<Self> {
        let is_a_name = |digits: &&str| digits.len() == DIGITS && digits.bytes().all(|it| it.is_ascii_hexdigit());
        u64::from_str_radix(name.strip_prefix(PREFIX).filter(is_a_name)?, 16).ok().map(Picture)
    }

    /// Each that a text names, with what follows its name.
    fn all_in(text: &str) -> impl Iterator<Item = (Picture, &str)> {
        text.match_indices(PREFIX).filter_map(|(at, _)| {
            let (name, rest) = text[at..].split_at_checked(PREFIX.len() + DIGITS)?;
            Some((Picture::named(name)?, rest))
        })
    }

    pub fn is_in(text: &str) -> bool {
        Picture::all_in(text).next().is_some()
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{PREFIX}{:016x}", self.0)
    }
}

impl Serialize for Picture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A file, parted from the pictures that it carried.
#[derive(Debug, Default, PartialEq)]
pub struct Unpacked {
    pub text: String,
    pub pictures: Vec<(Picture, Vec<u8>)>,
    /// How many were not what their names say. The text is whole without them.
    pub damaged: usize,
}

/// In a file, a name is followed by a colon and base64.
pub fn unpack(file: &str) -> Unpacked {
    let (mut unpacked, mut left) = (Unpacked::default(), file);
    let next = |left| Picture::all_in(left).find_map(|(name, rest)| Some((name, rest.strip_prefix(':')?)));
    while let Some((picture, rest)) = next(left) {
        let is_digit = |it: &u8| it.is_ascii_alphanumeric() || b"+/=".contains(it);
        let (digits, after) = rest.split_at(rest.bytes().take_while(is_digit).count());
        unpacked.text += &left[..left.len() - rest.len() - 1];
        match STANDARD.decode(digits) {
            Ok(bytes) if bytes.len() <= Picture::MOST_BYTES && Picture::of(&bytes) == picture => {
                unpacked.pictures.push((picture, bytes));
            }
            _ => unpacked.damaged += 1,
        }
        left = after;
    }
    unpacked.text += left;
    unpacked
}
