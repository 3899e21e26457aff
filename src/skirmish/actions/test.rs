//! Rolls against a characteristic or a skill, and trying again after a failure.

use crate::skirmish::figure::{Figure, FigureId, Flag, Modifier};
use crate::skirmish::state::{Check, Done, Game, Purpose, Refusal, Roller, Task};

impl Figure {
    /// It is another try if the figure has just failed at `tried`.
    pub(crate) fn task_check(&self, task: &Task, tried: Option<&str>) -> Result<Check, Refusal> {
        let score = self.sheet.score(&task.skill).ok_or(Refusal::NoSuchSkill)?;
        Ok(Check::new(Purpose::Task, self.id, &task.skill, score.get())
            .with_if(task.unsuited, Modifier::NoSkill)
            .with_if(tried.is_some_and(|tried| self.has_failed(tried)), Modifier::Retry)
            .with(self.wound_penalty(&task.skill))
            .with_if(self.is(Flag::Spurred), Modifier::Spurred)
            .with_if(task.umpire != 0, Modifier::Umpire(task.umpire)))
    }
}

impl Game {
    pub(crate) fn set_retry(&mut self, id: FigureId, tried: &str, is_retry: bool) {
        let (turn, failed) = (self.turn, &mut self.figure_mut(id).failed);
        failed.retain(|(failed, _)| !failed.eq_ignore_ascii_case(tried));
        failed.extend(is_retry.then(|| (tried.into(), turn)));
    }

    pub(crate) fn test(&mut self, id: FigureId, check: Check, roller: &mut Roller) -> Done {
        let skill = check.skill.clone();
        self.set_retry(id, &skill, !roller.task(check)?);
        Ok(())
    }

    /// Clears a flag if the check is passed: a stoppage, or being knocked down.
    pub(crate) fn shake_off(&mut self, flag: Flag, check: Check, roller: &mut Roller) -> Done {
        let id = check.subject.figure;
        if roller.passes(check)? {
            self.figure_mut(id).clear(flag);
        }
        Ok(())
    }
}
