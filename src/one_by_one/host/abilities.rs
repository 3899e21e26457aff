//! Abilities that do something to the dice as they are spent.

use crate::dice::Die;
use crate::one_by_one::game::Played;
use crate::one_by_one::script::{Detail, Effect, Section};
use crate::one_by_one::*;
use crate::save::Faces;

impl Game {
    /// `None` for an ability that only changes the story.
    pub fn ability_effect(&self, seat: Seat) -> Option<Effect> {
        match self.seated(seat).ok()?.line(Section::Abilities)?.telling.detail {
            Detail::Ability(effect) => Some(effect),
            _ => None,
        }
    }

    fn spend_for(&mut self, seat: Seat, effect: Effect) -> Played {
        if self.ability_effect(seat) != Some(effect) {
            return Err(Refusal::NotNow.into());
        }
        self.spend(seat, Token::Ability)
    }

    pub(super) fn spend_to_roll_again(&mut self, seat: Seat, faces: &mut Faces) -> Played {
        self.spend_for(seat, Effect::RollAgain)?;
        self.roll_again(faces)
    }

    pub(super) fn spend_to_trade(&mut self, offers: [(Seat, Die); 2]) -> Played {
        self.spend_for(offers[0].0, Effect::TradeDice)?;
        self.trade(offers)
    }
}
