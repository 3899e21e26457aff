//! The look of a script.

use serde::{Deserialize, Serialize};

/// An emblem, with the two colours that go with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Poster {
    Stars,
    Pines,
    Orbit,
    Lamp,
    Door,
    #[default]
    Moon,
}

impl Poster {
    pub(crate) const ALL: [Poster; 6] =
        [Poster::Stars, Poster::Pines, Poster::Orbit, Poster::Lamp, Poster::Door, Poster::Moon];

    pub fn word(self) -> &'static str {
        match self {
            Poster::Stars => "stars",
            Poster::Pines => "pines",
            Poster::Orbit => "orbit",
            Poster::Lamp => "lamp",
            Poster::Door => "door",
            Poster::Moon => "moon",
        }
    }
}

/// All that a script's poster shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Billing {
    pub title: String,
    pub hook: String,
    pub notes: String,
    pub poster: Poster,
    pub language: String,
}
