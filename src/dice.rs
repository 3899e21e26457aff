//! Dice, the faces that they showed, and exact odds.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Die {
    D4,
    D6,
    D8,
}

impl Die {
    pub const ALL: [Die; 3] = [Die::D4, Die::D6, Die::D8];

    pub const fn sides(self) -> u8 {
        match self {
            Die::D4 => 4,
            Die::D6 => 6,
            Die::D8 => 8,
        }
    }

    pub fn rolls(self) -> impl Iterator<Item = Roll> {
        (1..=self.sides()).map(move |face| Roll { die: self, face })
    }

    pub(crate) fn lowest(self) -> Roll {
        Roll { die: self, face: 1 }
    }

    pub fn showing(self, face: u8) -> Option<Roll> {
        (1..=self.sides()).contains(&face).then_some(Roll { die: self, face })
    }

    /// The roll for a random byte, or `None` for the few bytes that would favour low faces.
    pub fn from_byte(self, byte: u8) -> Option<Roll> {
        let fair = 256 - 256 % u16::from(self.sides());
        (u16::from(byte) < fair).then_some(Roll { die: self, face: byte % self.sides() + 1 })
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "d{}", self.sides())
    }
}

/// A die and a face that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    die: Die,
    face: u8,
}

impl Roll {
    pub fn die(self) -> Die {
        self.die
    }

    pub fn face(self) -> u8 {
        self.face
    }

    /// The row of an eight-row table that this roll picks.
    pub fn row<T>(self, table: &[T; 8]) -> &T {
        &table[usize::from(self.face - 1)]
    }
}

/// An exact probability: so many ways out of so many.
#[derive(Clone, Copy, Debug)]
pub struct Chance {
    ways: u32,
    of: u32,
}

impl Chance {
    pub const fn new(ways: u32, of: u32) -> Self {
        Chance { ways, of }
    }

    /// The share of equally likely cases that hold.
    pub(crate) fn count(cases: impl Iterator<Item = bool>) -> Self {
        cases.fold(Chance::new(0, 0), |sum, holds| Chance::new(sum.ways + u32::from(holds), sum.of + 1))
    }

    /// The chance that it does not happen.
    pub fn against(self) -> Self {
        Chance::new(self.of - self.ways, self.of)
    }

    /// To the nearest whole per cent.
    pub fn percent(self) -> u32 {
        (self.ways * 200 + self.of) / (self.of * 2)
    }
}

impl PartialEq for Chance {
    fn eq(&self, other: &Self) -> bool {
        self.ways * other.of == other.ways * self.of
    }
}

impl PartialOrd for Chance {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        (self.ways * other.of).partial_cmp(&(other.ways * self.of))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_has_the_same_number_of_bytes() {
        for die in Die::ALL {
            for roll in die.rolls() {
                let bytes = (0..=255).filter(|&byte| die.from_byte(byte) == Some(roll)).count();
                assert_eq!(bytes, 256 / usize::from(die.sides()));
            }
        }
    }

    #[test]
    fn a_die_has_no_face_outside_its_sides() {
        assert_eq!(Die::D6.showing(0), None);
        assert_eq!(Die::D6.showing(7), None);
    }
}
