//! Winning and losing, and whose secret aims were met.

use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::scenario::phrases::Aim;
use crate::skirmish::state::{Game, Outcome, Phase, Refusal};
use crate::text;

impl Game {
    /// How the game has come out, once a trigger says so. With no umpire, it is also lost when no character is left,
    /// and a scenario that has no way to win is won when no enemy is.
    pub(crate) fn due_outcome(&self) -> Option<Outcome> {
        let ending = |index: u8| Some((self.scenario.triggers[usize::from(index)].ending()?.0, Some(index)));
        let by_default = || {
            let mut enemies =
                self.figures().filter(|it| it.base().is_some() && !it.is_neutral() && !it.is(Flag::Hidden));
            let can_be_won = self.scenario.triggers.iter().any(|it| it.ending().is_some_and(|ending| ending.0));
            let is_to_come = (0..)
                .zip(&self.scenario.events)
                .any(|(at, it)| !self.events_done.contains(&at) && !self.revealed_by(it).is_empty());
            let has_been_fought = self.figures().any(|it| it.base().is_some() && it.hits_lost() > 0);
            match self.players().any(Figure::is_in_play) {
                _ if self.has_umpire() || self.due_trigger().is_some() => None,
                false => Some((false, None)),
                true => (!can_be_won && has_been_fought && !is_to_come && !enemies.any(Figure::is_standing))
                    .then_some((true, None)),
            }
        };
        let (is_won, trigger) = self.fired.iter().find_map(|fired| ending(fired.0)).or_else(by_default)?;
        let is_met = |it: &&Figure| self.aims_of(it).any(|aim| self.holds(&aim.when));
        Some(Outcome { is_won, trigger, aims_met: self.players().filter(is_met).map(|it| it.id).collect() })
    }

    /// Any one of them is enough. A character who has none goes to the table's vote.
    pub(crate) fn aims_of(&self, figure: &Figure) -> impl Iterator<Item = &Aim> {
        self.scenario.aims.iter().filter(|aim| text::same_name(&aim.character, &figure.first_sheet.name))
    }

    pub(crate) fn conclude(&mut self, outcome: &Outcome) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        outcome.aims_met.iter().try_for_each(|&id| self.find(id).map(drop)).ok_or(Refusal::NoSuchFigure)?;
        if let Some(index) = outcome.trigger {
            self.turn = self.turn_of(self.scenario.triggers.get(usize::from(index)).ok_or(Refusal::NotNow)?);
        }
        (self.phase, self.outcome, self.grenade) = (Phase::Verdict, Some(outcome.clone()), None);
        Ok(())
    }

    pub(crate) fn vote(&mut self, id: FigureId, is_met: bool) -> Result<(), Refusal> {
        self.during(Phase::Verdict)?;
        let is_open = self.has_umpire() || self.aims_of(self.figure(id)).next().is_none();
        let met = &mut self.outcome.as_mut().filter(|_| is_open).ok_or(Refusal::NotNow)?.aims_met;
        met.retain(|&other| other != id);
        met.extend(is_met.then_some(id));
        Ok(())
    }
}
