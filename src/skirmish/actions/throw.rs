//! Throwing a grenade, and whom its blast catches.

use crate::skirmish::figure::{FigureId, ItemKind, SHOOTING};
use crate::skirmish::state::{Check, Done, Game, Grenade, Purpose, Refusal, Roller, Working};

impl Game {
    pub(crate) fn throw(&mut self, thrower: FigureId, roller: &mut Roller) -> Done {
        let grenade = self.armoury.first_of(&self.figure(thrower).sheet, &ItemKind::Grenade);
        (self.blast_damage, self.throw) = (self.scenario.damage_of(grenade), None);
        self.use_up(thrower, &ItemKind::Grenade).ok_or(Refusal::NoGrenade)?;
        let [long, short] = [roller.one(Purpose::ScatterLong, thrower)?, roller.one(Purpose::ScatterShort, thrower)?];
        roller.working.push(Working::Scatter([long, short]));
        self.grenade = Some(Grenade { thrower, inches: long as i8 - short as i8 });
        Ok(())
    }

    pub(crate) fn blast_checks(&self, caught: &[FigureId]) -> Result<Vec<Check>, Refusal> {
        let thrower = self.figure(self.grenade.ok_or(Refusal::NoGrenade)?.thrower);
        self.distinct_in_play(caught)?;
        let check =
            |&id: &FigureId| thrower.attack(Purpose::Blast, id, &[SHOOTING]).with(self.figure(id).posture.modifier());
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
