//! A turn: calling everyone once, what they do, and its end.

use super::game::Done;
use super::roller::Roller;
use super::*;
use crate::save::Edition;

/// The second half of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FollowOn {
    SnapShot,
    Move,
}

impl Game {
    /// Who has been neither called nor seen to act this turn. The next is picked from these at random.
    pub fn uncalled(&self) -> Vec<FigureId> {
        let waits = |figure: &&Figure| {
            let sits_out = figure.is(Flag::Hidden) || figure.is_neutral() || self.held_by(figure).is_some();
            figure.is_in_play() && !figure.is(Flag::Acted) && !sits_out
        };
        self.figures().filter(waits).map(|figure| figure.id).filter(|id| !self.called.contains(id)).collect()
    }

    /// The same, with one figure to stand for each batch.
    pub fn calls_left(&self) -> Vec<FigureId> {
        let mut calls = self.uncalled();
        calls.dedup_by_key(|id| self.figure(*id).batch);
        calls
    }

    /// Draws who is next from random bytes, each player and each batch as likely as another.
    pub fn draw_next(&self, bytes: impl IntoIterator<Item = u8>) -> Option<FigureId> {
        let waiting = self.calls_left();
        // The few highest bytes would favour the first figures.
        let fair = 256 - 256_usize.checked_rem(waiting.len())?;
        bytes.into_iter().map(usize::from).find(|&byte| byte < fair).map(|byte| waiting[byte % waiting.len()])
    }

    /// The action that calls a figure, with its batch if it has one.
    pub fn call_for(&self, id: FigureId) -> Action {
        if self.batch(id).len() > 1 { House::CallBatch(id).into() } else { Action::Call(id) }
    }

    /// What a figure still has time for after this deed: it may move and then fire, or fire and then move.
    pub fn follow_on(&self, id: FigureId, deed: &Deed) -> Option<FollowOn> {
        let has_gun = self.gun_in_hand(self.find(id)?).is_some();
        match deed {
            Deed::Move(gait) if gait.allows_snap_shot() && has_gun => Some(FollowOn::SnapShot),
            Deed::Shoot(shot) if shot.snap => Some(FollowOn::Move),
            _ => None,
        }
    }

    pub fn was_called(&self, figure: FigureId) -> bool {
        self.called.contains(&figure)
    }

    pub(super) fn call(&mut self, figure: FigureId) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        if !self.uncalled().contains(&figure) {
            return Err(Refusal::AlreadyCalled);
        }
        self.called.push(figure);
        Ok(())
    }

    pub(super) fn no_grenade_waits(&self) -> Result<(), Refusal> {
        self.grenade.map_or(Ok(()), |_| Err(Refusal::GrenadeHasLanded))
    }

    pub(super) fn in_play(&self, id: FigureId) -> Result<&Figure, Refusal> {
        Some(self.figure(id)).filter(|figure| figure.is_in_play()).ok_or(Refusal::NotInPlay(id))
    }

    pub(super) fn distinct_in_play(&self, figures: &[FigureId]) -> Result<(), Refusal> {
        for (at, &id) in figures.iter().enumerate() {
            self.in_play(id)?;
            if figures[..at].contains(&id) {
                return Err(Refusal::SameFigureTwice);
            }
        }
        Ok(())
    }

    /// Having acted already is no bar: the umpire decides who moves again.
    pub(super) fn may_act(&self, id: FigureId, deed: &Deed) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        match (self.in_play(id)?.is(Flag::Down), deed) {
            (false, Deed::Recover) => Err(Refusal::NotDown),
            (false, _) | (true, Deed::Recover | Deed::Dither) => Ok(()),
            (true, _) => Err(Refusal::IsDown),
        }
    }

    /// The rolls that a deed opens with, before any dice: one for each target of a burst, and none for many deeds.
    pub(super) fn deed_checks(&self, id: FigureId, deed: &Deed) -> Result<Vec<Check>, Refusal> {
        self.may_act(id, deed)?;
        let figure = self.figure(id);
        Ok(match deed {
            Deed::Shoot(shot) => self.shot_checks(figure, shot)?,
            Deed::Strike(target, weapon, umpire) => {
                vec![self.blow_check(figure, *target, weapon.as_deref(), *umpire)?]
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

    /// What an action would roll against, so that it can be shown first.
    pub fn preview(&self, action: &Action) -> Result<Vec<Check>, Refusal> {
        self.all_exist(action)?;
        match action {
            Action::Act(figure, deed) => self.deed_checks(*figure, deed),
            Action::Blast(caught) => self.blast_checks(caught),
            Action::Argue(figure, claim) => Ok(vec![self.claim_check(*figure, claim)?]),
            Action::EndTurn => Ok(self.bleeding_checks()),
            Action::House(house) => self.house_checks(house),
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn act(&mut self, id: FigureId, deed: &Deed, roller: &mut Roller) -> Done {
        let mut checks = self.deed_checks(id, deed)?;
        self.flag(id, Flag::Acted);
        match *deed {
            Deed::Shoot(ref shot) => self.shoot(id, shot, checks, roller),
            Deed::Strike(_, ref weapon, _) => self.strike(id, weapon.as_deref(), checks.remove(0), roller),
            Deed::Throw => self.throw(id, roller),
            Deed::Test(_) => self.test(id, checks.remove(0), roller),
            Deed::Move(gait) => self.make_move(id, gait, checks.pop(), roller),
            Deed::Reload => Ok(self.reload(id)?),
            Deed::ClearStoppage => self.clear_stoppage(id, checks.remove(0), roller),
            Deed::Recover => self.shake_off(Flag::Down, checks.remove(0), roller),
            Deed::Bandage(patient) => Ok(self.bandage(patient)?),
            Deed::Dither => Ok(()),
        }
    }

    pub(super) fn end_turn(&mut self, roller: &mut Roller) -> Done {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        self.bleed(roller)?;
        // Each of these lasts to the end of the turn in which it was set, and so many turns more.
        let spans = [
            (Flag::Acted, 0),
            (Flag::Strenuous, 0),
            (Flag::Crossing, 0),
            (Flag::UnderFire, 1),
            (Flag::Evading, 1),
            (Flag::Ran, 1),
        ];
        for id in self.ids() {
            for (flag, turns) in spans {
                if self.figure(id).since(flag).is_some_and(|since| since + turns <= self.turn) {
                    self.figure_mut(id).clear(flag);
                }
            }
            // A failure counts against the next turn's try, and by the one after that enough time has passed.
            let (turn, is_timed) = (self.turn, self.edition >= Edition::Third);
            if is_timed && !self.figure(id).failed.is_empty() {
                self.figure_mut(id).failed.retain(|&(_, since)| since == turn);
            }
        }
        self.tick_counters();
        self.called.clear();
        self.turn += 1;
        Ok(())
    }
}
