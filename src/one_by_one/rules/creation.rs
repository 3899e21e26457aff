//! Making the characters, and finding the first player.

use super::action::{Event, Played, Purpose};
use super::cast::{Assignment, Bond, Source};
use super::fields::Field;
use super::lines::Cue;
use super::phase::Phase;
use super::refusal::Refusal;
use super::state::Game;
use super::turns::Seat;
use crate::dice::{Die, Roll};
use crate::log::{Edition, Faces};
use crate::one_by_one::script::{Connection, Tie};
use crate::text;
use crate::text::LINE_LIMIT;

impl Game {
    /// The connection that this seat made with the one on its right.
    pub fn bond(&self, seat: Seat) -> Option<Bond> {
        let player = self.player(seat);
        let (rolled, Connection { mut tie, question }) = match player.connection.as_ref()? {
            Source::Rolled(rolls) => {
                let telling = &self.lines.get(Cue::Connection(seat))?.telling;
                (Some((telling.group().into(), *rolls)), Connection::parse(&telling.text))
            }
            Source::Written(text) => (None, Connection::parse(text)),
        };
        if let (Tie::Roles(roles), true) = (&mut tie, player.roles_swapped) {
            roles.reverse();
        }
        Some(Bond { seats: [seat, self.right_of(seat)], rolled, tie, question })
    }

    /// The connection between two seats, if they are neighbours.
    pub fn bond_between(&self, one: Seat, other: Seat) -> Option<Bond> {
        [(one, other), (other, one)]
            .into_iter()
            .find(|&(maker, right)| self.right_of(maker) == right)
            .and_then(|(maker, _)| self.bond(maker))
    }

    pub fn motivation(&self, seat: Seat) -> Option<&str> {
        self.line(Cue::Motivation(seat))
    }

    pub fn ability(&self, seat: Seat) -> Option<&str> {
        self.line(Cue::Ability(seat))
    }

    /// Each round of the roll for the first turn.
    pub fn roll_off(&self) -> &[Vec<(Seat, Roll)>] {
        &self.roll_off
    }

    /// The dice that a seat assigned, while its rolls can still be changed.
    fn open_assignment(&self, seat: Seat) -> Result<Assignment, Refusal> {
        self.seated(seat)?.assignment.filter(|_| self.is_making_the_cast()).ok_or(Refusal::NotNow)
    }

    pub(crate) fn connect(&mut self, assignment: Assignment, faces: &mut Faces) -> Played {
        match self.phase {
            Phase::FirstLap(seat) if self.player(seat).assignment.is_none() => {
                self.players[seat.index()].assignment = Some(assignment);
                self.reroll_connection(seat, faces)
            }
            _ => Err(Refusal::NotNow.into()),
        }
    }

    pub(crate) fn reroll_connection(&mut self, seat: Seat, faces: &mut Faces) -> Played {
        let [general] = faces.draw([self.open_assignment(seat)?.connection()], Purpose::Connection(seat))?;
        let [specific] = faces.draw([Die::D4], Purpose::SpecificConnection(seat))?;
        // What was typed answered the old question.
        if self.edition > Edition::First {
            self.erase(Field::ConnectionNotes(seat));
        }
        Ok(self.set_connection(seat, Source::Rolled([general, specific])))
    }

    pub(crate) fn write_connection(&mut self, seat: Seat, text: &str) -> Played {
        self.open_assignment(seat)?;
        if text.trim().is_empty() {
            return Err(Refusal::BlankText.into());
        }
        if !text::fits(text, LINE_LIMIT) {
            return Err(Refusal::TooLong(LINE_LIMIT).into());
        }
        Ok(self.set_connection(seat, Source::Written(text.trim().into())))
    }

    fn set_connection(&mut self, seat: Seat, source: Source) -> Event {
        let player = &mut self.players[seat.index()];
        player.connection = Some(source);
        player.roles_swapped = false;
        Event::Connected(seat)
    }

