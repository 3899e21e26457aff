//! Where the table may type.

use super::turns::Seat;
use crate::text::{LINE_LIMIT, NAME_LIMIT, TITLE_LIMIT};
use serde::{Deserialize, Serialize};

/// Somewhere that the table may type. All are optional.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Field {
    Name(Seat),
    Age(Seat),
    Gender(Seat),
    Notes(Seat),
    /// On the connection that this seat made.
    ConnectionNotes(Seat),
    Monster,
    Plan,
    /// The table's own line about a scene, which answers its question, by the scene's index.
    Epilogue(u8),
    Finale,
    /// Replaces a line of the story that the app wrote.
    Retold(Line),
    /// The answer to a script's setting question.
    Setting,
    LastWords(Seat),
    /// What became of a character, or of their memory.
    Afterwards(Seat),
    Title,
}

impl Field {
    /// The most characters that it takes.
    pub fn limit(self) -> usize {
        match self {
            Field::Name(_) | Field::Age(_) | Field::Gender(_) => NAME_LIMIT,
            Field::Title => TITLE_LIMIT,
            Field::Retold(_) => 4 * LINE_LIMIT,
            _ => LINE_LIMIT,
        }
    }
}

/// A line of the story that the app writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    Background,
    Character(Seat),
    Connection(Seat),
    Crisis,
    Framing(u8),
    Outcome(u8),
    Omen(u8),
    /// What went on the record after so many scenes.
    Record(u8),
    Climax,
    /// What became of a living character whose player left.
    Departure(Seat),
}
