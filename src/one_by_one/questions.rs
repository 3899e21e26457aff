//! A scene's question: which to suggest, and going on naming its characters rightly when they are renamed.

use super::host::Draw;
use super::script::{self, Detail, Hour, Prompt, Telling, sentences};
use super::*;
use crate::text::{self, LINE_LIMIT};
use crate::tr;
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    about: String,
    words: String,
}

impl Question {
    /// How many are put before the lead at a time.
    pub const SHOWN: usize = 3;

    /// The pair's connection or the lead's motivation, for a question that is built on one.
    pub fn about(&self) -> &str {
        &self.about
    }

    pub fn words(&self) -> &str {
        &self.words
    }
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str([&self.about[..], &self.words].join(" ").trim())
    }
}

/// What a question meant when it was asked.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Asked {
    Suggested(Arc<Telling>),
    /// The table's own, with each character's whole name and first name as they then were.
    Typed(Vec<[String; 2]>),
}

impl Game {
    /// Those that the lead was first shown count as having come up, whichever was asked.
    pub(super) fn note_asked(&mut self, scene: &Scene) -> Asked {
        let offered = self.offered(Pairing { kind: scene.kind, supporting: scene.supporting });
        offered.iter().take(Question::SHOWN).for_each(|(telling, _)| self.deck.mark_used(telling));
        let Some(telling) = self.suggestion_worded_as(scene) else {
            return Asked::Typed(self.seats().map(|seat| self.both_names(seat).map(String::from)).collect());
        };
        self.deck.mark_used(&telling);
        Asked::Suggested(telling)
    }

    fn suggestion_worded_as(&self, scene: &Scene) -> Option<Arc<Telling>> {
        let worded = self.wording(scene.lead, scene.supporting);
        // What it is about was worded in the language of the device that it was asked on.
        let is_asked = |it: Question| {
            scene.question.strip_suffix(&it.words).is_some_and(|about| about.is_empty() == it.about.is_empty())
        };
        let is_it = |telling: &&Arc<Telling>| worded(telling).is_some_and(is_asked);
        let hours = [self.hour(scene.kind), Hour::Flashback, Hour::Late];
        let tiers = hours.into_iter().flat_map(|hour| self.deck.tiers(Draw::Prompt(Prompt::Question, hour)));
        tiers.flat_map(|tier| tier.2).find(is_it).cloned()
    }

    fn both_names(&self, seat: Seat) -> [&str; 2] {
        [self.character(seat), self.called(seat)]
    }

    /// The question of the scene that is being played, with the names that the characters have now.
    pub fn question(&self) -> Option<String> {
        self.asked().map(|question| question.to_string())
    }

    /// The same, in its two parts.
    pub fn asked(&self) -> Option<Question> {
        Some(self.question_of(self.stagings.len().checked_sub(1)?, self.scene()?))
    }

    /// A suggestion whose subject has since been left out is blank, as if it had been asked aloud.
    pub(super) fn question_of(&self, index: usize, scene: &Scene) -> Question {
        match &self.stagings[index].asked {
            Asked::Suggested(telling) => self.wording(scene.lead, scene.supporting)(telling)
                .filter(|_| self.deck.allows(telling))
                .unwrap_or_default(),
            Asked::Typed(then) => {
                let now = self.seats().flat_map(|seat| self.both_names(seat));
                let names: Vec<(&str, &str)> = then.iter().flatten().map(String::as_str).zip(now).collect();
                Question { about: String::new(), words: renamed(&scene.question, &names) }
            }
        }
    }

    /// Words any question for this pair. It gives `None` for one about a connection that the two do not have.
    fn wording(&self, lead: Seat, supporting: Seat) -> impl Fn(&Telling) -> Option<Question> {
        let names = self.names(lead, supporting, None);
        let tie = self.bond_between(lead, supporting).map(|bond| self.tie_sentence(&bond, Game::called));
        let want = self.motivation(lead).and_then(|want| {
            Some(tr!("{name}'s aim: “{words}”", name = names.lead, words = sentences(want).first()?.trim()))
        });
        move |telling| {
            let about = match telling.detail {
                Detail::AboutTie => tie.clone()?,
                Detail::AboutWant => want.clone()?,
                _ => String::new(),
            };
            Some(Question { about, words: script::fill(&telling.text, &names) })
        }
    }

