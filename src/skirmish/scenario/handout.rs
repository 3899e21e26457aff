//! One character's sheet, with all that it takes to read it away from the game. It holds nothing of anyone else's.

use super::contents::ScenarioDraft;
use crate::skirmish::figure::Sheet;

impl ScenarioDraft {
    /// A scenario that has only this character, and only the items that they carry.
    pub fn handout(&self, sheet: &Sheet) -> ScenarioDraft {
        let is_carried = |name: &str| sheet.kit.iter().any(|carried| carried.eq_ignore_ascii_case(name));
        let mut handout = ScenarioDraft::blank(&self.title, self.genre);
        handout.run_inches = self.run_inches;
        handout.characters = vec![sheet.clone()];
        handout.equipment = self.equipment.iter().filter(|item| is_carried(&item.name)).cloned().collect();
        handout.damage = self.damage.iter().filter(|damage| is_carried(&damage.weapon)).cloned().collect();
        handout
    }
}
