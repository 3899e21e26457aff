//! Everything that is added to a roll. Plus is bad.

use super::conditions::Posture;
use crate::skirmish::terrain::Cover;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Range {
    Close,
    Long,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Modifier {
    /// The gun's own, for that range.
    Range {
        range: Range,
        amount: i8,
    },
    UnderFire,
    Burst,
    Snap,
    Wounds(u8),
    Tired,
    Evading,
    Posture(Posture),
    /// The ground's, where it is better than the target's own posture.
    Cover(Cover),
    Aimed,
    Spurred,
    Unaware,
    Retry,
    NoSkill,
    WeaponFactor(i8),
    /// This hit's damage, on the roll to stay up.
    Damage(u8),
    Strenuous,
    Umpire(i8),
    /// Running across the line of fire.
    Crossing,
    /// A named deed's own.
    Difficulty(i8),
}

impl Modifier {
    /// The book's table of firing modifiers: the firer's, then the target's.
    pub const FIRING: [Modifier; 11] = [
        Modifier::UnderFire,
        Modifier::Burst,
        Modifier::Snap,
        Modifier::Wounds(1),
        Modifier::Tired,
        Modifier::Evading,
        Modifier::Posture(Posture::Kneeling),
        Modifier::Posture(Posture::Prone),
        Modifier::Posture(Posture::Corner),
        Modifier::Posture(Posture::Foxhole),
        Modifier::Unaware,
    ];
    pub const OTHER: [Modifier; 3] = [Modifier::Retry, Modifier::NoSkill, Modifier::Strenuous];
    /// What the umpire may add to a roll, or take off it.
    pub const UMPIRE: RangeInclusive<i32> = -9..=9;

    pub fn amount(self) -> i32 {
        match self {
            Modifier::Range { amount, .. } | Modifier::WeaponFactor(amount) | Modifier::Umpire(amount) => amount.into(),
            Modifier::Difficulty(amount) => amount.into(),
            Modifier::Wounds(amount) | Modifier::Damage(amount) => amount.into(),
            Modifier::Cover(cover) => cover.amount(),
            Modifier::Burst | Modifier::Aimed | Modifier::Spurred => -2,
            Modifier::Unaware => -1,
            Modifier::Posture(Posture::Open) => 0,
            Modifier::Posture(Posture::Kneeling) => 1,
            Modifier::UnderFire | Modifier::Tired | Modifier::Posture(Posture::Prone | Posture::Corner) => 2,
            Modifier::Snap | Modifier::Evading | Modifier::Crossing | Modifier::Posture(Posture::Foxhole) => 3,
            Modifier::Retry | Modifier::NoSkill | Modifier::Strenuous => 3,
        }
    }
}

impl Posture {
    pub fn modifier(self) -> Option<Modifier> {
        (self != Posture::Open).then_some(Modifier::Posture(self))
    }

    /// One posture counts, so it is the better of a figure's own and the ground's.
    pub(crate) fn or_cover(self, cover: Option<Cover>) -> Option<Modifier> {
        cover.map(Modifier::Cover).into_iter().chain(self.modifier()).max_by_key(|it| it.amount())
    }
}
