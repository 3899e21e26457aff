//! Changing a result after it has been rolled. The action is played again from the game as it was before.

use super::game::Done;
use super::roller::Rolls;
use super::*;
use crate::save::{Edition, Faces, Log};
use std::rc::Rc;

/// After so many of the umpire's own changes, a result stands.
const MOST_CHANGES_SINCE: usize = 19;

/// The last action that rolled against anything.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Overrulable {
    before: Rc<Game>,
    report: Report,
    rolls: Rolls,
    /// What the umpire has set or noted since.
    since: Vec<Action>,
}

impl Overrulable {
    pub fn new(before: Game, report: Report, rolls: Rolls) -> Self {
        Overrulable { before: Rc::new(before), report, rolls, since: Vec::new() }
    }

    /// The same, if it can still be overruled after this action.
    pub fn outlasting(mut self: Rc<Self>, action: &Action) -> Option<Rc<Self>> {
        (action.is_bookkeeping() && self.before.edition > Edition::First && self.since.len() < MOST_CHANGES_SINCE).then(
            || {
                Rc::make_mut(&mut self).since.push(action.clone());
                self
            },
        )
    }
}

/// Whether a setting answers a line of this report: a duck after a near miss, or a death after the last Hit.
fn answers(action: &Action, report: &Report) -> bool {
    let Action::Set(id, Setting::Flag(flag, _)) = *action else { return false };
    let befell_it = |line: &&Working| match &report.action {
        Action::House(House::Volley(volley)) => volley.target() == id,
        _ => line.figure() == Some(id),
    };
    report.working.iter().filter(befell_it).any(|line| match line {
        Working::Rolled { verdict: Verdict::NearMiss, .. } => flag == Flag::Evading,
        Working::Hit { hits_left: 0, .. } | Working::BledOut(_) => flag == Flag::Dead,
        _ => false,
    })
}

impl Game {
    pub(super) fn overrule(&mut self, subject: Subject, verdict: Verdict, faces: &mut Faces) -> Done<Report> {
        let is_open = |line: &Working| match line {
            Working::Rolled { check, .. } => check.subject == subject && check.verdicts().contains(&verdict),
            _ => false,
        };
        let last = self.last.take().filter(|last| last.report.working.iter().any(is_open));
        let last = last.ok_or(Refusal::NothingToOverrule)?;
        let mut rolls = last.rolls.clone();
        rolls.rule(subject, verdict);
        *self = Game::clone(&last.before);
        let report = self.perform(&last.report.action, faces, rolls)?;

        // What the umpire set since is set again, unless it answered something that has now not happened.
        for action in last.since.iter().filter(|action| !answers(action, &last.report) || answers(action, &report)) {
            let mut with_it = self.clone();
            if with_it.play(action, faces).is_ok() {
                *self = with_it;
            }
        }
        Ok(Report { is_overruling: true, ..report })
    }
}

/// A game's reports, newest first, without those that an overruling took the place of or the answers to them.
pub(super) fn not_overruled(log: &Log<Game>) -> impl Iterator<Item = &Report> {
    let mut ruling: Option<&Report> = None;
    log.events().rev().filter(move |report| {
        let is_replaced = match (&report.action, ruling) {
            (_, None) => false,
            (Action::Set(_, Setting::Flag(Flag::Dead, _)), Some(ruling)) => return answers(&report.action, ruling),
            (action, Some(_)) if action.is_bookkeeping() => return true,
            (_, Some(_)) => true,
        };
        ruling = report.is_overruling.then_some(ruling.unwrap_or(report));
        !is_replaced
    })
}
