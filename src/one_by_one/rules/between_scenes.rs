//! What waits until a scene is over: trading dice, and joining or leaving the table.

use super::action::{Event, Played};
use super::fields::Field;
use super::phase::Phase;
use super::refusal::Refusal;
use super::setup::Setup;
use super::state::Game;
use super::turns::Seat;
use crate::dice::Die;

impl Game {
    /// When dice may be traded, a player may leave, and the table may cut to the chase.
    pub fn is_between_scenes(&self) -> bool {
        matches!(self.phase, Phase::Framing(_))
    }

    pub(crate) fn between_scenes(&self) -> Result<(), Refusal> {
        if self.is_between_scenes() { Ok(()) } else { Err(Refusal::OnlyBetweenScenes) }
    }

    pub(crate) fn trade(&mut self, offers: [(Seat, Die); 2]) -> Played {
        let [(one, _), (other, _)] = offers;
        self.between_scenes()?;
        self.present(one)?;
        self.present(other)?;
        if one == other {
            return Err(Refusal::SameSeat.into());
        }
        self.exchange(offers)?;
        Ok(self.put_on_record(Event::Traded { one, other }))
    }

    /// Everyone who has sat down to play, whoever has taken over since.
    pub fn sitters(&self) -> Vec<String> {
        let seated = self.players.iter().take(self.setup.players.len()).map(|player| player.sitter.clone());
        seated.chain(self.guests.iter().cloned()).collect()
    }

    pub(crate) fn join(&mut self, name: &str) -> Played {
        Setup::may_join(&self.sitters(), name)?;
        if self.scene().is_some() || matches!(self.phase, Phase::Credits { .. }) {
            return Err(Refusal::OnlyBetweenScenes.into());
        }
        self.guests.push(name.trim().into());
        Ok(Event::Joined)
    }

    pub(crate) fn guest_leaves(&mut self, name: &str) -> Played {
        self.between_scenes()?;
        let at = self.guests.iter().position(|guest| guest == name).ok_or(Refusal::NoSuchSeat)?;
        self.guests.remove(at);
        Ok(Event::GuestLeft)
    }

    fn may_leave(&self, seat: Seat) -> Result<(), Refusal> {
        self.present(seat)?;
        if self.turns.is_for_two() { Err(Refusal::NeedsBothPlayers) } else { Ok(()) }
    }

    pub(crate) fn leave(&mut self, seat: Seat) -> Played {
        self.may_leave(seat)?;
        if self.turns.survivor() == Some(seat) {
            return Err(Refusal::LastOneLiving.into());
        }
        self.between_scenes()?;
        self.turns.write_out(seat);
        self.phase = self.next_turn();
        Ok(self.put_on_record(Event::Left(seat)))
    }

    pub(crate) fn take_over(&mut self, seat: Seat, by: Seat) -> Played {
        self.may_leave(by)?;
        let name = self.player(by).name.clone();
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
        Ok(self.put_on_record(Event::TakenOver(seat)))
    }
}
