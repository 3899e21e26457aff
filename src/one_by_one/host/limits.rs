//! What a table's limit is about, and which lines that bars.

use crate::one_by_one::script::{Script, Subject, Telling};
use crate::text::{same_name, stem, words_in};
use crate::vocabulary::{FRAMING_WORDS, Vocabulary};
use std::sync::LazyLock;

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

/// Stems that must all be in a text.
type Phrase = Vec<String>;

/// Every name of every subject, with its language.
static NAMES: LazyLock<Vec<(Subject, &str, Phrase)>> = LazyLock::new(|| {
    let phrase = |language: &str, name: &str| {
        words_in(name).iter().filter(|word| !is_framing(word, language)).map(|word| stem(word, language)).collect()
    };
    let names =
        Subject::all().flat_map(|it| it.names().map(move |(language, name)| (it, language, phrase(language, name))));
    names.filter(|name: &(_, _, Phrase)| !name.2.is_empty()).collect()
});

fn is_framing(word: &str, language: &str) -> bool {
    word.chars().count() <= 2
        || FRAMING.contains(&word)
        || Vocabulary::of(language).list(FRAMING_WORDS).any(|it| it == word)
}

fn holds(stems: &[String], phrase: &Phrase) -> bool {
    phrase.iter().all(|stem| stems.contains(stem))
}

/// What some limits come to in one script.
#[derive(Debug, Default)]
pub(crate) struct LeftOut {
    pub subjects: Vec<Subject>,
    tags: Vec<String>,
    phrases: Vec<Phrase>,
    language: String,
}

impl LeftOut {
    pub fn of<'a>(topics: impl Iterator<Item = &'a str>, script: &Script) -> Self {
        let language = script.language.split('-').next().filter(|code| !code.is_empty()).unwrap_or("en");
        let (lines, mut left_out) = (script.all(), LeftOut { language: language.into(), ..LeftOut::default() });
        let is_tagged = |tag: &str| lines.iter().flat_map(|line| &line.subjects).any(|it| same_name(it, tag));
        for topic in topics {
            let phrases = left_out.understand(topic);
            left_out.tags.push(topic.into());
            // A content note that is a tag means the lines that have it, whatever its own words are.
            if !is_tagged(topic) || !script.content_notes.iter().any(|note| note == topic) {
                left_out.phrases.extend(phrases);
            }
        }
        for subject in &left_out.subjects {
            left_out.tags.push(subject.tag().into());
            if !is_tagged(subject.tag()) {
                let names = NAMES.iter().filter(|name| name.0 == *subject && name.1 == language);
                left_out.phrases.extend(names.map(|name| name.2.clone()));
            }
        }
        left_out
    }

    /// Notes the subjects that a topic names, in any of our languages, and gives its own words to look for.
    /// Those that make one name stay together: "kids dying" is not about all dying.
    fn understand(&mut self, topic: &str) -> Vec<Phrase> {
        let (words, mut together) = (words_in(topic), Vec::<Vec<&String>>::new());
        for language in ["en", "de", "es", "fr"] {
            let stems: Vec<String> = words.iter().map(|word| stem(word, language)).collect();
            for (subject, _, name) in NAMES.iter().filter(|name| name.1 == language && holds(&stems, &name.2)) {
                self.subjects.extend((!self.subjects.contains(subject)).then_some(subject));
                let own = words.iter().zip(&stems).filter(|(_, stem)| name.contains(stem)).map(|(word, _)| word);
                together.extend((name.len() > 1).then(|| own.collect()));
            }
        }
        let is_alone =
            |word: &&String| !is_framing(word, &self.language) && !together.iter().any(|it| it.contains(word));
        let alone: Vec<Vec<&String>> = words.iter().filter(is_alone).map(|word| vec![word]).collect();
        let phrase = |words: &Vec<&String>| words.iter().map(|word| stem(word, &self.language)).collect();
        alone.iter().chain(&together).map(phrase).collect()
    }

    pub fn bars(&self, line: &Telling) -> bool {
        let is_named = || {
            let text = [line.words(), line.subjects.join(" ")].join(" ");
            let stems: Vec<String> = words_in(&text).iter().map(|word| stem(word, &self.language)).collect();
            self.phrases.iter().any(|phrase| holds(&stems, phrase))
        };
        line.subjects.iter().any(|own| self.tags.iter().any(|tag| same_name(own, tag)))
            || !self.phrases.is_empty() && is_named()
    }
}
