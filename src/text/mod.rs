//! Users' text: its limits, its lines and its letters.

mod direction;
mod files;
mod names;
mod stems;

pub use direction::{isolated, unfenced};
pub(crate) use files::plain_text_only;
pub use files::{decode, file_stem};
pub(crate) use names::{folded_name, is_mistyped, language_code, likely, same_name};
pub(crate) use stems::{stem, words_in};

use crc::{CRC_32_ISO_HDLC, Crc};

/// The most characters in a name.
pub const NAME_LIMIT: usize = 30;
/// The most characters in a title, a role or the name of a skill.
pub const TITLE_LIMIT: usize = 60;
/// The most characters in a question, a note or a line of the story.
pub const LINE_LIMIT: usize = 500;
/// The most characters in a briefing or another long passage.
pub const PASSAGE_LIMIT: usize = 5000;

pub(crate) static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The same on every device and in every release, which a `Hash` is not.
pub(crate) fn checksum(text: &str) -> u32 {
    CRC.checksum(text.as_bytes())
}

pub fn fits(text: &str, limit: usize) -> bool {
    text.chars().nth(limit).is_none()
}

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn lower_case(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { unicode::lower_case(text) }
}

pub(crate) fn without_byte_order_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The lines of a text, whichever line ends it has.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = &str> {
    const ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    without_byte_order_mark(text).split('\n').flat_map(|line| line.trim_end_matches('\r').split(ENDS))
}

/// Every line break parts two, unless it comes in mid-sentence, as in text from a PDF or an e-mail.
pub fn paragraphs(text: &str) -> Vec<String> {
    let (mut paragraphs, mut is_open) = (Vec::<String>::new(), false);
    for line in lines(text).map(str::trim) {
        match paragraphs.last_mut().filter(|_| is_open && line.starts_with(char::is_lowercase)) {
            Some(paragraph) => *paragraph += &format!(" {line}"),
            None => paragraphs.extend((!line.is_empty()).then(|| line.into())),
        }
        is_open = line.ends_with(|c: char| c.is_alphanumeric() || c == ',');
    }
    paragraphs
}

/// Unicode's composed form (NFC), so that an accent is the same however it was typed.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() { text.into() } else { unicode::composed(text) }
}

/// A browser already has Unicode's tables, so the app does not download them again.
#[cfg(target_arch = "wasm32")]
mod unicode {
    pub fn composed(text: &str) -> String {
        js_sys::JsString::from(text).normalize("NFC").into()
    }

    pub fn lower_case(text: &str) -> String {
        js_sys::JsString::from(text).to_lower_case().into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod unicode {
    pub fn composed(text: &str) -> String {
        unicode_normalization::UnicodeNormalization::nfc(text).collect()
    }

    pub fn lower_case(text: &str) -> String {
        text.to_lowercase()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_line_break_parts_paragraphs_unless_it_is_in_mid_sentence() {
        let parted = paragraphs("The truth: It is\nempty.\r\nThe ferry: Slow\nHemi: Late.\n\n\nand so on");
        assert_eq!(parted, ["The truth: It is empty.", "The ferry: Slow", "Hemi: Late.", "and so on"]);
    }
}