    pub(crate) fn swap_roles(&mut self, seat: Seat) -> Played {
        self.open_assignment(seat)?;
        let Some(Bond { tie: Tie::Roles(_), .. }) = self.bond(seat) else { return Err(Refusal::NoRoles.into()) };
        self.players[seat.index()].roles_swapped ^= true;
        Ok(Event::RolesSwapped)
    }

    pub(crate) fn roll_character(&mut self, faces: &mut Faces) -> Played {
        match self.phase {
            Phase::SecondLap(seat) if self.player(seat).ability.is_none() => self.roll_rows(seat, faces),
            _ => Err(Refusal::NotNow.into()),
        }
    }

    fn roll_rows(&mut self, seat: Seat, faces: &mut Faces) -> Played {
        let assignment = self.open_assignment(seat)?;
        let [motivation] = faces.draw([assignment.motivation()], Purpose::Motivation(seat))?;
        let [ability] = faces.draw([assignment.ability()], Purpose::Ability(seat))?;
        let player = &mut self.players[seat.index()];
        (player.motivation, player.ability) = (Some(motivation), Some(ability));
        Ok(Event::CharacterRolled(seat))
    }

    pub(crate) fn reroll_motivation(&mut self, seat: Seat, faces: &mut Faces) -> Played {
        let die = self.open_assignment(seat)?.motivation();
        self.player(seat).motivation.ok_or(Refusal::NotNow)?;
        let [motivation] = faces.draw([die], Purpose::Motivation(seat))?;
        self.players[seat.index()].motivation = Some(motivation);
        Ok(Event::CharacterRolled(seat))
    }

    pub(crate) fn deal_everyone(&mut self, faces: &mut Faces) -> Played {
        if !matches!(self.phase, Phase::FirstLap(_) | Phase::SecondLap(_)) {
            return Err(Refusal::NotNow.into());
        }
        for seat in self.seats() {
            self.deal(seat, faces)?;
        }
        self.phase = self.find_first_player();
        while matches!(self.phase, Phase::RollOff(_)) {
            self.roll_for_first(faces)?;
        }
        Ok(Event::Dealt)
    }

    fn deal(&mut self, seat: Seat, faces: &mut Faces) -> Played<()> {
        if self.player(seat).assignment.is_none() {
            let [pick] = faces.draw([Die::D6], Purpose::Deal)?;
            self.players[seat.index()].assignment = Some(Assignment::ALL[usize::from(pick.face() - 1)]);
            self.reroll_connection(seat, faces)?;
        }
        if self.player(seat).ability.is_none() {
            self.roll_rows(seat, faces)?;
        }
        Ok(())
    }

    fn ability_die(&self, seat: Seat) -> Die {
        self.player(seat).assignment.map_or(Die::D4, Assignment::ability)
    }

    pub(crate) fn find_first_player(&mut self) -> Phase {
        let largest = self.seats().map(|seat| self.ability_die(seat)).max();
        self.settle_first(self.seats().filter(|&seat| Some(self.ability_die(seat)) == largest).collect())
    }

    fn settle_first(&mut self, contenders: Vec<Seat>) -> Phase {
        let [first] = contenders[..] else { return Phase::RollOff(contenders) };
        self.turns.start_with(first);
        Phase::Cast
    }

    pub(crate) fn roll_for_first(&mut self, faces: &mut Faces) -> Played {
        let Phase::RollOff(tied) = &self.phase else { return Err(Refusal::NotNow.into()) };
        let mut round = Vec::new();
        for &seat in tied {
            let [roll] = faces.draw([self.ability_die(seat)], Purpose::RollOff(seat))?;
            round.push((seat, roll));
        }
        let top = round.iter().map(|(_, roll)| roll.face()).max();
        let best = round.iter().filter(|(_, roll)| Some(roll.face()) == top).map(|&(seat, _)| seat).collect();
        self.roll_off.push(round);
        self.phase = self.settle_first(best);
        Ok(Event::RolledOff)
    }
}
