//! What a weapon's hit does.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Damage {
    pub(crate) weapon: String,
    pub dice: u8,
    /// Whether no armour stops it.
    pub pierces: bool,
}

impl Damage {
    pub const MOST_DICE: u8 = 6;

    /// From no weapon in particular.
    pub(crate) fn of(dice: u8) -> Self {
        Damage { weapon: String::new(), dice, pierces: false }
    }
}
