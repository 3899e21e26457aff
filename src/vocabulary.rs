//! The words that a script is read by, in each language: its headings, its outcomes, and a few lists.
//!
//! They are the messages in the context "script", which `build.rs` compiles in.

use crate::text;

type Words = &'static [(&'static str, &'static str)];

const LANGUAGES: &[(&str, Words)] = include!(concat!(env!("OUT_DIR"), "/vocabularies.rs"));

/// Each of these stands for a list of the language's own, and is not translated word for word.
pub const FRAMING_WORDS: &str = "please, no, not, nothing, about, any";
pub const TITLES: &str = "mr, mrs, dr, captain, aunt, old, the";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Vocabulary(Words);

impl Vocabulary {
    /// By a code such as "de" or "de-CH". English for one that we do not have.
    pub fn of(language: &str) -> Self {
        let code = language.split('-').next().unwrap_or_default();
        Self::all().find(|(known, _)| known.eq_ignore_ascii_case(code)).unwrap_or_default().1
    }

    /// But for English.
    pub(crate) fn all() -> impl Iterator<Item = (&'static str, Vocabulary)> {
        LANGUAGES.iter().map(|&(code, words)| (code, Vocabulary(words)))
    }

    pub fn word(self, english: &str) -> &str {
        self.0.iter().find(|(known, own)| *known == english && !own.is_empty()).map_or(english, |(_, own)| own)
    }

    /// Empty in English, whose lists stand where they are used.
    pub(crate) fn list(self, list: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.0.iter().find(|(known, _)| *known == list).into_iter().flat_map(|(_, own)| own.split(',')).map(str::trim)
    }

    /// The English for words that are typed in this language, in any letter case.
    pub(crate) fn english(self, typed: &str) -> Option<&'static str> {
        let typed = typed.trim_matches([':', ' ']);
        let length = typed.chars().count();
        let is_it = |own: &str| own.chars().count() == length && is_alike(own, typed);
        self.0.iter().find(|(_, own)| !own.is_empty() && is_it(own)).map(|(english, _)| *english)
    }

    /// The same, for words with a slip in them.
    pub(crate) fn likely(self, typed: &str) -> Option<&'static str> {
        self.english(text::likely(typed, self.0.iter().map(|(_, own)| *own).filter(|own| !own.contains(',')))?)
    }
}

/// A keyboard's apostrophe is as good as a printer's.
fn is_alike(one: &str, other: &str) -> bool {
    let is_near = |(one, other): (char, char)| one.eq_ignore_ascii_case(&other) || !one.is_ascii() || !other.is_ascii();
    one.chars().zip(other.chars()).all(is_near) && text::same_name(&one.replace('’', "'"), &other.replace('’', "'"))
}
