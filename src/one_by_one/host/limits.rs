//! What the table has left out, and which lines that bars.

use crate::one_by_one::rules::Limit;
use crate::one_by_one::script::{Script, Telling};
use crate::text;
use crate::vocabulary::{FRAMING_WORDS, Vocabulary, WORD_ENDINGS};

/// Words that frame a limit, as in "Please, nothing at all about spiders", and name no subject.
#[rustfmt::skip]
const FRAMING: &[&str] = &[
    "about", "after", "again", "all", "also", "and", "any", "anyone", "anything", "are", "avoid", "because", "been",
    "before", "being", "but", "can", "cannot", "could", "did", "does", "don", "especially", "even", "ever", "for",
    "from", "get", "gets", "getting", "had", "happen", "happening", "happens", "has", "have", "her", "here", "him",
    "his", "how", "into", "involving", "its", "just", "keep", "kind", "leave", "let", "like", "make", "may", "mention",
    "more", "much", "need", "never", "none", "nor", "not", "nothing", "now", "off", "one", "onto", "other", "our",
    "out", "over", "please", "prefer", "rather", "really", "scene", "scenes", "see", "she", "should", "some", "someone",
    "something", "sort", "story", "stuff", "such", "than", "thank", "thanks", "that", "the", "their", "them", "then",
    "there", "these", "they", "thing", "things", "this", "those", "tonight", "too", "very", "want", "was", "were",
    "what", "when", "where", "which", "while", "who", "will", "with", "without", "would", "you", "your",
];

/// A tagged line is barred by its tags. A subject that the script never tags is looked for in the words themselves.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct LeftOut {
    notes: Vec<String>,
    stems: Vec<String>,
    /// Those of the script's language, unless that is English.
    endings: Vec<&'static str>,
}

impl LeftOut {
    pub fn of(limits: &[(String, Limit)], script: &Script) -> Self {
        let (lines, vocabulary) = (script.all(), Vocabulary::of(&script.language));
        let mut left_out = LeftOut { endings: vocabulary.list(WORD_ENDINGS).collect(), ..LeftOut::default() };
        for (subject, _) in limits.iter().filter(|(_, limit)| *limit == Limit::LeaveOut) {
            if lines.iter().any(|line| line.subjects.contains(subject)) {
                left_out.notes.push(subject.clone());
            } else {
                let is_framing = |word: &str| match left_out.endings.is_empty() {
                    true => FRAMING.contains(&word),
                    false => vocabulary.list(FRAMING_WORDS).any(|framing| framing == word),
                };
                let subject = text::folded_name(subject);
                let named = words(&subject).filter(|word| word.chars().count() > 2 && !is_framing(word));
                let stems: Vec<String> = named.map(|word| stem(word, &left_out.endings).into()).collect();
                left_out.stems.extend(stems);
            }
        }
        left_out
    }

    pub fn bars(&self, line: &Telling) -> bool {
        line.subjects.iter().any(|subject| self.notes.contains(subject) || self.is_named_in(subject))
            || [&line.text, line.then(), line.group()].into_iter().any(|words| self.is_named_in(words))
    }

    fn is_named_in(&self, line: &str) -> bool {
        let is_named = |word| self.stems.iter().any(|known| known == stem(word, &self.endings));
        !self.stems.is_empty() && words(&text::folded_name(line)).any(is_named)
    }
}

/// A placeholder keeps its braces, and so is never taken for a word.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '{' && c != '}')
}

/// So that "drowning" finds "drowns", and "spiders" finds "spider".
fn stem<'a>(word: &'a str, endings: &[&str]) -> &'a str {
    let shortened = |ending: &&str| word.strip_suffix(ending).filter(|stem: &&str| stem.len() > 2);
    let endings = if endings.is_empty() { &["ies", "ing", "ren", "ed", "es", "e", "s", "y"] } else { endings };
    let stem = endings.iter().find_map(shortened).unwrap_or(word);
    match stem.as_bytes() {
        [_, _, .., one, other] if one == other && one.is_ascii() => &stem[..stem.len() - 1],
        _ => stem,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_limit_finds_its_subject_in_any_form_and_nothing_else() {
        let limits = [("Please, nothing about Spiders, drowning, stabbing or children".into(), Limit::LeaveOut)];
        let left_out = LeftOut::of(&limits, &Script::default());
        for line in ["A spider.", "{lead} drowns.", "It stabs.", "The child's shoe."] {
            assert!(left_out.is_named_in(line), "{line}");
        }
        assert!(!left_out.is_named_in("Nothing about the stable will please {lead}."));
    }
}
