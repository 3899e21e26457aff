//! Changing a result after it has been rolled. The action is played again from the game as it was before.

use crate::log::Edition;
use crate::log::Faces;
use crate::skirmish::figure::Flag;
use crate::skirmish::state::{Action, Done, Game, Refusal, Report, Setting, Subject, Verdict, Working};

/// How much of a report a setting answers: a duck after a near miss, a death after the last Hit, or the Hits lost
/// that it corrects. 0 if it has nothing to do with the report.
fn answered(action: &Action, report: &Report, edition: Edition) -> u32 {
    let Action::Set { figure: id, ref setting } = *action else { return 0 };
    let befell_it = |line: &&Working| match &report.action {
        Action::Volley { volley } => volley.target == id,
        _ => line.figure() == Some(id),
    };
    let lines = || report.working.iter().filter(befell_it);
    let is_answered = |flag: Flag, line: &Working| match line {
        Working::Rolled { verdict: Verdict::NearMiss, .. } => flag == Flag::Evading,
        Working::Hit { hits_left: 0, .. } | Working::BledOut(_) if flag == Flag::Dead => true,
        Working::Hit { .. } => edition >= Edition::Fifth && matches!(flag, Flag::Bleeding | Flag::Down),
        _ => false,
    };
    match *setting {
        Setting::Flag { flag, .. } => lines().any(|line| is_answered(flag, line)).into(),
        Setting::HitsLeft(_) if edition >= Edition::Fifth => lines().map(Working::hits_lost).sum(),
        _ => 0,
    }
}

impl Game {
    pub(crate) fn overrule(&mut self, subject: Subject, verdict: Verdict, faces: &mut Faces) -> Done<Report> {
        let is_open = |line: &Working| match line {
            Working::Rolled { check, .. } => subject.covers(check.subject) && check.verdicts().contains(&verdict),
            _ => false,
        };
        let last = self.last.take().filter(|last| last.report.working.iter().any(is_open));
        let last = last.ok_or(Refusal::NothingToOverrule)?;
        let mut rolls = last.rolls.clone();
        rolls.rule(subject, verdict);
        *self = Game::clone(&last.before);
        let mut report = self.perform(&last.report.action, faces, rolls)?;
        // What the umpire did since is done again, unless it answered something that has now not happened.
        for action in &last.since {
            let [before, now] = [&last.report, &report].map(|report| answered(action, report, self.edition));
            let mut with_it = self.clone();
            // A trigger comes due again if its condition still holds.
            let is_repeated = !matches!(action, Action::Trigger { .. }) && (before == 0 || before == now);
            match is_repeated && with_it.play(action, faces).is_ok() {
                true => *self = with_it,
                false => report.undid.push(action.clone()),
            }
        }
        Ok(Report { is_overruling: true, is_anyway: last.report.is_anyway, ..report })
    }
}

/// A game's reports, newest first, without those that an overruling took the place of or undid.
pub(crate) fn not_overruled<'a>(
    reports: impl DoubleEndedIterator<Item = &'a Report>,
) -> impl Iterator<Item = &'a Report> {
    let (mut is_replacing, mut undone) = (false, Vec::new());
    reports.rev().filter(move |report| {
        if report.action.is_bookkeeping() {
            return !undone.contains(&&report.action);
        }
        if !report.is_overruling {
            undone.clear();
        }
        undone.extend(&report.undid);
        !std::mem::replace(&mut is_replacing, report.is_overruling)
    })
}
