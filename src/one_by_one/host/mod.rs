//! What a good host adds to the book: fresh lines, limits, prompts and a pace. All of it is House.

mod abilities;
mod callbacks;
mod deck;
mod limits;
mod names;
mod pace;
mod prompts;

pub use callbacks::{Callback, Job};
pub use deck::Origin;
pub(super) use deck::{Deck, Draw, Told};
pub use pace::Pace;
pub(super) use prompts::Staging;

use super::game::Played;
use super::*;
use crate::dice::Die;
use crate::save::Faces;
use serde::{Deserialize, Serialize};

/// An action that the book does not have.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum House {
    /// One player's limits. Where they differ from another's, the stricter stands.
    AddLimits(Vec<(String, Limit)>),
    /// Whether a roll always gets its own row, even one that has come up before.
    ByTheBook(bool),
    /// The minutes that are left, if the table cares, and the time now in milliseconds.
    SetPace(Option<u16>, u64),
    /// The remaining flashbacks lapse.
    CutToTheChase,
    /// Draws a twist for a scene that is stuck.
    Twist,
    /// Spends an ability that has the last roll made again.
    SpendToRollAgain(Seat),
    /// Spends the first seat's ability, which trades a die with another.
    SpendToTrade([(Seat, Die); 2]),
}

impl From<House> for Action {
    fn from(house: House) -> Self {
        Action::House(house)
    }
}

impl Game {
    pub(super) fn apply_house(&mut self, action: &House, faces: &mut Faces) -> Played {
        match *action {
            House::AddLimits(ref limits) => self.add_limits(limits),
            House::ByTheBook(is_on) => {
                self.deck.by_the_book = is_on;
                Ok(Event::OptionSet)
            }
            House::SetPace(minutes, now) => self.set_pace(minutes, now),
            House::CutToTheChase => self.cut_to_the_chase(),
            House::Twist => self.draw_twist(),
            House::SpendToRollAgain(seat) => self.spend_to_roll_again(seat, faces),
            House::SpendToTrade(offers) => self.spend_to_trade(offers),
        }
    }

    pub fn is_by_the_book(&self) -> bool {
        self.deck.by_the_book
    }

    /// What has come up tonight, for [`Setup::having_heard`] on another evening.
    pub fn lines_heard(&self) -> &[u32] {
        self.deck.used()
    }
}
