//! Where sentences end, so that one can be left out of a passage.

const ABBREVIATIONS: [&str; 12] = ["Mr", "Mrs", "Ms", "Dr", "St", "Prof", "Rev", "Fr", "Sgt", "Lt", "Capt", "Insp"];

/// Each with the space after it, so that together they are the whole text. Speech in quotation marks is never cut.
pub(crate) fn sentences(text: &str) -> Vec<&str> {
    // A lone mark may be inches.
    let has_speech = text.matches('"').count().is_multiple_of(2);
    let (mut sentences, mut start, mut end, mut is_speech) = (Vec::new(), 0, 0, false);
    for word in text.split_inclusive(' ') {
        end += word.len();
        is_speech ^= has_speech && word.matches('"').count() % 2 == 1;
        is_speech = (is_speech || word.contains('«')) && !word.contains('»');
        if !is_speech && ends_a_sentence(word) && !text[end..].starts_with(char::is_lowercase) {
            sentences.push(&text[start..end]);
            start = end;
        }
    }
    sentences.extend(Some(&text[start..]).filter(|rest| !rest.is_empty()));
    sentences
}

fn ends_a_sentence(word: &str) -> bool {
    let word = word.trim_end_matches([' ', '"', '\'', ')', '*', '_', '»', '\u{a0}']);
    let is_initial = |stem: &str| stem.len() == 1 && stem.starts_with(char::is_uppercase);
    word.ends_with(['?', '!'])
        || word.strip_suffix('.').is_some_and(|stem| !is_initial(stem) && !ABBREVIATIONS.contains(&stem))
}

/// Without the questions that it puts to the players. One that a character speaks is kept.
pub(crate) fn statements(text: &str) -> String {
    let paragraph = |words| {
        let kept: String = sentences(words).into_iter().filter(|it| !it.trim_end().ends_with('?')).collect();
        Some(kept.trim_end().to_owned()).filter(|kept| !kept.is_empty())
    };
    text.split("\n\n").filter_map(paragraph).collect::<Vec<_>>().join("\n\n")
}

/// Only those that it puts to the players.
pub(crate) fn questions(text: &str) -> String {
    let all = text.split("\n\n").flat_map(sentences).map(str::trim);
    all.filter(|sentence| sentence.ends_with('?')).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_initials_and_speech_end_no_sentence() {
        assert_eq!(
            sentences(r#"Dr. H. West knocks. "Who is it? Speak," you say. "No!" he says. Why? {lead} knows"#),
            ["Dr. H. West knocks. ", r#""Who is it? Speak," you say. "#, r#""No!" he says. "#, "Why? ", "{lead} knows"]
        );
    }

    #[test]
    fn only_a_question_for_the_players_is_dropped() {
        assert_eq!(statements("It asks \"Why?\" Who answers? Nobody.\n\nWhere? When?"), "It asks \"Why?\" Nobody.");
    }
}
