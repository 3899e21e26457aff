//! How a figure differs from a person on the other side.

use serde::ser::{Serialize, SerializeMap, Serializer};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Trait {
    /// On neither side. It is never called, and is not counted among the enemy.
    Neutral,
    NeverBleeds,
    NeverDucks,
    /// Only a weapon that pierces can hurt it.
    Armoured,
    /// It has no hit location, and is never knocked down.
    NoLimbs,
}

impl Trait {
    pub const ALL: [Trait; 5] = [Self::Neutral, Self::NeverBleeds, Self::NeverDucks, Self::Armoured, Self::NoLimbs];

    /// Its key in a file, and the value that the key has on a sheet with this trait.
    pub(crate) fn written(self) -> (&'static str, bool) {
        match self {
            Trait::Neutral => ("neutral", true),
            Trait::NeverBleeds => ("bleeds", false),
            Trait::NeverDucks => ("ducks", false),
            Trait::Armoured => ("armoured", true),
            Trait::NoLimbs => ("limbs", false),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nature {
    /// In the order of [`Trait::ALL`].
    traits: Vec<Trait>,
    hits: Option<u8>,
    speed: Option<u8>,
}

impl Nature {
    pub const HITS: RangeInclusive<i32> = 1..=40;
    pub const SPEEDS: RangeInclusive<i32> = 1..=99;

    pub fn is(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn traits(&self) -> &[Trait] {
        &self.traits
    }

    pub fn set(&mut self, changed: Trait, is_so: bool) {
        self.traits = Trait::ALL.into_iter().filter(|&it| if it == changed { is_so } else { self.is(it) }).collect();
    }

    /// Inches a move, for a vehicle or the lame. `None` if it walks and runs like anyone.
    pub fn speed(&self) -> Option<u8> {
        self.speed
    }

    pub fn set_speed(&mut self, inches: Option<i32>) {
        self.speed = inches.map(|inches| inches.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end()) as u8);
    }

    /// `None` if they come from Strength and Fitness.
    pub(crate) fn own_hits(&self) -> Option<u8> {
        self.hits
    }

    pub(crate) fn set_own_hits(&mut self, hits: Option<i32>) {
        self.hits = hits.map(|hits| hits.clamp(*Self::HITS.start(), *Self::HITS.end()) as u8);
    }
}

/// Only what is unusual, so that an ordinary sheet is written as it always was.
impl Serialize for Nature {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (key, value) in self.traits.iter().map(|it| it.written()) {
            map.serialize_entry(key, &value)?;
        }
        self.hits.iter().try_for_each(|hits| map.serialize_entry("hits", hits))?;
        self.speed.iter().try_for_each(|speed| map.serialize_entry("speed", speed))?;
        map.end()
    }
}
