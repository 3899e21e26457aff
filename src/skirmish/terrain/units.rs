//! A length in words.

use super::geometry::Inches;
use crate::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Units {
    Inches,
    /// Always whole.
    Centimetres,
}

impl Units {
    /// "7.5 in".
    pub fn short(self, length: Inches) -> String {
        match (self, length.tenths() / 10, length.tenths() % 10) {
            (Units::Centimetres, ..) => tr!("{length} cm", length = (length.tenths() * 254 + 500) / 1000),
            (Units::Inches, whole, 0) => tr!("{length} in", length = whole),
            (Units::Inches, whole, tenths) => tr!("{whole}.{tenths} in", whole, tenths),
        }
    }

    /// "2 inches".
    pub fn in_a_sentence(self, length: Inches) -> String {
        match self == Units::Inches && length.tenths() % 10 == 0 {
            true => tr!("{n} inch" | "{n} inches" % length.tenths() / 10),
            false => self.short(length),
        }
    }
}
