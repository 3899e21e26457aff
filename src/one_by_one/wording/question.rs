//! A scene's question, which goes on naming its characters rightly when they are renamed.

use crate::one_by_one::rules::{Bond, Cue, Game, Scene, Seat};
use crate::one_by_one::script::{Detail, Telling, Tie, fill, sentences};
use crate::text::isolated;
use crate::tr;
use crate::words::{list, sentence};
use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Question {
    about: String,
    words: String,
    /// Where it is asked, if it was written with a place of its own.
    pub place: String,
    /// Of the line that it was made from. 0 for one that was typed.
    pub key: u32,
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

impl Game {
    /// That of the scene that is being played.
    pub fn question(&self) -> Option<Question> {
        Some(self.question_of(self.scene_index()?, self.scene()?))
    }

    pub(crate) fn question_of(&self, index: u8, scene: &Scene) -> Question {
        if let Some(suggested) = self.lines.get(Cue::Question(index)) {
            return self.wording(scene.lead, scene.supporting)(&suggested.telling).unwrap_or_default();
        }
        let then = self.stagings[usize::from(index)].names.iter().flatten().map(String::as_str);
        let names: Vec<(&str, &str)> = then.zip(self.seats().flat_map(|seat| self.both_names(seat))).collect();
        Question { words: renamed(&scene.question, &names), ..Question::default() }
    }

    /// Words any question for this pair. It gives `None` for one about a connection or an aim that is not theirs.
    pub(crate) fn wording(&self, lead: Seat, supporting: Seat) -> impl Fn(&Telling) -> Option<Question> {
        let names = self.names(lead, supporting, None);
        let tie = self.bond_between(lead, supporting).map(|bond| self.tie_sentence(&bond, Game::called));
        let want = self.motivation(lead).and_then(|want| {
            Some(tr!("{name}'s aim: “{words}”", name = names.lead, words = sentences(want).first()?.trim()))
        });
        let pursued = self.lines.get(Cue::Motivation(lead)).map(|told| told.telling.key());
        move |telling| {
            let about = match telling.detail {
                Detail::AboutTie => tie.clone()?,
                Detail::AboutWant => want.clone()?,
                Detail::Pursuit(ref keys) if !keys.contains(&pursued?) => return None,
                _ => String::new(),
            };
            let [words, place] = [&telling.text, &telling.place].map(|words| fill(words, &names));
            Some(Question { about, words, place, key: telling.key() })
        }
    }

    /// "Ada (Heir) and Tom (Executor)."
    pub(crate) fn tie_sentence(&self, bond: &Bond, name: fn(&Game, Seat) -> &str) -> String {
        let [one, other] = bond.seats.map(|seat| name(self, seat).to_owned());
        let with_role = |name: &str, role: &str| format!("{} ({role})", isolated(name));
        match &bond.tie {
            Tie::Roles([first, second]) => format!("{}.", list([with_role(&one, first), with_role(&other, second)])),
            Tie::Shared(tie) if tie.is_empty() => sentence(&list([one, other])),
            Tie::Shared(tie) => sentence(&tr!("{pair}: {tie}", pair = list([one, other]), tie)),
        }
    }
}

/// Names that are also words with which a question opens.
const OPENING_WORDS: [&str; 4] = ["Will", "May", "Can", "Has"];
/// What follows such a word when it is no name, other than a name.
const SUBJECTS: [&str; 14] =
    ["i", "we", "you", "he", "she", "it", "they", "the", "this", "that", "a", "anyone", "someone", "there"];

/// Whether a question opens as "Will Ann tell?" does, and not as "Will, where were you?"
fn opens_with_a_verb(question: &str, names: &[(&str, &str)]) -> bool {
    question.split_once(' ').is_some_and(|(first, rest)| {
        let next = rest.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default().to_ascii_lowercase();
        OPENING_WORDS.contains(&first) && (SUBJECTS.contains(&&*next) || names.iter().any(|it| rest.starts_with(it.0)))
    })
}

/// Changes each whole name in one pass.
fn renamed(question: &str, names: &[(&str, &str)]) -> String {
    let (mut changed, mut rest) = (String::new(), question);
    while let Some(next) = rest.chars().next() {
        let may_be_a_name = match changed.chars().next_back() {
            Some(last) => !last.is_alphanumeric(),
            None => !opens_with_a_verb(question, names),
        };
        let stands_here = |(old, _): &&(&str, &str)| {
            may_be_a_name && rest.strip_prefix(old).is_some_and(|after| !after.starts_with(char::is_alphanumeric))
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

    #[test]
    fn a_name_that_opens_the_question_follows_too() {
        let names = [("Ann", "Bea"), ("Will", "Tom")];
        let asked = ["Ann, why?", "Will has the key. Why?", "Will the door hold?"];
        assert_eq!(asked.map(|it| renamed(it, &names)), ["Bea, why?", "Tom has the key. Why?", "Will the door hold?"]);
    }
}
