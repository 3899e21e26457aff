//! Fitting the evening into the time that the table has. The engine is told the time, and has no clock.

use super::action::{Event, Played};
use super::phase::Phase;
use super::refusal::Refusal;
use super::state::Game;
use super::time_left::{MINUTE, Pace};

/// This long after its end, a game has plainly been put down and taken up again.
const LAPSES_AFTER: u64 = 120 * MINUTE;

impl Game {
    pub fn pace(&self, now: u64) -> Option<Pace> {
        self.pace.filter(|pace| now < pace.end().saturating_add(LAPSES_AFTER))
    }

    /// The cast and the crisis count as one scene, and the climax as another.
    fn scenes_to_come(&self) -> u64 {
        let is_starting = self.scenes.is_empty() && self.scene().is_none() && !matches!(self.phase, Phase::Framing(_));
        let deaths = self.turns.living().count() - 1;
        (self.turns.remaining().max(deaths) + usize::from(is_starting) + 1) as u64
    }

    /// How long each scene can have, if the evening is to end on time.
    pub fn minutes_a_scene(&self, now: u64) -> Option<u64> {
        Some((self.pace(now)?.left(now) / self.scenes_to_come() + MINUTE / 2) / MINUTE)
    }

    /// Whether the scenes to come have less than two thirds of the time that each was meant to have.
    pub fn is_behind(&self, now: u64) -> bool {
        self.pace(now).is_some_and(|pace| {
            3 * pace.left(now) * pace.scenes_then < 2 * u64::from(pace.minutes) * MINUTE * self.scenes_to_come()
        })
    }

    pub(crate) fn set_pace(&mut self, minutes: Option<u16>, now: u64) -> Played {
        self.pace = minutes.map(|minutes| Pace { minutes, set_at: now, scenes_then: self.scenes_to_come() });
        Ok(Event::OptionSet)
    }

    pub(crate) fn cut_to_the_chase(&mut self) -> Played {
        self.between_scenes()?;
        if self.turns.survivor().is_some() || self.turns.has_only_continuing_scenes() {
            return Err(Refusal::NotNow.into());
        }
        self.turns.cut_to_the_chase();
        self.phase = self.next_turn();
        Ok(Event::CutToTheChase)
    }
}
