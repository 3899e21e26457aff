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