    /// Questions that fit this kind of scene at this hour. None has been asked, and those not yet shown come first.
    pub fn questions(&self, pairing: Pairing) -> Vec<Question> {
        self.offered(pairing).into_iter().map(|(_, question)| question).collect()
    }

    /// The same as text, for the first kind of scene that these two may play. It ends with a blank, to be asked aloud,
    /// if there is no other.
    pub fn suggested_questions(&self, supporting: Seat) -> Vec<String> {
        let open = self.turns.pairings().into_iter().find(|pairing| pairing.supporting == supporting);
        let questions = self.questions(open.unwrap_or(Pairing { kind: SceneKind::Flashback, supporting }));
        let blank = (questions.is_empty() && self.lead().is_some()).then(Question::default);
        questions.iter().chain(&blank).map(Question::to_string).collect()
    }

    fn offered(&self, Pairing { kind, supporting }: Pairing) -> Vec<(Arc<Telling>, Question)> {
        let Some(lead) = self.lead() else { return Vec::new() };
        let was_asked = |telling: &Telling| {
            self.stagings.iter().any(|it| matches!(&it.asked, Asked::Suggested(asked) if asked.key == telling.key))
        };
        let (hour, used, worded) = (self.hour(kind), self.lines_heard(), self.wording(lead, supporting));
        let (mut plain, mut built, mut stale) = (Vec::new(), Vec::new(), Vec::new());
        for (_, telling) in
            self.deck.ranked(&self.deck.tiers(Draw::Prompt(Prompt::Question, hour)), self.deck.shuffle, used)
        {
            let fits = |question: &Question| text::fits(&question.to_string(), LINE_LIMIT) && !was_asked(telling);
            let list = match telling.detail {
                _ if used.contains(&telling.key) => &mut stale,
                Detail::None => &mut plain,
                _ => &mut built,
            };
            list.extend(worded(telling).filter(fits).map(|question| (telling.clone(), question)));
        }
        // A script whose questions are for any scene gives up one place to a general one that is for this hour.
        let is_for_the_hour =
            |telling: &Arc<Telling>| !self.deck.own.list(Prompt::Question, Hour::Any).contains(telling);
        if let Some(at) = plain.iter().position(|(telling, _)| is_for_the_hour(telling)) {
            plain[..=at].rotate_right(1);
        }
        let (mut plain, mut built, mut all) = (plain.into_iter(), built.into_iter(), Vec::new());
        while plain.len() + built.len() > 0 {
            all.extend(plain.by_ref().take(Question::SHOWN - 1));
            all.extend(built.next());
        }
        all.into_iter().chain(stale).collect()
    }
}

/// Changes each whole name in one pass. The first word is left, since a question may well open with "Will" or "May".
fn renamed(question: &str, names: &[(&str, &str)]) -> String {
    let (mut changed, mut rest) = (String::new(), question);
    while let Some(next) = rest.chars().next() {
        let is_at_a_later_word = changed.ends_with(|last: char| !last.is_alphanumeric());
        let stands_here = |(old, _): &&(&str, &str)| {
            is_at_a_later_word && rest.strip_prefix(old).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
        };
        let letter = &rest[..next.len_utf8()];
        let (old, new) =
            names.iter().filter(stands_here).max_by_key(|(old, _)| old.len()).copied().unwrap_or((letter, letter));
        changed += new;
        rest = &rest[old.len()..];
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_names_change_and_each_only_once() {
        let names = [("Ann", "Will"), ("Will", "Ann"), ("Ann Lee", "Ann Lee")];
        assert_eq!(
            renamed("Will Ann tell Will's Annie, or Ann Lee?", &names),
            "Will Will tell Ann's Annie, or Ann Lee?"
        );
    }
}
