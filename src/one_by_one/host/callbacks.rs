//! Choosing what a scene brings back from earlier in the evening.

use crate::one_by_one::rules::{Callback, Game, PlayedScene, Scene, SceneKind};
use crate::one_by_one::wording::MOST_CALLBACKS;

impl Game {
    /// The pair's own connection, then whatever has come back least often. Typed words go before the script's.
    pub(crate) fn choose_callbacks(&self, scene: &Scene) -> Vec<Callback> {
        let is_now = scene.kind == SceneKind::Continuing;
        let tie = self.bond_between(scene.lead, scene.supporting).map(|bond| Callback::Tie(bond.seats[0]));
        let mut all: Vec<Callback> = tie.into_iter().chain([Callback::Setting]).collect();
        all.extend([Callback::Plan, Callback::Monster].into_iter().filter(|_| is_now));
        // A flashback knows nothing of what came after the crisis.
        let fits = |played: &PlayedScene| is_now || played.victim.is_none();
        all.extend(self.left_by(|played| fits(played) && (played.has(scene.lead) || played.has(scene.supporting))));
        all.extend(self.left_by(fits).filter(|callback| !matches!(callback, Callback::Flashback(_))));

        let mut chosen = Vec::new();
        let staleness = |callback: &&Callback| {
            let times = self.stagings.iter().filter(|staging| staging.callbacks.contains(callback)).count();
            (Some(**callback) != tie, times, matches!(callback, Callback::Flashback(_)))
        };
        while chosen.len() < MOST_CALLBACKS {
            let open = all.iter().filter(|it| !chosen.contains(*it) && self.with_words(**it).is_some());
            let Some(&freshest) = open.min_by_key(staleness) else { break };
            chosen.push(freshest);
        }
        chosen
    }
}
