//! Lines of JSON, each behind a checksum that also covers the lines before it.
//! A line that is cut, changed, moved or missing is found, and all before it can be trusted.

use crate::text::CRC;
use serde::Serialize;

/// The checksum of the line before, or the default for a first line.
#[derive(Clone, Copy, Default)]
pub(super) struct Seal(u32);

impl Seal {
    fn then(self, json: &str) -> Seal {
        let mut digest = CRC.digest();
        digest.update(&self.0.to_be_bytes());
        digest.update(json.as_bytes());
        Seal(digest.finalize())
    }

    /// The JSON of the next line, if it is whole.
    pub fn open<'a>(&mut self, line: &'a str) -> Option<&'a str> {
        let (checksum, json) = line.trim().split_once(' ')?;
        *self = self.then(json);
        (u32::from_str_radix(checksum, 16) == Ok(self.0)).then_some(json)
    }
}

#[derive(Default)]
pub(super) struct SealedLines {
    text: String,
    /// Where each line ends in `text`, and its seal.
    ends: Vec<(usize, Seal)>,
}

impl SealedLines {
    pub fn push(&mut self, value: &impl Serialize) {
        let json = super::to_json(value);
        let seal = self.ends.last().map_or(Seal::default(), |end| end.1).then(&json);
        self.text += &format!("{:08x} {json}\n", seal.0);
        self.ends.push((self.text.len(), seal));
    }

    pub fn truncate(&mut self, lines: usize) {
        self.ends.truncate(lines);
        self.text.truncate(self.ends.last().map_or(0, |end| end.0));
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}
