//! Throwing a grenade, and whom its blast catches.

use crate::log::Edition;
use crate::skirmish::figure::{Figure, FigureId, GRENADE, Item, ItemKind, SHOOTING};
use crate::skirmish::state::{Check, Done, Game, Grenade, Purpose, Refusal, Roller, Working};
use std::rc::Rc;

impl Game {
    /// Each kind of thing that a figure can throw, once.
    pub fn grenades(&self, figure: &Figure) -> Vec<&Item> {
        self.armoury.carried(&figure.sheet).into_iter().filter(|item| item.kind == ItemKind::Grenade).collect()
    }

    pub(crate) fn throw(&mut self, thrower: FigureId, item: Option<&str>, roller: &mut Roller) -> Done {
        if item.is_none() && self.edition >= Edition::Fifth && self.grenades(self.figure(thrower)).len() > 1 {
            return Err(Refusal::WhichGrenade.into());
        }
        let is_it = |grenade: &&Item| item.is_none_or(|name| grenade.name == name);
        let grenade = self.grenades(self.figure(thrower)).into_iter().find(is_it).ok_or(Refusal::NoGrenade)?.clone();
        (self.blast_damage, self.throw, self.caught) = (self.scenario.damage_of(Some(&grenade)), None, None);
        Rc::make_mut(&mut self.figure_mut(thrower).sheet).drop_one(&grenade.name);
        let [long, short] = [roller.one(Purpose::ScatterLong, thrower)?, roller.one(Purpose::ScatterShort, thrower)?];
        roller.working.push(Working::Scatter([long, short]));
        let is_named = item.is_some_and(|name| name != GRENADE);
        self.grenade = Some(Grenade { thrower, inches: long as i8 - short as i8, is_named });
        Ok(())
    }

    pub(crate) fn blast_checks(&self, caught: &[FigureId]) -> Result<Vec<Check>, Refusal> {
        let thrower = self.figure(self.grenade.ok_or(Refusal::NoGrenade)?.thrower);
        self.distinct_in_play(caught)?;
        let check =
            |&id: &FigureId| thrower.attack(Purpose::Blast, id, &[SHOOTING]).with(self.protection(thrower.id, id));
        Ok(caught.iter().map(check).collect())
    }

    pub(crate) fn blast(&mut self, caught: &[FigureId], roller: &mut Roller) -> Done {
        for check in self.blast_checks(caught)? {
            let faces = roller.dice(check.subject)?;
            self.settle_attack(check.subject.figure, check, faces, &self.blast_damage.clone(), roller)?;
        }
        self.grenade = None;
        Ok(())
    }
}
