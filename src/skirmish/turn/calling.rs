//! Calling everyone once in a turn.

use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::state::{Action, Game, Phase, Refusal};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

impl Game {
    /// Who has been neither called nor seen to act this turn. The next is picked from these at random.
    pub fn uncalled(&self) -> Vec<FigureId> {
        let waits = |figure: &&Figure| {
            let has_orders = || self.scenario.orders.iter().any(|order| self.answers_to(figure, &order.who));
            let sits_out =
                figure.is(Flag::Hidden) || figure.is_neutral() && !has_orders() || self.held_by(figure).is_some();
            (figure.is_in_play() || self.only_spurs_on(figure)) && !figure.is(Flag::Acted) && !sits_out
        };
        self.figures().filter(waits).map(|figure| figure.id).filter(|id| !self.called.contains(id)).collect()
    }

    /// With no umpire, a character who is out is still called, while there is anyone to spur on.
    pub(crate) fn only_spurs_on(&self, figure: &Figure) -> bool {
        !self.has_umpire() && figure.base().is_none() && figure.is_out() && self.players().any(Figure::is_in_play)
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
        let waiting = self.uncalled();
        self.call(id)?;
        self.call_up(self.batch(id).into_iter().filter(|it| waiting.contains(it)).collect());
        Ok(())
    }

    pub(crate) fn call(&mut self, figure: FigureId) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        if !self.uncalled().contains(&figure) {
            return Err(Refusal::AlreadyCalled);
        }
        self.call_up(vec![figure]);
        Ok(())
    }

    pub(crate) fn call_up(&mut self, figures: Vec<FigureId>) {
        let new: Vec<FigureId> = figures.iter().copied().filter(|id| !self.called.contains(id)).collect();
        self.called.extend(new);
        self.up = figures;
    }

    /// Those who were last called, as long as they have anything left of their move.
    pub fn called_now(&self) -> Vec<FigureId> {
        let is_up = |it: &Figure| {
            (it.is_in_play() || self.only_spurs_on(it))
                && !it.is(Flag::Hidden)
                && (!it.is(Flag::Acted) || self.is_on_screen && it.follow_on.is_some())
        };
        self.up.iter().copied().filter(|&id| self.phase == Phase::Play && is_up(self.figure(id))).collect()
    }

    /// Whoever is next in this turn's order, with their batch. The order holds through Undo and an overruling.
    pub(crate) fn next_in_order(&self, seed: u32) -> Vec<FigureId> {
        let place = |id: &FigureId| {
            BuildHasherDefault::<DefaultHasher>::new().hash_one((seed, self.turn, self.figure(*id).batch))
        };
        let mut waiting = self.uncalled();
        let first = waiting.iter().map(place).min();
        waiting.retain(|id| Some(place(id)) == first);
        waiting
    }
}
