//! What an action would roll against, so that it can be shown first.

use crate::skirmish::state::{Action, Check, Game, Refusal};

impl Game {
    pub(crate) fn all_exist(&self, action: &Action) -> Result<(), Refusal> {
        action.figures().into_iter().try_for_each(|id| self.find(id).map(drop).ok_or(Refusal::NoSuchFigure))
    }

    /// The rolls that an action opens with.
    pub fn preview(&self, action: &Action) -> Result<Vec<Check>, Refusal> {
        self.with_found(self.ask_the_ground(action)?).opening_checks(action)
    }

    /// The same, going by what has been found already.
    pub fn opening_checks(&self, action: &Action) -> Result<Vec<Check>, Refusal> {
        self.all_exist(action)?;
        match *action.plain() {
            Action::Act { figure, ref deed } => self.deed_checks(figure, deed),
            Action::MoveTo { .. } => self.move_checks(&self.planned_moves(action)?),
            Action::Blast { ref caught } => self.blast_checks(caught),
            Action::Volley { ref volley } => self.volley_checks(volley),
            Action::Together { ref figures, ref deed } => self.checks_together(figures, deed),
            Action::React { ref figures, ref task } => self.reaction_checks(figures, task),
            Action::Oppose { ref sides } => self.opposed_checks(sides),
            Action::Attempt { ref figures, deed, umpire } => self.attempt_checks(figures, deed, umpire),
            Action::Improvise { figure, ref task, prize } => Ok(vec![self.idea_check(figure, task, prize)?]),
            Action::EndTurn => Ok(self.bleeding_checks()),
            Action::Argue { figure, ref claim } => Ok(vec![self.claim_check(figure, claim)?]),
            _ => Ok(Vec::new()),
        }
    }
}
