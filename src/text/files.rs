//! Turning a file into text, and a title into a file's name.

use crate::problem::Problem;
use crate::tr;

/// Refuses RTF, which is text, but so full of codes that whatever could be read from it would be garbled.
pub(crate) fn plain_text_only(text: &str) -> Result<(), Problem> {
    match super::without_byte_order_mark(text).trim_start().starts_with("{\\rtf") {
        true => {
            Err(Problem::in_file(tr!("This is rich text (RTF). Save it as plain text, or copy its text and paste it.")))
        }
        false => Ok(()),
    }
}

/// The text of a file in UTF-8, or in whatever its byte-order mark says.
pub fn decode(bytes: &[u8]) -> Result<String, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    plain_text_only(&text)?;
    let Some((before, _)) = text.split_once('\u{fffd}').filter(|_| is_malformed) else { return Ok(text.into_owned()) };
    let message = tr!(
        "This is not UTF-8 text: it may be a Word file, a PDF, a picture or another encoding. Save it as plain text in \
         UTF-8, which Excel calls “CSV UTF-8”, or copy its text and paste it."
    );
    Err(Problem::on_line(1 + before.matches('\n').count(), "", message))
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
    fn another_encoding_is_refused_with_its_line() {
        assert_eq!(decode(b"one\ncaf\xe9").unwrap_err().line, Some(2));
        assert!(decode(b"Zo\xeb;9").unwrap_err().message.contains("“CSV UTF-8”"));
    }

    #[test]
    fn a_byte_order_mark_is_honoured() {
        let marked: [&[u8]; 3] = [b"\xff\xfe\xeb\0", b"\xfe\xff\0\xeb", b"\xef\xbb\xbf\xc3\xab"];
        assert_eq!(marked.map(|bytes| decode(bytes).unwrap()), ["ë"; 3]);
    }
}
