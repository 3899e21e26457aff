//! Rolls against a characteristic or a skill, and trying again after a failure.

use super::game::Done;
use super::roller::Roller;
use super::*;

impl Figure {
    pub(super) fn check(&self, purpose: Purpose, against: Characteristic) -> Check {
        Check::new(purpose, self.id, against.name(), self.sheet.characteristic(against).get())
            .with(self.wound_penalty(against.name()))
    }

    /// An attack on a skill. A figure that lacks it uses the nearest that it has, at the cost of having no skill.
    pub(super) fn attack(&self, purpose: Purpose, target: FigureId, skills: &[&str]) -> Check {
        let known = skills.iter().find_map(|&skill| Some((skill, self.sheet.score(skill)?)));
        let (skill, score) = known.unwrap_or((Characteristic::Agility.name(), self.sheet.agility));
        Check::new(purpose, target, skill, score.get()).with_if(skill != skills[0], Modifier::NoSkill)
    }

    /// It is another try if the figure has just failed at `tried`.
    pub(super) fn task_check(&self, task: &Task, tried: Option<&str>) -> Result<Check, Refusal> {
        let score = self.sheet.score(&task.skill).ok_or(Refusal::NoSuchSkill)?;
        Ok(Check::new(Purpose::Task, self.id, &task.skill, score.get())
            .with_if(task.unsuited, Modifier::NoSkill)
            .with_if(tried.is_some_and(|tried| self.has_failed(tried)), Modifier::Retry)
            .with(self.wound_penalty(&task.skill))
            .with_if(task.umpire != 0, Modifier::Umpire(task.umpire)))
    }
}

impl Game {
    pub(super) fn set_retry(&mut self, id: FigureId, tried: &str, is_retry: bool) {
        let (turn, failed) = (self.turn, &mut self.figure_mut(id).failed);
        failed.retain(|(failed, _)| !failed.eq_ignore_ascii_case(tried));
        failed.extend(is_retry.then(|| (tried.into(), turn)));
    }

    pub(super) fn test(&mut self, id: FigureId, check: Check, roller: &mut Roller) -> Done {
        let skill = check.skill.clone();
        self.set_retry(id, &skill, !roller.task(check)?);
        Ok(())
    }

    /// Clears a flag if the check is passed: a stoppage, or being knocked down.
    pub(super) fn shake_off(&mut self, flag: Flag, check: Check, roller: &mut Roller) -> Done {
        let id = check.subject.figure;
        if roller.passes(check)? {
            self.figure_mut(id).clear(flag);
        }
        Ok(())
    }
}
