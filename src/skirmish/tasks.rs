//! Tasks, melee and movement.

use super::game::Done;
use super::roller::Roller;
use super::skills::FIGHTING;
use super::*;
use crate::save::Edition;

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

    pub(super) fn clear_stoppage(&mut self, id: FigureId, check: Check, roller: &mut Roller) -> Done {
        self.shake_off(Flag::Stoppage, check, roller)?;
        self.set_retry(id, Figure::STOPPAGE, self.edition >= Edition::Third && self.figure(id).is(Flag::Stoppage));
        Ok(())
    }

    /// What a figure can strike with, the best first.
    pub fn melee_weapons(&self, figure: &Figure) -> Vec<&Item> {
        let mut weapons = self.armoury.carried(&figure.sheet);
        weapons.retain(|item| item.blow != 0);
        weapons.sort_by_key(|item| item.blow);
        weapons
    }

    pub(super) fn blow_check(
        &self,
        figure: &Figure,
        target: FigureId,
        weapon: Option<&str>,
        umpire: i8,
    ) -> Result<Check, Refusal> {
        self.distinct_in_play(&[figure.id, target])?;
        let carried = |name: &str| {
            self.melee_weapons(figure).into_iter().find(|item| item.name == name).ok_or(Refusal::NotCarried)
        };
        let factor = weapon.map(carried).transpose()?.map(|item| Modifier::WeaponFactor(item.blow));
        Ok(figure
            .attack(Purpose::Blow, target, &[FIGHTING])
            .with(factor)
            .with(figure.wound_penalty(FIGHTING))
            .with_if(umpire != 0, Modifier::Umpire(umpire)))
    }

    pub(super) fn strike(&mut self, id: FigureId, weapon: Option<&str>, check: Check, roller: &mut Roller) -> Done {
        let faces = roller.dice(check.subject)?;
        self.flag(id, Flag::Strenuous);
        let damage = self.scenario.own_rules().damage(weapon.and_then(|name| self.armoury.find(name)));
        self.settle_attack(check.subject.figure, check, faces, &damage, roller)?;
        roller.mishap(id, faces);
        Ok(())
    }

    pub(super) fn make_move(
        &mut self,
        id: FigureId,
        gait: Gait,
        second_run: Option<Check>,
        roller: &mut Roller,
    ) -> Done {
        let is_winded = !second_run.map_or(Ok(true), |check| roller.passes(check))?;
        let turn = self.turn;
        let figure = self.figure_mut(id);
        match gait {
            Gait::Run if !is_winded => [Flag::Ran, Flag::Strenuous].into_iter().for_each(|flag| figure.set(flag, turn)),
            Gait::Run | Gait::Walk => figure.clear(Flag::Ran),
            Gait::Rest => [Flag::Ran, Flag::Tired].into_iter().for_each(|flag| figure.clear(flag)),
            Gait::Lift => figure.set(Flag::Strenuous, turn),
            _ => {}
        }
        if is_winded {
            figure.set(Flag::Tired, turn);
        }
        figure.posture = match gait {
            Gait::Walk | Gait::Run | Gait::GetUp => Posture::Open,
            Gait::FallProne => Posture::Prone,
            _ => figure.posture,
        };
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
