//! What the tablet plays next by itself.

use crate::skirmish::figure::{FigureId, Side};
use crate::skirmish::state::{Action, Game, Phase};

impl Game {
    /// What the scenario calls for, with an umpire too: a verdict or a trigger.
    fn due_by_the_scenario(&self) -> Option<Action> {
        (self.phase == Phase::Play && self.grenade.is_none()).then_some(())?;
        self.due_outcome().map(|outcome| Action::Conclude { outcome }).or_else(|| self.due_trigger())
    }

    /// The next of those who are called that has anything to do, unless that is a player's figure.
    pub fn enemy_to_move(&self) -> Option<FigureId> {
        let next = self.grenade.map(|grenade| grenade.thrower).or(self.called_now().first().copied());
        next.filter(|&id| self.figure(id).side != Side::Player && self.survey().is_some())
    }

    /// The next action of a figure that the tablet runs, or the blast of its grenade.
    pub fn step_for(&self, id: FigureId) -> Option<Action> {
        match self.caught() {
            Some(caught) => Some(Action::Blast { caught }.planned(None)),
            None => Some(self.plan_for(id)?.planned(self.order_for(id))),
        }
    }

    /// Whether [`Game::next_step`] has one, without planning it.
    pub fn is_the_tablets_move(&self) -> bool {
        let is_nobodys =
            || self.grenade.is_none() && (self.due_events().next().is_some() || self.called_now().is_empty());
        self.due_by_the_scenario().is_some()
            || self.phase == Phase::Play && !self.has_umpire() && (is_nobodys() || self.enemy_to_move().is_some())
    }

    /// `None` while the game waits for a person.
    pub fn next_step(&self) -> Option<Action> {
        self.is_the_tablets_move().then_some(())?;
        let event = || {
            self.due_events().next().filter(|_| self.grenade.is_none()).map(|(event, _)| Action::PlayEvent { event })
        };
        match (self.due_by_the_scenario().or_else(event), self.enemy_to_move()) {
            (Some(action), _) => Some(action.planned(None)),
            (None, Some(enemy)) => self.step_for(enemy),
            (None, None) => Some(Action::EndTurn.planned(None)),
        }
    }
}
