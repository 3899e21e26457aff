//! The table as the players may see it.

use super::*;
use crate::save::{Edition, Log};

/// All that the players may see. It names no hidden figure and none of the umpire's own business.
pub struct PlayersView<'a> {
    pub figures: Vec<&'a Figure>,
    /// The newest first, with whatever concerns a hidden figure left out.
    pub reports: Vec<Report>,
}

impl<'a> PlayersView<'a> {
    pub fn of(log: &'a Log<Game>, most_reports: usize) -> Self {
        let game = log.state();
        let reports = overruling::not_overruled(log).filter_map(|report| game.as_told(report));
        let mut figures: Vec<&Figure> =
            game.figures().filter(|figure| !figure.is(Flag::Hidden) && !figure.is(Flag::Removed)).collect();
        figures.sort_by_key(|figure| figure.base());
        PlayersView { figures, reports: reports.take(most_reports).collect() }
    }

    /// Those who were last called, until they act or the turn ends.
    pub fn called(log: &Log<Game>) -> Vec<FigureId> {
        let game = log.state();
        let mut called = log
            .events()
            .rev()
            .take_while(|report| report.turn == game.turn())
            .find_map(|report| match report.action {
                Action::Call(id) => Some(vec![id]),
                Action::House(House::CallBatch(id)) => Some(game.batch(id)),
                _ => None,
            })
            .unwrap_or_default();
        called.retain(|&id| !game.figure(id).is(Flag::Acted) && !game.figure(id).is(Flag::Hidden));
        called
    }
}

impl Game {
    /// The game to take names and the map from for the players. No gap in its numbers gives anyone away.
    pub fn as_seen(&self) -> Game {
        let mut seen = self.clone();
        // Later editions number the bases so from the start.
        if self.edition == Edition::First {
            seen.number_bases_in_order_seen();
        }
        if let Some(map) = &mut seen.map {
            *map = map.without_secrets_or_starts().into();
        }
        seen.throw = self.throw.filter(|_| self.grenade.is_some_and(|it| !self.figure(it.thrower).is(Flag::Hidden)));
        seen
    }

    /// Those in a report who are hidden. A blast's thrower is in it, since it shows their skill.
    pub(super) fn hidden_in(&self, report: &Report) -> Vec<FigureId> {
        let mut figures = report.action.figures();
        figures.extend(report.working.iter().filter_map(Working::figure).chain(report.thrower));
        figures.retain(|&id| self.figure(id).is(Flag::Hidden));
        figures
    }

    /// As much of a report as happened in plain sight, between figures that are still in sight.
    fn as_told(&self, report: &Report) -> Option<Report> {
        let hidden = [self.hidden_in(report), report.hidden_then.clone()].concat();
        let is_seen = |id: &FigureId| !hidden.contains(id);
        let mut told = Report { hidden_then: Vec::new(), ..report.clone() };
        match &mut told.action {
            Action::Act(_, Deed::Shoot(shot)) => {
                shot.targets.retain(is_seen);
                shot.targets.first()?;
            }
            Action::Blast(caught) => caught.retain(is_seen),
            Action::Act(..) | Action::EndTurn | Action::Argue(..) => {}
            // What is tried, and what is found, is the umpire's to tell.
            Action::House(House::Attempt(all, ..)) => {
                let task = Task { skill: report.checks().next()?.skill.clone(), unsuited: false, umpire: 0 };
                told.action = House::React(all.clone(), task).into();
            }
            Action::House(House::Pass(..)) => return None,
            Action::House(house) if !house.is_bookkeeping() => {}
            _ => return None,
        }
        told.working.retain(|line| line.figure().as_ref().is_none_or(is_seen));
        told.is_overruling &=
            told.working.iter().any(|line| matches!(line, Working::Rolled { is_overruled: true, .. }));
        told.action.figures().iter().chain(&told.thrower).all(is_seen).then_some(told)
    }
}
