//! What keeps a game with no umpire a role-playing game: any idea can be tried, and nobody sits out.

use crate::skirmish::figure::{FigureId, Flag, Modifier};
use crate::skirmish::state::{Check, Deed, Done, Game, Phase, Piece, Prize, Refusal, Roller, Task};

impl Game {
    pub(crate) fn idea_check(&self, id: FigureId, task: &Task, prize: Prize) -> Result<Check, Refusal> {
        self.may_act(id, &Deed::Test(task.clone()))?;
        if let Prize::Distraction(other) | Prize::Opening(other) = prize {
            self.distinct_in_play(&[id, other])?;
        }
        // The table chose it, and there may be no umpire.
        let check = self.figure(id).task_check(&Task { umpire: 0, ..task.clone() }, Some(&task.skill))?;
        Ok(check.with_if(task.umpire != 0, Modifier::Difficulty(task.umpire)))
    }

    pub(crate) fn improvise(&mut self, id: FigureId, task: &Task, prize: Prize, roller: &mut Roller) -> Done {
        let is_passed = roller.task(self.idea_check(id, task, prize)?)?;
        self.spend_move(id, None);
        self.set_retry(id, &task.skill, !is_passed);
        match prize {
            _ if !is_passed => {}
            Prize::Distraction(other) => self.batch(other).into_iter().for_each(|id| self.lose_move(id)),
            Prize::Opening(other) => self.flag(other, Flag::Exposed),
            Prize::Way(to) => self.place(Piece::Figure(id), to)?,
        }
        Ok(())
    }

    /// This turn's, or the next if it has had this.
    pub(crate) fn lose_move(&mut self, id: FigureId) {
        self.flag(id, if self.figure(id).is(Flag::Acted) { Flag::Distracted } else { Flag::Acted });
        self.figure_mut(id).follow_on = None;
    }

    pub(crate) fn spur_on(&mut self, id: FigureId, friend: FigureId) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.in_play(friend)?;
        self.only_spurs_on(self.figure(id)).then_some(()).ok_or(Refusal::NotNow)?;
        self.spend_move(id, None);
        self.flag(friend, Flag::Spurred);
        Ok(())
    }
}
