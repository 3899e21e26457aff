//! A turn: calling everyone once, what they do, timed events, and its end.

use super::game::Done;
use super::roller::Roller;
use super::scenario::TimedEvent;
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
        let waits = |figure: &&Figure| figure.is_in_play() && !figure.is(Flag::Hidden) && !figure.is(Flag::Acted);
        self.figures().filter(waits).map(|figure| figure.id).filter(|id| !self.called.contains(id)).collect()
    }

    /// Draws who is next from random bytes, each of the uncalled as likely as another.
    pub fn draw_next(&self, bytes: impl IntoIterator<Item = u8>) -> Option<FigureId> {
        let waiting = self.uncalled();
        // The few highest bytes would favour the first figures.
        let fair = 256 - 256_usize.checked_rem(waiting.len())?;
        bytes.into_iter().map(usize::from).find(|&byte| byte < fair).map(|byte| waiting[byte % waiting.len()])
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

    /// Having acted already is no bar: the umpire decides who moves again.
    fn may_act(&self, id: FigureId, deed: &Deed) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        match (self.in_play(id)?.is(Flag::Down), deed) {
            (false, Deed::Recover) => Err(Refusal::NotDown),
            (false, _) | (true, Deed::Recover | Deed::Dither) => Ok(()),
            (true, _) => Err(Refusal::IsDown),
        }
    }

    /// The rolls that a deed opens with, before any dice: one for each target of a burst, and none for many deeds.
    fn deed_checks(&self, id: FigureId, deed: &Deed) -> Result<Vec<Check>, Refusal> {
        self.may_act(id, deed)?;
        let figure = self.figure(id);
        Ok(match deed {
            Deed::Shoot(shot) => self.shot_checks(figure, shot)?,
            Deed::Strike(target, weapon, umpire) => {
                vec![self.blow_check(figure, *target, weapon.as_deref(), *umpire)?]
            }
            Deed::Test(task) => vec![figure.task_check(task)?],
            Deed::Move(Gait::Run) if figure.is(Flag::Ran) => vec![figure.check(Purpose::Run, Characteristic::Fitness)],
            Deed::ClearStoppage if !figure.is(Flag::Stoppage) => return Err(Refusal::NoStoppage),
            Deed::ClearStoppage => vec![figure.check(Purpose::Stoppage, Characteristic::Agility)],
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
            _ => Ok(Vec::new()),
        }
    }

    pub(super) fn act(&mut self, id: FigureId, deed: &Deed, roller: &mut Roller) -> Done {
        let mut checks = self.deed_checks(id, deed)?;
        self.flag(id, Flag::Acted);
        match *deed {
            Deed::Shoot(ref shot) => self.shoot(id, shot, checks, roller),
            Deed::Strike(..) => self.strike(id, checks.remove(0), roller),
            Deed::Throw => self.throw(id, roller),
            Deed::Test(_) => self.test(id, checks.remove(0), roller),
            Deed::Move(gait) => self.make_move(id, gait, checks.pop(), roller),
            Deed::Reload => Ok(self.reload(id)?),
            Deed::ClearStoppage => self.shake_off(Flag::Stoppage, checks.remove(0), roller),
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
        let spans = [(Flag::Acted, 0), (Flag::Strenuous, 0), (Flag::UnderFire, 1), (Flag::Evading, 1), (Flag::Ran, 1)];
        for id in (0..self.figures.len() as u8).map(FigureId) {
            for (flag, turns) in spans {
                if self.figure(id).since(flag).is_some_and(|since| since + turns <= self.turn) {
                    self.figure_mut(id).clear(flag);
                }
            }
        }
        self.called.clear();
        self.turn += 1;
        Ok(())
    }

    /// The scenario's events whose turn has come. One stays due until it is played, so none is forgotten.
    pub fn due_events(&self) -> impl Iterator<Item = (u8, &TimedEvent)> {
        let events = (0..).zip(&self.scenario.events);
        events.filter(|(index, event)| u16::from(event.turn) <= self.turn && !self.events_done.contains(index))
    }

    /// The hidden figures that an event brings on.
    pub fn revealed_by(&self, event: &TimedEvent) -> Vec<FigureId> {
        let is_on = |sheet: &Sheet| event.reveals.iter().any(|name| name.eq_ignore_ascii_case(&sheet.name));
        let is_named =
            |figure: &Figure| is_on(&figure.sheet) || self.edition > Edition::First && is_on(&figure.first_sheet);
        self.figures()
            .filter(|figure| figure.is(Flag::Hidden) && figure.is_in_play() && is_named(figure))
            .map(|figure| figure.id)
            .collect()
    }

    pub(super) fn play_event(&mut self, index: u8) -> Result<(), Refusal> {
        let (_, event) = self.due_events().find(|(due, _)| *due == index).ok_or(Refusal::NotNow)?;
        for id in self.revealed_by(event) {
            self.figure_mut(id).clear(Flag::Hidden);
        }
        self.events_done.push(index);
        Ok(())
    }
}
