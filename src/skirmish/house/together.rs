//! Several figures in one action, and the tests that the book leaves to the umpire.

use crate::skirmish::game::Done;
use crate::skirmish::roller::Roller;
use crate::skirmish::scenario::{Damage, NamedDeed};
use crate::skirmish::*;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A shot from each of several figures at one target.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Volley {
    firers: Vec<FigureId>,
    target: FigureId,
    range: Option<Range>,
    burst: bool,
    snap: bool,
    unaware: bool,
    umpire: i8,
}

impl Volley {
    /// Each fires as in this shot, at its first target. Only automatic weapons fire its burst.
    pub fn new(firers: Vec<FigureId>, shot: &Shot) -> Option<Self> {
        let Shot { range, burst, snap, unaware, umpire, .. } = *shot;
        Some(Volley { firers, target: *shot.targets.first()?, range: Some(range), burst, snap, unaware, umpire })
    }

    /// With each firer's range taken from the map.
    pub fn measured(self) -> Self {
        Volley { range: None, ..self }
    }

    pub fn firers(&self) -> &[FigureId] {
        &self.firers
    }

    pub fn target(&self) -> FigureId {
        self.target
    }
}

/// Of two who succeed, the one with more to spare. `None` if both fail, or it is level.
pub fn opposed_winner(working: &[Working]) -> Option<FigureId> {
    let mut rolls = working.iter().filter_map(|line| match line {
        Working::Rolled { check, faces, verdict, .. } => {
            let to_spare = (check.needs() - i32::from(faces[0] + faces[1])).max(0);
            Some(((*verdict == Verdict::Success).then_some(to_spare), check.subject.figure))
        }
        _ => None,
    });
    let (one, other) = rolls.next().zip(rolls.next()).filter(|(one, other)| one.0 != other.0)?;
    Some(if one.0 > other.0 { one.1 } else { other.1 })
}

impl Game {
    /// A figure and the others that were added with it, as far as they are in play and as well hidden.
    pub fn batch(&self, id: FigureId) -> Vec<FigureId> {
        let Some(own) = self.find(id) else { return Vec::new() };
        let is_with =
            |it: &&Figure| it.batch == own.batch && it.is_in_play() && it.is(Flag::Hidden) == own.is(Flag::Hidden);
        self.figures().filter(is_with).map(|figure| figure.id).collect()
    }

    pub(super) fn call_batch(&mut self, id: FigureId) -> Result<(), Refusal> {
        self.call(id)?;
        let batch = self.batch(id);
        self.called.extend(self.uncalled().into_iter().filter(|other| batch.contains(other)));
        Ok(())
    }

    fn shot_of(&self, firer: FigureId, volley: &Volley) -> Shot {
        let Volley { target, range, burst, snap, unaware, umpire, .. } = *volley;
        let range = range.or(self.range(firer, target)).unwrap_or(Range::Close);
        let burst = burst && self.gun_in_hand(self.figure(firer)).is_some_and(|(_, gun)| gun.automatic);
        Shot { targets: vec![target], range, burst, snap, unaware, umpire }
    }

    fn check_in(&self, volley: &Volley, firer: FigureId) -> Result<Check, Refusal> {
        let check = self.deed_checks(firer, &Deed::Shoot(self.shot_of(firer, volley)))?.remove(0);
        Ok(Check { subject: Subject { purpose: Purpose::Volley, figure: firer }, ..check })
    }

    /// Those who cannot fire are passed over, unless none can.
    pub(super) fn volley_checks(&self, volley: &Volley) -> Result<Vec<Check>, Refusal> {
        self.distinct_in_play(&[&volley.firers[..], &[volley.target]].concat())?;
        let checks: Vec<Check> = volley.firers.iter().filter_map(|&firer| self.check_in(volley, firer).ok()).collect();
        if checks.is_empty() {
            self.check_in(volley, *volley.firers.first().ok_or(Refusal::NoSuchFigure)?)?;
        }
        Ok(checks)
    }

