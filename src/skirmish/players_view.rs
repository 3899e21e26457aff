//! The table as the players may see it.

use super::*;
use crate::save::Log;

/// All that the players may see. It names no hidden figure and none of the umpire's own business.
pub struct PlayersView<'a> {
    pub figures: Vec<&'a Figure>,
    /// The newest first.
    pub reports: Vec<Report>,
}

impl<'a> PlayersView<'a> {
    pub fn of(log: &'a Log<Game>, most_reports: usize) -> Self {
        let game = log.state();
        let is_seen = |id: FigureId| !game.figure(id).is(Flag::Hidden);
        let mut reports = Vec::new();
        let mut is_overruled = false;
        for report in log.events().rev() {
            if reports.len() == most_reports {
                break;
            }
            if !is_overruled && !report.is_private && report.figures().into_iter().all(is_seen) {
                reports.push(report.clone());
            }
            is_overruled = report.is_overruling;
        }
        PlayersView {
            figures: game.figures().filter(|figure| is_seen(figure.id) && !figure.is(Flag::Removed)).collect(),
            reports,
        }
    }
}

impl Game {
    pub(super) fn is_private(&self, report: &Report) -> bool {
        let is_in_the_open =
            matches!(report.action, Action::Act(..) | Action::Blast(_) | Action::EndTurn | Action::Argue(..));
        !is_in_the_open || report.figures().into_iter().any(|id| self.figure(id).is(Flag::Hidden))
    }
}
