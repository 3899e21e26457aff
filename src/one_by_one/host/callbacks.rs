//! Choosing what a scene brings back from earlier in the evening.

use crate::one_by_one::rules::{Callback, Game, Keepsake, Scene, SceneKind};

impl Game {
    /// Something about one of its pair that has not come back yet: from a death, else the latest.
    pub(crate) fn choose_callback(&self, scene: &Scene) -> Option<Callback> {
        // Flashbacks come in any order, so nothing that another scene left is sure to exist yet.
        let is_at_hand =
            |it: &Keepsake| scene.kind == SceneKind::Continuing && [scene.lead, scene.supporting].contains(&it.holder);
        let mut held: Vec<Keepsake> = self.keepsakes().rev().filter(is_at_hand).collect();
        held.sort_by_key(|it| !it.is_from_a_death);
        let left = held.iter().flat_map(|it| {
            let is_plain_memory = !it.is_from_a_death && self.written_keepsake(it.scene).is_none();
            let keepsake = if is_plain_memory { Callback::Flashback(it.scene) } else { Callback::Keepsake(it.scene) };
            let last_words = it.is_from_a_death.then_some(Callback::LastWords(it.from));
            last_words.into_iter().chain([Callback::Answer(it.scene), keepsake])
        });
        let tie = self.bond_between(scene.lead, scene.supporting).map(|bond| Callback::Tie(bond.seats[0]));
        let is_fresh = |it: &Callback| self.stagings.iter().all(|staging| !staging.callbacks.contains(it));
        tie.into_iter().chain(left).filter(is_fresh).find(|&it| self.with_words(it).is_some())
    }
}
