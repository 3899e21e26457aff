//! Lines of JSON, each behind a checksum that also covers the lines before it.
//! A line that is cut, changed, moved or missing is found, and all before it can be trusted.
//!
//! A line that was upgraded from an older format has a second checksum, which is the one that it had there.

use crate::text::CRC;

/// The checksum of the line before, or the default for a first line.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seal(u32);

/// The checksum that a line opens with, and the rest.
fn parted(line: &str) -> Option<(u32, &str)> {
    let (checksum, rest) = line.split_at_checked(8)?;
    Some((u32::from_str_radix(checksum, 16).ok()?, rest.strip_prefix(' ')?))
}

/// The checksum that a line was first stored with, by which it is known in a copy of any version.
pub(crate) fn first_checksum(line: &str) -> Option<u32> {
    let (checksum, rest) = parted(line)?;
    Some(parted(rest).map_or(checksum, |(older, _)| older))
}

impl Seal {
    fn then(self, words: &str) -> Seal {
        let mut digest = CRC.digest();
        digest.update(&self.0.to_be_bytes());
        digest.update(words.as_bytes());
        Seal(digest.finalize())
    }

    /// The JSON of the next line, if it is whole.
    pub fn open<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let (checksum, rest) = parted(line)?;
        *self = self.then(rest);
        (checksum == self.0).then(|| parted(rest).map_or(rest, |(_, json)| json))
    }
}

#[derive(Default)]
pub(crate) struct SealedLines {
    text: String,
    /// Where each line ends in `text`, and its seal.
    ends: Vec<(usize, Seal)>,
}

impl SealedLines {
    fn last_seal(&self) -> Seal {
        self.ends.last().map_or(Seal::default(), |end| end.1)
    }

    /// Seals a new line.
    pub fn push(&mut self, words: &str) {
        let seal = self.last_seal().then(words);
        self.text += &format!("{:08x} {words}\n", seal.0);
        self.ends.push((self.text.len(), seal));
    }

    /// Adds a stored line just as it is, if it is whole and comes next, and gives its JSON.
    pub fn keep<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let mut seal = self.last_seal();
        let json = seal.open(line)?;
        self.text.extend([line, "\n"]);
        self.ends.push((self.text.len(), seal));
        Some(json)
    }

    pub fn truncate(&mut self, lines: usize) {
        self.ends.truncate(lines);
        self.text.truncate(self.ends.last().map_or(0, |end| end.0));
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
