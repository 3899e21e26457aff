//! A player's sheet, as their own phone keeps it.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KeptSheet {
    /// The character's, and the game's.
    pub name: String,
    pub title: String,
    /// All that follows `#/open/` in the link that it came by.
    pub link: String,
    pub ticks: Ticks,
}

/// What a player has crossed off. `None` until they first do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ticks {
    pub hits: Option<u8>,
    pub magazines: Option<u8>,
}
