//! Which questions were suggested, and whether the one that was asked was among them.

use super::deck::{Deck, Draw};
use crate::one_by_one::rules::{Game, Pairing, Scene, SceneKind};
use crate::one_by_one::script::{Detail, Hour, Prompt, Telling};
use crate::one_by_one::wording::Question;
use crate::text::unfenced;
use std::sync::Arc;

/// How many were put before the lead at a time.
pub(super) const SHOWN: usize = 3;

pub(super) fn hour(game: &Game, kind: SceneKind) -> Hour {
    let (players, living) = (game.seats().count(), game.turns().living().count());
    match kind {
        SceneKind::Flashback => Hour::Flashback,
        SceneKind::Continuing if 2 * (players - living) >= players - 1 => Hour::Late,
        SceneKind::Continuing => Hour::Continuing,
    }
}

pub(super) fn suggestion_worded_as(game: &Game, deck: &Deck, scene: &Scene) -> Option<Arc<Telling>> {
    let worded = game.wording(scene.lead, scene.supporting);
    // What it is about was worded in the language of the device that it was asked on.
    let is_asked = |it: Question| {
        unfenced(&scene.question)
            .strip_suffix(&unfenced(it.words()))
            .is_some_and(|about| about.is_empty() == it.about().is_empty())
    };
    let is_it = |telling: &&Arc<Telling>| worded(telling).is_some_and(is_asked);
    let hours = [hour(game, scene.kind), Hour::Flashback, Hour::Late];
    let tiers = hours.into_iter().flat_map(|hour| deck.tiers(Draw::Prompt(Prompt::Question, hour)));
    tiers.flat_map(|tier| tier.2).find(is_it).cloned()
}

pub(super) fn offered(
    game: &Game,
    deck: &Deck,
    asked: &[(u8, Arc<Telling>)],
    Pairing { kind, supporting }: Pairing,
) -> Vec<(Arc<Telling>, Question)> {
    let Some(lead) = game.lead() else { return Vec::new() };
    let was_asked = |telling: &Telling| asked.iter().any(|(_, it)| it.key() == telling.key());
    let (hour, used, worded) = (hour(game, kind), &deck.used, game.wording(lead, supporting));
    let (mut plain, mut built, mut stale) = (Vec::new(), Vec::new(), Vec::new());
    for (_, telling) in deck.ranked(&deck.tiers(Draw::Prompt(Prompt::Question, hour)), deck.shuffle, used) {
        let fits = |question: &Question| question.to_string().chars().count() <= 500 && !was_asked(telling);
        let list = match telling.detail {
            _ if used.contains(&telling.key()) => &mut stale,
            Detail::None => &mut plain,
            _ => &mut built,
        };
        list.extend(worded(telling).filter(fits).map(|question| (telling.clone(), question)));
    }
    // A script whose questions are for any scene gives up one place to a general one that is for this hour.
    let is_for_the_hour = |telling: &Arc<Telling>| !deck.own.list(Prompt::Question, Hour::Any).contains(telling);
    if let Some(at) = plain.iter().position(|(telling, _)| is_for_the_hour(telling)) {
        plain[..=at].rotate_right(1);
    }
    let (mut plain, mut built, mut all) = (plain.into_iter(), built.into_iter(), Vec::new());
    while plain.len() + built.len() > 0 {
        all.extend(plain.by_ref().take(SHOWN - 1));
        all.extend(built.next());
    }
    all.into_iter().chain(stale).collect()
}
