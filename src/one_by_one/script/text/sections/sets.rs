//! A question that is written with its own place and opening line.

use super::reader::Reader;
use crate::one_by_one::script::telling::{Role, Telling};
use crate::one_by_one::script::text::heading::Format;
use crate::one_by_one::script::text::line::after_word;
use crate::problem::Problem;
use crate::{text, tr};

/// What comes before a key, such as "Place:", and after it.
fn split_at_key<'a>(text: &'a str, key: &str) -> Option<[&'a str; 2]> {
    text.match_indices(' ').find_map(|(at, _)| {
        let after = after_word(&text[at + 1..], key)?.trim_start().strip_prefix(':')?;
        Some([text[..at].trim_end(), after.trim_start()])
    })
}

impl Reader<'_> {
    /// Takes them out of a question's text. One that has neither is left as it is.
    pub(crate) fn set(&mut self, line: usize, heading: &str, mut question: Telling) -> Telling {
        let (whole, word) = (question.text.clone(), self.outline.vocabulary.word("Place"));
        let spoken = |role: Role| Some((role, split_at_key(&whole, &format!("{{{}}}", role.word()))?));
        let opening = [Role::Lead, Role::Supporting].into_iter().filter_map(spoken).min_by_key(|it| it.1[0].len());
        let before = opening.map_or(&*whole, |(_, [before, _])| before);
        let placed = [word, "Place"].into_iter().find_map(|key| split_at_key(before, key));
        let [asked, place] = placed.unwrap_or([before, ""]);
        if !asked.ends_with(['?', '.', '!']) || asked.len() == whole.len() {
            return question;
        }
        self.needs(Format::Third);
        let unquoted =
            |words: &str| words.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(words).into();
        question.opening = opening.filter(|it| !it.1[1].is_empty()).map(|(role, [_, words])| (role, unquoted(words)));
        (question.text, question.place) = (asked.into(), text::capitalised(place));
        let lacks = match (place.is_empty(), &question.opening) {
            (true, _) => tr!("This scene has no place. After its question, write “{word}:” and a few words.", word),
            (_, None) => {
                tr!("This scene has no opening line. End it with “{lead}:” or “{supporting}:”, and what is said.")
            }
            _ => return question,
        };
        self.problems.push(Problem::on_line(line, heading, lacks).warning());
        question
    }
}