    /// They fire at once, so each has the number that was shown. Any left when the target is out keep their move.
    pub(super) fn volley(&mut self, volley: &Volley, roller: &mut Roller) -> Done {
        for check in self.volley_checks(volley)? {
            if self.figure(volley.target).is_in_play() {
                let firer = check.subject.figure;
                self.flag(firer, Flag::Acted);
                roller.firer = Some(firer);
                self.shoot(firer, &self.shot_of(firer, volley), vec![check], roller)?;
            }
        }
        Ok(())
    }

    pub(super) fn checks_together(&self, all: &[FigureId], deed: &Deed) -> Result<Vec<Check>, Refusal> {
        self.some_in_play(all)?;
        let mut checks = Vec::new();
        for &id in all {
            checks.extend(match deed {
                Deed::Test(_) | Deed::Move(_) | Deed::Dither => self.deed_checks(id, deed)?,
                _ => return Err(Refusal::NotNow),
            });
        }
        Ok(checks)
    }

    pub(super) fn together(&mut self, all: &[FigureId], deed: &Deed, roller: &mut Roller) -> Done {
        self.checks_together(all, deed)?;
        all.iter().try_for_each(|&id| self.act(id, deed, roller))
    }

    fn some_in_play(&self, all: &[FigureId]) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        all.first().ok_or(Refusal::NoSuchFigure)?;
        self.distinct_in_play(all)
    }

    /// Each reaction is to something new, so none is another try.
    pub(super) fn reaction_checks(&self, all: &[FigureId], task: &Task) -> Result<Vec<Check>, Refusal> {
        self.some_in_play(all)?;
        all.iter().map(|&id| self.figure(id).task_check(task, None)).collect()
    }

    pub(super) fn opposed_checks(&self, pair: &[(FigureId, String); 2]) -> Result<Vec<Check>, Refusal> {
        self.some_in_play(&[pair[0].0, pair[1].0])?;
        let task = |skill: &String| Task { skill: skill.clone(), unsuited: false, umpire: 0 };
        self.may_act(pair[0].0, &Deed::Test(task(&pair[0].1)))?;
        pair.iter().map(|(id, skill)| self.figure(*id).task_check(&task(skill), None)).collect()
    }

    fn named_deed(&self, index: u8) -> Result<&NamedDeed, Refusal> {
        self.scenario.own_rules().deeds().get(usize::from(index)).ok_or(Refusal::NoSuchSkill)
    }

    pub(super) fn attempt_checks(&self, all: &[FigureId], deed: u8, umpire: i8) -> Result<Vec<Check>, Refusal> {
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

    pub(super) fn take_tests(&mut self, action: &House, roller: &mut Roller) -> Done {
        for check in self.house_checks(action)? {
            // Once one of them has done all that can be done, the rest keep their move.
            if matches!(*action, House::Attempt(_, deed, _) if self.counters_allow(self.named_deed(deed)?).is_err()) {
                break;
            }
            let id = check.subject.figure;
            let is_passed = roller.task(check)?;
            match *action {
                House::Oppose([(first, _), _]) if id == first => self.flag(id, Flag::Acted),
                House::Attempt(_, deed, _) => self.follow_attempt(id, &self.named_deed(deed)?.clone(), is_passed),
                _ => {}
            }
        }
        Ok(())
    }

    fn follow_attempt(&mut self, id: FigureId, deed: &NamedDeed, is_passed: bool) {
        if !deed.reaction {
            self.flag(id, Flag::Acted);
            self.set_retry(id, &deed.name, !is_passed);
        }
        if is_passed {
            self.count_success(deed);
            Rc::make_mut(&mut self.figure_mut(id).sheet).drop_one(&deed.uses);
        }
    }

    pub(super) fn harm(&mut self, all: &[FigureId], dice: u8, roller: &mut Roller) -> Done {
        self.some_in_play(all)?;
        if !(1..=Damage::MOST_DICE).contains(&dice) {
            return Err(Refusal::OutOfRange.into());
        }
        all.iter().try_for_each(|&id| self.wound(id, &Damage::of(dice), roller))
    }
}
