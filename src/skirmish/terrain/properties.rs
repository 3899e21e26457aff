//! What a piece of terrain does to sight, cover and movement. None of it follows from how it is drawn.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sight {
    #[default]
    Clear,
    /// It reaches two inches in.
    Dim,
    Blocked,
}

/// From the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cover {
    Low,
    Foliage,
    /// No shape has this: whatever blocks sight gives it to a figure that is only partly seen.
    Corner,
    Window,
    Ditch,
    Foxhole,
}

impl Cover {
    /// Those that a shape may give.
    pub(crate) const GIVEN: [Cover; 5] = [Cover::Low, Cover::Foliage, Cover::Window, Cover::Ditch, Cover::Foxhole];

    /// What it adds to the dice.
    pub fn amount(self) -> i32 {
        match self {
            Cover::Low | Cover::Foliage => 1,
            Cover::Corner | Cover::Window | Cover::Ditch => 2,
            Cover::Foxhole => 3,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Going {
    #[default]
    Free,
    /// Only at a walk.
    Slow,
    Blocked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Door {
    Open,
    /// It is opened on the way through.
    Shut,
    Locked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Properties {
    #[serde(skip_serializing_if = "is_default")]
    pub sight: Sight,
    #[serde(skip_serializing_if = "is_default")]
    pub cover: Option<Cover>,
    #[serde(skip_serializing_if = "is_default")]
    pub going: Going,
    #[serde(skip_serializing_if = "is_default")]
    pub door: Option<Door>,
    /// Whether they hold only along its edge, as a room's walls do.
    #[serde(skip_serializing_if = "is_default")]
    pub hollow: bool,
    /// Whether it cancels the shapes under it, as a doorway does a wall, or a bridge a river.
    #[serde(skip_serializing_if = "is_default")]
    pub opening: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Properties {
    pub(super) fn sight_now(self) -> Sight {
        if self.door == Some(Door::Open) { Sight::Clear } else { self.sight }
    }

    pub(crate) fn going_now(self) -> Going {
        if self.door == Some(Door::Locked) { Going::Blocked } else { self.going }
    }
}

/// The usual sets of properties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    OnlyDrawn,
    Solid,
    Low,
    Room,
    Door,
    LockedDoor,
    Window,
    Ditch,
    Foxhole,
    Wood,
    Smoke,
    Barrier,
    Deck,
}

impl Preset {
    pub const ALL: [Preset; 13] = {
        use Preset::{
            Barrier, Deck, Ditch, Door, Foxhole, LockedDoor, Low, OnlyDrawn, Room, Smoke, Solid, Window, Wood,
        };
        [OnlyDrawn, Solid, Low, Room, Door, LockedDoor, Window, Ditch, Foxhole, Wood, Smoke, Barrier, Deck]
    };

    pub fn properties(self) -> Properties {
        let of = |sight, cover, going| Properties { sight, cover, going, ..Properties::default() };
        let door = |door| Properties { door: Some(door), opening: true, ..of(Sight::Blocked, None, Going::Free) };
        match self {
            Preset::OnlyDrawn => Properties::default(),
            Preset::Solid => of(Sight::Blocked, None, Going::Blocked),
            Preset::Low => of(Sight::Clear, Some(Cover::Low), Going::Slow),
            Preset::Room => Properties { hollow: true, ..Preset::Solid.properties() },
            Preset::Door => door(Door::Shut),
            Preset::LockedDoor => door(Door::Locked),
            Preset::Window => Properties { opening: true, ..of(Sight::Clear, Some(Cover::Window), Going::Blocked) },
            Preset::Ditch => of(Sight::Clear, Some(Cover::Ditch), Going::Free),
            Preset::Foxhole => of(Sight::Clear, Some(Cover::Foxhole), Going::Free),
            Preset::Wood => of(Sight::Dim, Some(Cover::Foliage), Going::Slow),
            Preset::Smoke => of(Sight::Dim, Some(Cover::Foliage), Going::Free),
            Preset::Barrier => of(Sight::Clear, None, Going::Blocked),
            Preset::Deck => Properties { opening: true, ..Properties::default() },
        }
    }

    /// `None` for properties that were written by hand.
    pub fn of(properties: Properties) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.properties() == properties)
    }
}
