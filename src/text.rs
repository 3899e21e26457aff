//! Users' text: its limits, and turning a file into it.

use crate::problem::Problem;
use crate::tr;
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

/// Whether two names would be taken for the same one at the table.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    folded_name(one) == folded_name(other)
}

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(crate) fn folded_name(name: &str) -> String {
    lower_case(&composed(&single_spaced(name)))
}

pub fn lower_case(text: &str) -> String {
    if text.is_ascii() { text.to_ascii_lowercase() } else { unicode::lower_case(text) }
}

/// The known word that a typed one is, or is a slip for. Letter case does not count.
pub(crate) fn likely<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = folded_name(typed);
    let near = |word: &'a str| {
        let folded = folded_name(word);
        // A short word is too like others to forgive it much.
        let allowed = match folded.chars().count() {
            8.. => 2,
            4.. if folded.chars().next() == typed.chars().next() => 1,
            _ => 0,
        };
        let slips = (typed.len() <= 2 * folded.len()).then(|| strsim::osa_distance(&typed, &folded))?;
        (slips <= allowed).then_some((slips, word))
    };
    known.into_iter().filter_map(near).min_by_key(|near| near.0).map(|near| near.1)
}

/// "de" or "pt-BR", if that is what was typed.
pub(crate) fn language_code(typed: &str) -> Option<String> {
    let (language, region) = typed.trim().split_once(['-', '_']).unwrap_or((typed.trim(), ""));
    let is_part =
        |part: &str, most: usize| (2..=most).contains(&part.len()) && part.bytes().all(|it| it.is_ascii_alphabetic());
    let code = [language.to_ascii_lowercase(), region.to_ascii_uppercase()].join("-");
    (is_part(language, 3) && (region.is_empty() || is_part(region, 2))).then(|| code.trim_end_matches('-').into())
}

/// Refuses RTF, which is text, but so full of codes that whatever could be read from it would be garbled.
pub(crate) fn plain_text_only(bytes: &[u8]) -> Result<(), Problem> {
    match bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start().starts_with(b"{\\rtf") {
        true => {
            Err(Problem::in_file(tr!("This is rich text (RTF). Save it as plain text, or copy its text and paste it.")))
        }
        false => Ok(()),
    }
}

/// The text of a UTF-8 file.
pub fn decode(bytes: &[u8]) -> Result<&str, Problem> {
    plain_text_only(bytes)?;
    let advised = |cause: String| {
        [cause, tr!("Save it as plain text with the UTF-8 encoding, or copy its text and paste it.")].join(" ")
    };
    if bytes.contains(&0) {
        let cause = tr!("This is not a UTF-8 text file: it may be a Word file, a PDF, a picture or UTF-16 text.");
        return Err(Problem::in_file(advised(cause)));
    }
    std::str::from_utf8(bytes).map_err(|error| {
        let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
        Problem::on_line(line, "", advised(tr!("This is not UTF-8 text.")))
    })
}

/// Nesting is limited to 128 levels, by serde_json.
pub(crate) fn json(text: &str) -> Result<serde_json::Value, Problem> {
    serde_json::from_str(without_byte_order_mark(text)).map_err(|error| {
        let cause = error.to_string();
        let message = match cause.split(" at line").next().unwrap_or_default() {
            _ if text.trim().is_empty() => tr!("The file is empty."),
            _ if error.is_eof() => tr!("The file is cut off: it ends in the middle. Get a whole copy."),
            "recursion limit exceeded" => tr!("The file is nested more than 128 deep, which none of ours is."),
            cause => tr!(
                "This is not valid JSON at column {column}: {cause}. Check its commas and straight quotes.",
                cause,
                column = error.column()
            ),
        };
        Problem::on_line(error.line().max(1), "", message)
    })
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

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
pub fn listed(names: &[String]) -> String {
    crate::translate::list(names)
}

/// A title as a file name that is safe on every system, without its extension.
pub fn file_stem(title: &str) -> String {
    // Beyond ASCII, only spaces and punctuation go, so that the marks of every alphabet stay with their letters.
    let is_punctuation =
        |c: char| matches!(c, '\0'..='¿' | '\u{2000}'..='\u{200b}' | '\u{200e}'..='\u{206f}' | '\u{feff}');
    let is_gap = |c: char| !c.is_alphanumeric() && (is_punctuation(c) || c.is_whitespace());
    let words: Vec<&str> = title.split(is_gap).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(60).collect();
    if stem.is_empty() { "untitled".into() } else { stem }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_name_holds_no_path_or_markup() {
        assert_eq!(file_stem("../<b>Zoë's</b>: [night](x)"), "b-Zoë-s-b-night-x");
        assert_eq!(file_stem("???"), "untitled");
        assert_eq!(file_stem("“a”\u{202e}txt.exe"), "a-txt-exe");
    }

    #[test]
    fn a_file_name_keeps_its_combining_marks() {
        assert_eq!(file_stem("Zoe\u{308}: हिन्दी, น้ำ"), "Zoe\u{308}-हिन्दी-น้ำ");
    }

    #[test]
    fn names_differ_by_more_than_case_spacing_or_how_an_accent_is_stored() {
        assert!(same_name(" ZOË  Ann", "zoe\u{308} ann"));
        assert!(!same_name("Zoe", "Zoë"));
    }

    #[test]
    fn one_line_break_parts_paragraphs_unless_it_is_in_mid_sentence() {
        let parted = paragraphs("The truth: It is\nempty.\r\nThe ferry: Slow\nHemi: Late.\n\n\nand so on");
        assert_eq!(parted, ["The truth: It is empty.", "The ferry: Slow", "Hemi: Late.", "and so on"]);
    }

    #[test]
    fn another_encoding_is_refused_with_its_line() {
        assert_eq!(decode(b"one\ncaf\xe9").unwrap_err().line, Some(2));
        assert!(decode(b"\xff\xfeA\0").unwrap_err().message.contains("UTF-16"));
    }
}
