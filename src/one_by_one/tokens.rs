//! What a player may do out of turn: cuts, rewrites, abilities, trades and leaving the table.

use super::game::Played;
use super::*;
use crate::dice::Die;

/// A token, a trade, a repeated roll or a departure.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Entry {
    pub event: Event,
    /// How many scenes had been begun, the climax among them.
    pub scenes: u8,
    /// Who played each seat at the time.
    pub players: Vec<String>,
}

impl Game {
    pub(super) fn put_on_record(&mut self, event: Event) -> Event {
        let in_scene = self.scene().is_some() && !matches!(self.phase, Phase::Aftermath(_));
        let in_climax = matches!(self.phase, Phase::Climax(_));
        let scenes = self.scenes.len() as u8 + u8::from(in_scene || in_climax);
        self.record.push(Entry {
            event,
            scenes,
            players: self.players.iter().map(|player| player.name.clone()).collect(),
        });
        event
    }

    fn present(&self, seat: Seat) -> Result<&Player, Refusal> {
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
            _ if scene.is_some_and(|scene| scene.lead == seat) => Err(Refusal::LeadCannotCut),
            (Token::Cut, _) => Ok(()),
            _ if self.anyone_may_rewrite || scene.is_some_and(|scene| scene.supporting == seat) => Ok(()),
            (Token::Rewrite, _) => Err(Refusal::OnlySupportingRewrites),
        }
    }

    pub(super) fn spend(&mut self, seat: Seat, token: Token) -> Played {
        self.may_spend(seat, token)?;
        self.players[seat.index()].spent.push(token);
        Ok(self.put_on_record(Event::Spent(seat, token)))
    }

    /// When dice may be traded, a player may leave, and the table may cut to the chase.
    pub fn is_between_scenes(&self) -> bool {
        matches!(self.phase, Phase::Framing(_))
    }

    pub(super) fn between_scenes(&self) -> Result<(), Refusal> {
        if self.is_between_scenes() { Ok(()) } else { Err(Refusal::OnlyBetweenScenes) }
    }

    pub(super) fn trade(&mut self, offers: [(Seat, Die); 2]) -> Played {
        let [(one, _), (other, _)] = offers;
        self.between_scenes()?;
        self.present(one)?;
        self.present(other)?;
        if one == other {
            return Err(Refusal::SameSeat.into());
        }
        self.exchange(offers)?;
        Ok(self.put_on_record(Event::Traded(one, other)))
    }

    pub(super) fn leave(&mut self, seat: Seat) -> Played {
        self.present(seat)?;
        if self.turns.survivor() == Some(seat) {
            return Err(Refusal::LastOneLiving.into());
        }
        self.between_scenes()?;
        self.turns.write_out(seat);
        self.phase = self.next_turn();
        Ok(self.put_on_record(Event::Left(seat)))
    }

    pub(super) fn take_over(&mut self, seat: Seat, by: Seat) -> Played {
        let name = self.present(by)?.name.clone();
        if self.turns.survivor() != Some(seat) {
            return Err(Refusal::SeveralAlive.into());
        }
        if seat == by {
            return Err(Refusal::SameSeat.into());
        }
        if !matches!(self.phase, Phase::Climax(_)) {
            self.between_scenes()?;
        }
        // A character who went by their player's name keeps it.
        let character = self.character(seat).to_owned();
        if self.text(Field::Name(seat)).trim().is_empty() {
            self.write(Field::Name(seat), &character)?;
        }
        self.players[seat.index()].name = name;
        self.settle_first_names();
        Ok(self.put_on_record(Event::TakenOver(seat)))
    }
}
