//! Bandaging a wound, and seeing to a gun.

use crate::log::Edition;
use crate::skirmish::figure::{Figure, FigureId, Flag, ItemKind};
use crate::skirmish::state::{Check, Done, Game, Refusal, Roller};

impl Game {
    pub(crate) fn bandage(&mut self, patient: FigureId) -> Result<(), Refusal> {
        if !self.in_play(patient)?.needs_bandage() {
            return Err(Refusal::NotBleeding);
        }
        self.figure_mut(patient).tend();
        Ok(())
    }

    pub(crate) fn clear_stoppage(&mut self, id: FigureId, check: Check, roller: &mut Roller) -> Done {
        self.shake_off(Flag::Stoppage, check, roller)?;
        self.set_retry(id, Figure::STOPPAGE, self.edition >= Edition::Third && self.figure(id).is(Flag::Stoppage));
        Ok(())
    }

    pub(crate) fn reload(&mut self, id: FigureId) -> Result<(), Refusal> {
        self.gun_name(id).ok_or(Refusal::NoGun)?;
        self.use_up(id, &ItemKind::Magazine).ok_or(Refusal::NoMagazine)?;
        self.figure_mut(id).clear(Flag::Unloaded);
        Ok(())
    }
}
