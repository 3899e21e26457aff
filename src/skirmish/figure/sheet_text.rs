//! The parts of a sheet that are typed, and how long each may be.

use super::sheet::Sheet;
use crate::text::{NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SheetText {
    Name,
    Player,
    Role,
    Height,
    Background,
    Secret,
}

impl SheetText {
    pub(crate) const ALL: [Self; 6] =
        [Self::Name, Self::Player, Self::Role, Self::Height, Self::Background, Self::Secret];

    /// Its key in a file.
    pub(crate) fn key(self) -> &'static str {
        match self {
            SheetText::Name => "name",
            SheetText::Player => "player",
            SheetText::Role => "role",
            SheetText::Height => "height",
            SheetText::Background => "background",
            SheetText::Secret => "secret",
        }
    }

    pub fn limit(self) -> usize {
        match self {
            SheetText::Name | SheetText::Player | SheetText::Height => NAME_LIMIT,
            SheetText::Role => TITLE_LIMIT,
            SheetText::Background | SheetText::Secret => PASSAGE_LIMIT,
        }
    }
}

impl Sheet {
    pub fn text(&self, part: SheetText) -> &str {
        match part {
            SheetText::Name => &self.name,
            SheetText::Player => &self.player,
            SheetText::Role => &self.role,
            SheetText::Height => &self.height,
            SheetText::Background => &self.background,
            SheetText::Secret => &self.secret,
        }
    }

    pub fn text_mut(&mut self, part: SheetText) -> &mut String {
        match part {
            SheetText::Name => &mut self.name,
            SheetText::Player => &mut self.player,
            SheetText::Role => &mut self.role,
            SheetText::Height => &mut self.height,
            SheetText::Background => &mut self.background,
            SheetText::Secret => &mut self.secret,
        }
    }

    /// Which of its texts an edit changes, if it changes one and no value.
    pub(crate) fn typed_in(&self, edited: &Sheet) -> Option<SheetText> {
        let mut changed = SheetText::ALL.into_iter().filter(|&part| self.text(part) != edited.text(part));
        changed.next().filter(|_| changed.next().is_none() && self.has_values_of(edited))
    }

    /// Whether two sheets differ in nothing that a roll depends on.
    pub fn has_values_of(&self, other: &Sheet) -> bool {
        self.scores().eq(other.scores()) && self.kit == other.kit && self.nature == other.nature
    }
}
