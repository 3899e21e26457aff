//! The tests that the book leaves to the umpire: a reaction, an opposed test, and a scenario's named deeds.

use crate::skirmish::figure::{Characteristic, FigureId, Modifier};
use crate::skirmish::scenario::NamedDeed;
use crate::skirmish::state::{Action, Check, Deed, Done, Game, Refusal, Roller, Task};
use std::rc::Rc;

impl Game {
    /// Each reaction is to something new, so none is another try.
    pub(crate) fn reaction_checks(&self, all: &[FigureId], task: &Task) -> Result<Vec<Check>, Refusal> {
        self.some_in_play(all)?;
        all.iter().map(|&id| self.figure(id).task_check(task, None)).collect()
    }

    pub(crate) fn opposed_checks(&self, pair: &[(FigureId, String); 2]) -> Result<Vec<Check>, Refusal> {
        self.some_in_play(&[pair[0].0, pair[1].0])?;
        let task = |skill: &String| Task { skill: skill.clone(), unsuited: false, umpire: 0 };
        self.may_act(pair[0].0, &Deed::Test(task(&pair[0].1)))?;
        pair.iter().map(|(id, skill)| self.figure(*id).task_check(&task(skill), None)).collect()
    }

    fn named_deed(&self, index: u8) -> Result<&NamedDeed, Refusal> {
        self.scenario.deeds.get(usize::from(index)).ok_or(Refusal::NoSuchSkill)
    }

    pub(crate) fn attempt_checks(&self, all: &[FigureId], deed: u8, umpire: i8) -> Result<Vec<Check>, Refusal> {
        self.some_in_play(all)?;
        let deed = self.named_deed(deed)?;
        self.counters_allow(deed)?;
        let check = |&id: &FigureId| {
            let figure = self.figure(id);
            // One of the book's skills has "or" in its name.
            let skills = deed.skill.split(" or ").chain([deed.skill.as_str()]);
            let known = skills.map(str::trim).filter_map(|skill| Some((figure.sheet.score(skill)?, skill)));
            let best = known.max_by_key(|&(score, _)| score).map(|(_, skill)| skill);
            let skill = best.unwrap_or(Characteristic::Intelligence.name()).into();
            let task = Task { skill, unsuited: best.is_none(), umpire };
            if !deed.uses.is_empty() && !figure.sheet.kit.contains(&deed.uses) {
                return Err(Refusal::Needs(deed.uses.clone()));
            }
            if !deed.reaction {
                self.may_act(id, &Deed::Test(task.clone()))?;
            }
            let check = figure.task_check(&task, Some(&*deed.name).filter(|_| !deed.reaction))?;
            Ok(check.with_if(deed.modifier != 0, Modifier::Difficulty(deed.modifier)))
        };
        all.iter().map(check).collect()
    }

    pub(crate) fn take_tests(&mut self, action: &Action, checks: Vec<Check>, roller: &mut Roller) -> Done {
        for check in checks {
            // Once one of them has done all that can be done, the rest keep their move.
            if matches!(*action, Action::Attempt { deed, .. } if self.counters_allow(self.named_deed(deed)?).is_err()) {
                break;
            }
            let id = check.subject.figure;
            let is_passed = roller.task(check)?;
            match *action {
                Action::Oppose { sides: [(first, _), _] } if id == first => self.spend_move(id, None),
                Action::Attempt { deed, .. } => self.follow_attempt(id, &self.named_deed(deed)?.clone(), is_passed),
                _ => {}
            }
        }
        Ok(())
    }

    fn follow_attempt(&mut self, id: FigureId, deed: &NamedDeed, is_passed: bool) {
        if !deed.reaction {
            self.spend_move(id, None);
            self.set_retry(id, &deed.name, !is_passed);
        }
        if is_passed {
            self.successes.extend(self.scenario.deed_named(&deed.name).map(|index| (index, id)));
            self.count_success(deed);
            Rc::make_mut(&mut self.figure_mut(id).sheet).drop_one(&deed.uses);
        }
    }
}
