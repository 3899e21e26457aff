//! Which words a scene brought back.

use crate::one_by_one::rules::{Callback, Game, PlayedScene, Scene, SceneKind};

const MOST_CALLBACKS: usize = 2;

/// The pair's own connection, then whatever has come back least often. Typed words go before the script's.
pub(super) fn choose_callbacks(game: &Game, scene: &Scene) -> Vec<Callback> {
    let is_now = scene.kind == SceneKind::Continuing;
    let tie = game.bond_between(scene.lead, scene.supporting).map(|bond| Callback::Tie(bond.seats[0]));
    let mut all: Vec<Callback> = tie.into_iter().chain([Callback::Setting]).collect();
    all.extend([Callback::Plan, Callback::Monster].into_iter().filter(|_| is_now));
    // A flashback knows nothing of what came after the crisis.
    let fits = |played: &PlayedScene| is_now || played.victim.is_none();
    all.extend(left_by(game, |played| fits(played) && (played.has(scene.lead) || played.has(scene.supporting))));
    all.extend(left_by(game, fits).filter(|callback| !matches!(callback, Callback::Flashback(_))));

    let mut chosen = Vec::new();
    let staleness = |callback: &&Callback| {
        let times = game.stagings.iter().filter(|staging| staging.callbacks.contains(callback)).count();
        (Some(**callback) != tie, times, matches!(callback, Callback::Flashback(_)))
    };
    while chosen.len() < MOST_CALLBACKS {
        let open = all.iter().filter(|it| !chosen.contains(*it) && game.with_words(**it).is_some());
        let Some(&freshest) = open.min_by_key(staleness) else { break };
        chosen.push(freshest);
    }
    chosen
}

/// What each of these scenes may have left to bring back, the latest first.
fn left_by(game: &Game, is_wanted: impl Fn(&PlayedScene) -> bool) -> impl Iterator<Item = Callback> {
    let scenes = (0..game.scenes.len() as u8).zip(&game.scenes).rev().filter(move |(_, played)| is_wanted(played));
    scenes.flat_map(|(at, played)| {
        [Callback::Answer(at), played.victim.map_or(Callback::Flashback(at), Callback::LastWords)]
    })
}
