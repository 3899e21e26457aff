//! Choosing what a scene brings back from earlier in the evening.

use crate::one_by_one::rules::{Callback, Game, Keepsake, Scene, SceneKind, Seat};

impl Game {
    /// Something about one of its pair that has not come back yet: what the table typed, else a death's keepsake, else
    /// the latest.
    pub(crate) fn choose_callback(&self, scene: &Scene) -> Option<Callback> {
        let is_here = |seat: Seat| [scene.lead, scene.supporting].contains(&seat);
        // Flashbacks come in any order, so in one of those nothing that another scene left is sure to exist yet.
        let mut earlier: Vec<Keepsake> =
            self.keepsakes().rev().filter(|_| scene.kind == SceneKind::Continuing).collect();
        earlier.sort_by_key(|it| !it.is_from_a_death);
        let answers =
            earlier.iter().filter(|it| is_here(it.holder) || is_here(it.from)).map(|it| Callback::Answer(it.scene));
        let held = earlier.iter().filter(|it| is_here(it.holder)).flat_map(|it| {
            let is_plain_memory = !it.is_from_a_death && self.written_keepsake(it.scene).is_none();
            let keepsake = if is_plain_memory { Callback::Flashback(it.scene) } else { Callback::Keepsake(it.scene) };
            it.is_from_a_death.then_some(Callback::LastWords(it.from)).into_iter().chain([keepsake])
        });
        let tie = self.bond_between(scene.lead, scene.supporting).map(|bond| Callback::Tie(bond.seats[0]));
        let is_fresh = |it: &Callback| self.stagings.iter().all(|staging| !staging.callbacks.contains(it));
        tie.into_iter().chain(answers).chain(held).filter(is_fresh).find(|&it| self.with_words(it).is_some())
    }
}
