//! The Cut, the Rewrite and the ability, each of which a player has once a game.

use super::action::{Event, Played};
use super::cast::{Player, Token};
use super::lines::Cue;
use super::phase::Phase;
use super::refusal::Refusal;
use super::state::Game;
use super::turns::Seat;
use crate::one_by_one::script::{Detail, Effect};

impl Game {
    pub(crate) fn present(&self, seat: Seat) -> Result<&Player, Refusal> {
        let player = self.seated(seat)?;
        if self.turns.is_gone(seat) { Err(Refusal::PlayerHasLeft) } else { Ok(player) }
    }

    fn may_spend(&self, seat: Seat, token: Token) -> Result<(), Refusal> {
        if !self.present(seat)?.holds(token) {
            return Err(Refusal::AlreadySpent);
        }
        let scene = self.scene();
        match (token, &self.phase) {
            // An ability may have dice traded, which happens between scenes.
            (Token::Ability, Phase::Framing(_) | Phase::Climax(_)) => Ok(()),
            (_, Phase::Climax(_)) => Err(Refusal::NotInClimax),
            (_, phase) if scene.is_none() && *phase != Phase::Crisis => Err(Refusal::NotInScene),
            (Token::Ability, _) => Ok(()),
            _ if scene.is_some_and(|scene| self.turns.owner(scene.lead) == self.turns.owner(seat)) => {
                Err(Refusal::LeadCannotCut)
            }
            (Token::Cut, _) => Ok(()),
            _ if self.anyone_may_rewrite || scene.is_some_and(|scene| scene.supporting == seat) => Ok(()),
            (Token::Rewrite, _) => Err(Refusal::OnlySupportingRewrites),
        }
    }

    pub(crate) fn spend(&mut self, seat: Seat, token: Token) -> Played {
        self.may_spend(seat, token)?;
        self.players[seat.index()].spent.push(token);
        Ok(self.put_on_record(Event::Spent { seat, token }))
    }

    /// `None` for an ability that only changes the story.
    pub fn ability_effect(&self, seat: Seat) -> Option<Effect> {
        if let Detail::Ability(effect) = self.lines.get(Cue::Ability(seat))?.telling.detail {
            Some(effect)
        } else {
            None
        }
    }

    pub(crate) fn spend_for(&mut self, seat: Seat, effect: Effect) -> Played {
        if self.ability_effect(seat) != Some(effect) {
            return Err(Refusal::NotNow.into());
        }
        self.spend(seat, Token::Ability)
    }
}
