//! The gun in hand: firing it, reloading it and clearing it.

use super::game::Done;
use super::roller::Roller;
use super::skills::SHOOTING;
use super::*;
use crate::save::Edition;
use std::rc::Rc;

impl Game {
    pub fn guns(&self, figure: &Figure) -> Vec<&Item> {
        self.armoury.carried(&figure.sheet).into_iter().filter(|item| item.gun().is_some()).collect()
    }

    pub fn gun_in_hand(&self, figure: &Figure) -> Option<(&Item, &Gun)> {
        let guns = self.guns(figure);
        let item = guns.iter().find(|item| Some(&item.name) == figure.drawn.as_ref()).or(guns.first())?;
        Some((item, item.gun()?))
    }

    pub(super) fn gun_name(&self, id: FigureId) -> Option<String> {
        self.gun_in_hand(self.figure(id)).map(|(item, _)| item.name.clone())
    }

    /// After the gun in hand may have changed: a stoppage or an empty magazine stays with its own gun.
    pub(super) fn change_guns(&mut self, id: FigureId, held_before: Option<String>) {
        let (held, turn) = (self.gun_name(id), self.turn);
        let figure = self.figure_mut(id);
        for flag in [Flag::Unloaded, Flag::Stoppage].into_iter().filter(|_| held != held_before) {
            let put_away = held_before.clone().filter(|_| figure.is(flag));
            figure.clear(flag);
            if figure.stowed.extract_if(.., |(gun, fault)| Some(&*gun) == held.as_ref() && *fault == flag).count() > 0 {
                figure.set(flag, turn);
            }
            figure.stowed.extend(put_away.map(|gun| (gun, flag)));
        }
    }

    pub(super) fn shot_checks(&self, firer: &Figure, shot: &Shot) -> Result<Vec<Check>, Refusal> {
        let (_, gun) = self.gun_in_hand(firer).ok_or(Refusal::NoGun)?;
        let objections = [
            (firer.is(Flag::Stoppage), Refusal::Stoppage),
            (firer.is(Flag::Unloaded), Refusal::Unloaded),
            (shot.burst && !gun.automatic, Refusal::NotAutomatic),
            (shot.snap && shot.range == Range::Long, Refusal::SnapIsCloseOnly),
            (shot.targets.is_empty(), Refusal::NoTarget),
            (shot.targets.len() > 1 && !shot.burst, Refusal::SeveralTargetsNeedBurst),
        ];
        if let Some((_, refusal)) = objections.into_iter().find(|(applies, _)| *applies) {
            return Err(refusal);
        }
        self.distinct_in_play(&[&[firer.id], &shot.targets[..]].concat())?;

        let for_range = if shot.range == Range::Close { gun.close } else { gun.long };
        let check = |&target: &FigureId| {
            firer
                .attack(Purpose::Shot, target, &[&gun.skill, SHOOTING])
                .with(Some(Modifier::Range(shot.range, for_range)))
                .with_if(firer.is(Flag::UnderFire), Modifier::UnderFire)
                .with_if(shot.burst, Modifier::Burst)
                .with_if(shot.snap, Modifier::Snap)
                .with(firer.wound_penalty(SHOOTING))
                .with_if(firer.is(Flag::Tired), Modifier::Tired)
                .with_if(self.figure(target).is(Flag::Evading), Modifier::Evading)
                .with_if(self.figure(target).is(Flag::Crossing), Modifier::Crossing)
                .with(self.figure(target).posture.modifier())
                .with_if(shot.unaware, Modifier::Unaware)
                .with_if(shot.umpire != 0, Modifier::Umpire(shot.umpire))
        };
        Ok(shot.targets.iter().map(check).collect())
    }

    /// One roll serves every target of a burst.
    pub(super) fn shoot(&mut self, id: FigureId, shot: &Shot, checks: Vec<Check>, roller: &mut Roller) -> Done {
        let faces = roller.dice(checks[0].subject)?;
        let damage = self.scenario.own_rules().damage(self.gun_in_hand(self.figure(id)).map(|(item, _)| item));
        for (check, &target) in checks.into_iter().zip(&shot.targets) {
            self.figure_mut(target).clear(Flag::Crossing);
            self.settle_attack(target, check, faces, &damage, roller)?;
        }
        if roller.mishap(id, faces) {
            self.flag(id, Flag::Stoppage);
        }
        if shot.burst && faces[0] == faces[1] {
            self.flag(id, Flag::Unloaded);
            roller.working.push(Working::Unloaded(id));
        }
        Ok(())
    }

    pub(super) fn use_up(&mut self, id: FigureId, kind: &ItemKind) -> Option<()> {
        let name = self.armoury.first_of(&self.figure(id).sheet, kind)?.name.clone();
        Rc::make_mut(&mut self.figure_mut(id).sheet).drop_one(&name);
        Some(())
    }

    pub(super) fn clear_stoppage(&mut self, id: FigureId, check: Check, roller: &mut Roller) -> Done {
        self.shake_off(Flag::Stoppage, check, roller)?;
        self.set_retry(id, Figure::STOPPAGE, self.edition >= Edition::Third && self.figure(id).is(Flag::Stoppage));
        Ok(())
    }

    pub(super) fn reload(&mut self, id: FigureId) -> Result<(), Refusal> {
        self.gun_name(id).ok_or(Refusal::NoGun)?;
        self.use_up(id, &ItemKind::Magazine).ok_or(Refusal::NoMagazine)?;
        self.figure_mut(id).clear(Flag::Unloaded);
        Ok(())
    }
}
