//! Blows, with a weapon or without.

use crate::skirmish::figure::{FIGHTING, Figure, FigureId, Flag, Item, Modifier};
use crate::skirmish::state::{Check, Done, Game, Purpose, Refusal, Roller};

impl Game {
    /// What a figure can strike with, the best first.
    pub fn melee_weapons(&self, figure: &Figure) -> Vec<&Item> {
        let mut weapons = self.armoury.carried(&figure.sheet);
        weapons.retain(|item| item.blow != 0);
        weapons.sort_by_key(|item| item.blow);
        weapons
    }

    pub(crate) fn blow_check(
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

    pub(crate) fn strike(&mut self, id: FigureId, weapon: Option<&str>, check: Check, roller: &mut Roller) -> Done {
        let faces = roller.dice(check.subject)?;
        self.flag(id, Flag::Strenuous);
        let damage = self.scenario.damage_of(weapon.and_then(|name| self.armoury.find(name)));
        self.settle_attack(check.subject.figure, check, faces, &damage, roller)?;
        roller.mishap(id, faces);
        Ok(())
    }
}
