//! Damage, armour, knockdown and bleeding.

use crate::skirmish::figure::{Characteristic, Figure, FigureId, Flag, Modifier, Posture, Trait};
use crate::skirmish::scenario::Damage;
use crate::skirmish::state::{Check, Done, Game, Location, Purpose, Roller, Verdict, Working};

impl Game {
    pub(crate) fn settle_attack(
        &mut self,
        target: FigureId,
        check: Check,
        faces: [u8; 2],
        damage: &Damage,
        roller: &mut Roller,
    ) -> Done {
        self.attacked.push(target);
        let has_cover = check.modifiers.iter().any(|it| matches!(it, Modifier::Cover(_)));
        match roller.judge(check, faces) {
            Verdict::Success => self.wound(target, damage, roller)?,
            Verdict::NearMiss if self.figure(target).sheet.nature.is(Trait::NeverDucks) => {}
            Verdict::NearMiss => {
                self.flag(target, Flag::UnderFire);
                // A figure with any cover ducks behind it. The umpire can say otherwise.
                if has_cover || self.figure(target).posture != Posture::Open {
                    self.flag(target, Flag::Evading);
                }
            }
            Verdict::Failure => {}
        }
        Ok(())
    }

    pub(crate) fn wound(&mut self, id: FigureId, weapon: &Damage, roller: &mut Roller) -> Done {
        let mut damage = Vec::new();
        // Each 6 adds a die.
        while damage.iter().filter(|&&face| face != 6).count() < weapon.dice.into() {
            damage.push(roller.one(Purpose::Damage, id)?);
        }
        if damage.is_empty() {
            return Ok(());
        }
        let (sheet, total) =
            (self.figure(id).sheet.clone(), damage.iter().fold(0, |total: u8, &face| total.saturating_add(face)));
        let has_limbs = !sheet.nature.is(Trait::NoLimbs);
        let location = if has_limbs {
            Location::TABLE[usize::from(roller.one(Purpose::Location, id)? - 1)]
        } else {
            Location::Body
        };
        let is_worn = location.armour().is_some_and(|kind| self.armoury.first_of(&sheet, &kind).is_some());
        let is_stopped = (is_worn || sheet.nature.is(Trait::Armoured)) && !weapon.pierces;

        let turn = self.turn;
        let figure = self.figure_mut(id);
        let knockdown = figure.check(Purpose::Knockdown, Characteristic::Fitness).with(Some(Modifier::Damage(total)));
        if !is_stopped {
            if !sheet.nature.is(Trait::NeverBleeds) {
                figure.set(Flag::Bleeding, figure.since(Flag::Bleeding).unwrap_or(turn));
            }
            figure.set_hits_lost(figure.hits_lost().saturating_add(total));
        }
        roller.working.push(Working::Hit { figure: id, damage, location, is_stopped, hits_left: figure.hits_left() });
        if has_limbs && !figure.is_out() && !figure.is(Flag::Down) && !roller.passes(knockdown)? {
            figure.knock_down(turn);
        }
        Ok(())
    }

    /// A wound first bleeds at the end of the turn after the one in which it was taken.
    pub(crate) fn bleeding_checks(&self) -> Vec<Check> {
        let bleeds = |figure: &&Figure| {
            figure.is_in_play() && figure.since(Flag::Bleeding).is_some_and(|since| since < self.turn)
        };
        let check = |figure: &Figure| {
            Check::new(Purpose::Bleeding, figure.id, "Hits", figure.hits_left().into())
                .with_if(figure.is(Flag::Strenuous), Modifier::Strenuous)
        };
        self.figures().filter(bleeds).map(check).collect()
    }

    pub(crate) fn bleed(&mut self, roller: &mut Roller) -> Done {
        for check in self.bleeding_checks() {
            let id = check.subject.figure;
            if !roller.passes(check)? {
                let figure = self.figure_mut(id);
                figure.set_hits_lost(figure.hits_lost() + 1);
                roller.working.extend(figure.is_out().then_some(Working::BledOut(id)));
            }
        }
        Ok(())
    }
}
