//! Words without their endings, so that "drowning" finds "drowns" and "teeth" finds "tooth".

use super::folded_name;
use rust_stemmers::{Algorithm, Stemmer};
use std::collections::HashMap;
use std::sync::LazyLock;

/// By language and form, its base form.
static IRREGULAR: LazyLock<HashMap<(&str, &str), &str>> = LazyLock::new(|| {
    let groups = include_str!("irregular.txt").lines().filter_map(|line| line.split_once(": "));
    let with_base = |(language, forms): (&'static str, &'static str)| {
        forms.split(' ').map(move |form| ((language, form), forms.split(' ').next().unwrap_or(form)))
    };
    groups.flat_map(with_base).collect()
});

/// In lower case. A placeholder keeps its braces, and so is never taken for a word.
pub(crate) fn words_in(text: &str) -> Vec<String> {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '{' && c != '}';
    folded_name(text).split(is_gap).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// A language that we do not have is taken for English.
pub(crate) fn stem(word: &str, language: &str) -> String {
    let (language, stemmer) = match language.split('-').next() {
        Some("de") => ("de", Stemmer::create(Algorithm::German)),
        Some("es") => ("es", Stemmer::create(Algorithm::Spanish)),
        Some("fr") => ("fr", Stemmer::create(Algorithm::French)),
        _ => ("en", Stemmer::create(Algorithm::English)),
    };
    stemmer.stem(IRREGULAR.get(&(language, word)).unwrap_or(&word)).into_owned()
}
