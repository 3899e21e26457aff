//! Which questions to suggest for a scene.

use super::deck::{Deck, Draw};
use crate::one_by_one::rules::{Cue, Game, Origin, Pairing, Scene};
use crate::one_by_one::script::{Detail, Hour, Prompt, Telling};
use crate::one_by_one::wording::Question;
use crate::text;
use crate::text::LINE_LIMIT;
use std::sync::Arc;

impl Game {
    pub(crate) fn suggestion_worded_as(
        &self,
        scene: &Scene,
        offered: &[(Arc<Telling>, Question)],
    ) -> Option<Arc<Telling>> {
        let worded = self.wording(scene.lead, scene.supporting);
        // What it is about was worded in the language of the device that it was asked on.
        let is_asked = |it: Question| {
            scene.question.strip_suffix(it.words()).is_some_and(|about| about.is_empty() == it.about().is_empty())
        };
        let is_it = |telling: &&Arc<Telling>| worded(telling).is_some_and(is_asked);
        let hours = [self.turns.hour(scene.kind), Hour::Flashback, Hour::Late];
        let deck = Deck::of(self);
        let tiers = hours.into_iter().flat_map(|hour| deck.tiers(Draw::Prompt(Prompt::Question, hour)));
        // Two sets may ask the same thing in different places.
        offered.iter().map(|it| &it.0).chain(tiers.flat_map(|tier| tier.2)).find(is_it).cloned()
    }

    /// Questions that fit this kind of scene at this hour. None has been asked, and those not yet shown come first,
    /// with the lead's own at the top.
    pub fn questions(&self, pairing: Pairing) -> Vec<Question> {
        self.offered(pairing).into_iter().map(|(_, question)| question).collect()
    }

    pub(crate) fn offered(&self, Pairing { kind, supporting }: Pairing) -> Vec<(Arc<Telling>, Question)> {
        let Some(lead) = self.lead() else { return Vec::new() };
        let was_asked = |telling: &Telling| {
            self.lines
                .all()
                .iter()
                .any(|(cue, told)| matches!(cue, Cue::Question(_)) && told.telling.text == telling.text)
        };
        let (hour, used, worded) = (self.turns.hour(kind), self.lines_heard(), self.wording(lead, supporting));
        let (mut all, mut plain, mut built, mut stale) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let (deck, has_sets) = (Deck::of(self), self.script().has_sets());
        for (origin, telling) in deck.ranked(&deck.tiers(Draw::Prompt(Prompt::Question, hour)), self.lines.shuffle) {
            let is_short =
                |question: &Question| question.about().is_empty() || text::fits(&question.to_string(), LINE_LIMIT);
            let fits = |question: &Question| is_short(question) && !was_asked(telling);
            let list = match telling.detail {
                _ if used.contains(&telling.key()) => &mut stale,
                Detail::Pursuit(_) => &mut all,
                Detail::None => &mut plain,
                _ if has_sets && origin == Origin::General => &mut plain,
                _ => &mut built,
            };
            list.extend(worded(telling).filter(fits).map(|question| (telling.clone(), question)));
        }
        // A script whose questions are for any scene gives up one place to a general one that is for this hour.
        let is_for_the_hour =
            |telling: &Arc<Telling>| !self.script().list(Prompt::Question, Hour::Any).contains(telling);
        if let Some(at) = plain.iter().position(|(telling, _)| is_for_the_hour(telling)).filter(|_| !has_sets) {
            plain[..=at].rotate_right(1);
        }
        let (mut plain, mut built) = (plain.into_iter(), built.into_iter());
        while plain.len() + built.len() > 0 {
            all.extend(plain.by_ref().take(Question::SHOWN - 1));
            all.extend(built.next());
        }
        all.into_iter().chain(stale).collect()
    }
}
