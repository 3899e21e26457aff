//! What a figure does with its move, whichever deed that is.

use crate::skirmish::figure::{Characteristic, Figure, FigureId, Flag, FollowOn, Gait, Modifier};
use crate::skirmish::state::{Check, Deed, Done, Game, Purpose, Refusal, Roller};

impl Game {
    /// What a figure still has time for after this deed: it may move and then fire, or fire and then move.
    pub fn follow_on(&self, id: FigureId, deed: &Deed) -> Option<FollowOn> {
        let has_gun = self.gun_in_hand(self.find(id)?).is_some();
        match deed.half()? {
            FollowOn::Move => has_gun.then_some(FollowOn::SnapShot),
            FollowOn::SnapShot => Some(FollowOn::Move),
        }
    }

    /// Whether a figure still has its move, or the half of it that this would be.
    pub(crate) fn has_time(&self, id: FigureId, half: Option<FollowOn>) -> bool {
        let figure = self.figure(id);
        !figure.is(Flag::Acted) || half.is_some() && figure.follow_on == half
    }

    /// A figure has acted, and has time for this if that was the first thing that it did. Any aim is spent.
    pub(crate) fn spend_move(&mut self, id: FigureId, follow_on: Option<FollowOn>) {
        let (turn, has_extra) = (self.turn, self.has_extra_move(id));
        let figure = self.figure_mut(id);
        (figure.follow_on, figure.aim) = (follow_on.filter(|_| !figure.is(Flag::Acted) && !has_extra), None);
        figure.clear(Flag::Spurred);
        if has_extra { figure.extra_turn = turn } else { figure.set(Flag::Acted, turn) }
    }

    /// With no umpire to give it now and then, a quick figure has one in every third turn.
    pub(crate) fn has_extra_move(&self, id: FigureId) -> bool {
        let figure = self.figure(id);
        !self.has_umpire()
            && self.turn.is_multiple_of(3)
            && figure.is_quick()
            && figure.is_standing()
            && figure.extra_turn < self.turn
    }

    /// The rolls that a deed opens with, before any dice: one for each target of a burst, and none for many deeds.
    pub(crate) fn deed_checks(&self, id: FigureId, deed: &Deed) -> Result<Vec<Check>, Refusal> {
        self.may_act(id, deed)?;
        let figure = self.figure(id);
        Ok(match deed {
            Deed::Shoot(shot) => self.shot_checks(figure, shot)?,
            Deed::Strike { target, weapon, umpire } => {
                vec![self.blow_check(figure, *target, weapon.as_deref(), *umpire)?]
            }
            Deed::Aim { target } => {
                self.gun_in_hand(figure).ok_or(Refusal::NoGun)?;
                self.distinct_in_play(&[id, *target]).map(|()| Vec::new())?
            }
            Deed::Test(task) => vec![figure.task_check(task, Some(&task.skill))?],
            Deed::Move(Gait::Run) if figure.is(Flag::Ran) => vec![figure.check(Purpose::Run, Characteristic::Fitness)],
            Deed::ClearStoppage if !figure.is(Flag::Stoppage) => return Err(Refusal::NoStoppage),
            Deed::ClearStoppage => {
                let check = figure.check(Purpose::Stoppage, Characteristic::Agility);
                vec![check.with_if(figure.has_failed(Figure::STOPPAGE), Modifier::Retry)]
            }
            Deed::Recover => vec![figure.check(Purpose::Recovery, Characteristic::Fitness)],
            _ => Vec::new(),
        })
    }

    pub(crate) fn act(&mut self, id: FigureId, deed: &Deed, roller: &mut Roller) -> Done {
        let mut checks = self.deed_checks(id, deed)?;
        self.spend_move(id, self.follow_on(id, deed));
        match *deed {
            Deed::Shoot(ref shot) => self.shoot(id, shot, checks, roller),
            Deed::Strike { ref weapon, .. } => self.strike(id, weapon.as_deref(), checks.remove(0), roller),
            Deed::Throw { ref item } => self.throw(id, item.as_deref(), roller),
            Deed::Test(_) => self.test(id, checks.remove(0), roller),
            Deed::Aim { target } => {
                self.figure_mut(id).aim = Some(target);
                Ok(())
            }
            Deed::Move(Gait::Door) => Ok(self.work_door()?),
            Deed::Move(gait) => self.make_move(id, gait, checks.pop(), roller),
            Deed::Reload => Ok(self.reload(id)?),
            Deed::ClearStoppage => self.clear_stoppage(id, checks.remove(0), roller),
            Deed::Recover => self.shake_off(Flag::Down, checks.remove(0), roller),
            Deed::Bandage { patient } => Ok(self.bandage(patient)?),
            Deed::Dither => Ok(()),
        }
    }
}
