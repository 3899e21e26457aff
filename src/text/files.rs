//! Turning a file into text, and a title into a file's name.

use crate::problem::Problem;
use crate::tr;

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
        assert!(decode(b"\xff\xfeA\0").unwrap_err().message.contains("UTF-16"));
    }
}
