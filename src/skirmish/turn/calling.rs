//! Calling everyone once in a turn.

use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::state::{Action, Game, Phase, Refusal};

impl Game {
    /// Who has been neither called nor seen to act this turn. The next is picked from these at random.
    pub fn uncalled(&self) -> Vec<FigureId> {
        let waits = |figure: &&Figure| {
            let sits_out = figure.is(Flag::Hidden) || figure.is_neutral() || self.held_by(figure).is_some();
            figure.is_in_play() && !figure.is(Flag::Acted) && !sits_out
        };
        self.figures().filter(waits).map(|figure| figure.id).filter(|id| !self.called.contains(id)).collect()
    }

    /// The same, with one figure to stand for each batch.
    pub fn calls_left(&self) -> Vec<FigureId> {
        let mut calls = self.uncalled();
        calls.dedup_by_key(|id| self.figure(*id).batch);
        calls
    }

    /// Draws who is next from random bytes, each player and each batch as likely as another.
    pub fn draw_next(&self, bytes: impl IntoIterator<Item = u8>) -> Option<FigureId> {
        let waiting = self.calls_left();
        // The few highest bytes would favour the first figures.
        let fair = 256 - 256_usize.checked_rem(waiting.len())?;
        bytes.into_iter().map(usize::from).find(|&byte| byte < fair).map(|byte| waiting[byte % waiting.len()])
    }

    /// The action that calls a figure, with its batch if it has one.
    pub fn call_for(&self, id: FigureId) -> Action {
        if self.batch(id).len() > 1 { Action::CallBatch { figure: id } } else { Action::Call { figure: id } }
    }

    pub fn was_called(&self, figure: FigureId) -> bool {
        self.called.contains(&figure)
    }

    pub(crate) fn call_batch(&mut self, id: FigureId) -> Result<(), Refusal> {
        self.call(id)?;
        let batch = self.batch(id);
        self.called.extend(self.uncalled().into_iter().filter(|other| batch.contains(other)));
        Ok(())
    }

    pub(crate) fn call(&mut self, figure: FigureId) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        if !self.uncalled().contains(&figure) {
            return Err(Refusal::AlreadyCalled);
        }
        self.called.push(figure);
        Ok(())
    }
}
