//! What ties two characters, and the question that they answer. Saved games hold it as text, so its form is fixed.

use super::dashes::split_at_dash;
use serde::Serialize;
use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tie {
    Roles([String; 2]),
    Shared(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Connection {
    pub tie: Tie,
    pub question: String,
}

/// A colon between two digits is part of a time, as in "9:30".
fn split_at_colon(text: &str) -> Option<(&str, &str)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut splits = text.match_indices(':').map(|(at, _)| (&text[..at], &text[at + 1..]));
    splits.find(|(before, after)| !(before.ends_with(is_digit) && after.starts_with(is_digit)))
}

impl Connection {
    /// "Heir / Executor: What was taken?" The label ends at the colon, and a slash parts two roles.
    pub fn parse(text: &str) -> Self {
        let at_dash = || split_at_dash(text).filter(|(_, question)| question.contains('?'));
        let split = split_at_colon(text).or_else(at_dash).filter(|(label, _)| !label.trim().is_empty());
        let (label, question) = split.unwrap_or((text, ""));
        let tie = match label.split('/').map(str::trim).collect::<Vec<_>>()[..] {
            [one, other] if !one.is_empty() && !other.is_empty() && !label.contains('?') => {
                Tie::Roles([one.into(), other.into()])
            }
            _ => Tie::Shared(label.trim().into()),
        };
        Connection { tie, question: question.trim().into() }
    }
}

impl Display for Connection {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match &self.tie {
            Tie::Roles([one, other]) => write!(f, "{one} / {other}")?,
            Tie::Shared(label) => f.write_str(label)?,
        }
        if self.question.is_empty() { Ok(()) } else { write!(f, ": {}", self.question) }
    }
}
