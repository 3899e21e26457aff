//! Changing a result after it has been rolled. The action is played again from the game as it was before.

use crate::log::Faces;
use crate::skirmish::figure::Flag;
use crate::skirmish::state::{Action, Done, Game, Refusal, Report, Setting, Subject, Verdict, Working};

/// Whether a setting answers a line of this report: a duck after a near miss, or a death after the last Hit.
fn answers(action: &Action, report: &Report) -> bool {
    let Action::Set { figure: id, setting: Setting::Flag { flag, .. } } = *action else { return false };
    let befell_it = |line: &&Working| match &report.action {
        Action::Volley { volley } => volley.target == id,
        _ => line.figure() == Some(id),
    };
    report.working.iter().filter(befell_it).any(|line| match line {
        Working::Rolled { verdict: Verdict::NearMiss, .. } => flag == Flag::Evading,
        Working::Hit { hits_left: 0, .. } | Working::BledOut(_) => flag == Flag::Dead,
        _ => false,
    })
}

impl Game {
    pub(crate) fn overrule(&mut self, subject: Subject, verdict: Verdict, faces: &mut Faces) -> Done<Report> {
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
pub(crate) fn not_overruled<'a>(
    reports: impl DoubleEndedIterator<Item = &'a Report>,
) -> impl Iterator<Item = &'a Report> {
    let mut ruling: Option<&Report> = None;
    reports.rev().filter(move |report| {
        let is_replaced = match (&report.action, ruling) {
            (_, None) => false,
            (Action::Set { setting: Setting::Flag { flag: Flag::Dead, .. }, .. }, Some(ruling)) => {
                return answers(&report.action, ruling);
            }
            (action, Some(_)) if action.is_bookkeeping() => return true,
            (_, Some(_)) => true,
        };
        ruling = report.is_overruling.then_some(ruling.unwrap_or(report));
        !is_replaced
    })
}
