//! What a reader found wrong with a file, and where.

use crate::tr;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Severity {
    /// The file cannot be played until this is mended.
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    severity: Severity,
    /// Counted from 1.
    pub line: Option<usize>,
    /// The table or field; empty for the file as a whole.
    pub place: String,
    /// The cause, and what to do.
    pub message: String,
}

impl Problem {
    pub(crate) fn in_file(message: impl Into<String>) -> Self {
        Problem::in_field("", message.into())
    }

    pub fn in_field(place: &str, message: String) -> Self {
        Problem { severity: Severity::Error, line: None, place: place.into(), message }
    }

    pub(crate) fn on_line(line: usize, place: &str, message: String) -> Self {
        Problem { line: Some(line), ..Problem::in_field(place, message) }
    }

    pub(crate) fn warning(self) -> Self {
        Problem { severity: Severity::Warning, ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Problem { place, message, .. } = self;
        f.write_str(&match (self.line, place.is_empty()) {
            (Some(line), true) => tr!("Line {line}: {message}", line, message),
            (Some(line), false) => tr!("Line {line}, {place}: {message}", line, place, message),
            (None, true) => message.clone(),
            (None, false) => tr!("{place}: {message}", place, message),
        })
    }
}

/// The start of a user's text, in quotation marks, to show in a message.
pub(crate) fn quoted(text: &str) -> String {
    let line = text.char_indices().nth(40).map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]));
    tr!("“{line}”", line)
}
