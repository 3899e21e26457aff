//! The one door through which every word goes, the engine's too. `examples/messages/` gathers them for translators.
//!
//! ```text
//! tr!("Roll")
//! tr!("{player}, choose a die", player = name)      a variable of the same name needs no `=`
//! tr!("{n} game" | "{n} games" % count)
//! tr!("range" => "Close")                           for a word that has two meanings
//! tr!(static "The plan: ")                          where a `&'static str` is wanted
//! ```
//!
//! Each use is one call, so that a thousand sentences cost little more than their letters.

use crate::text::isolated;
use std::cell::Cell;
use std::collections::HashMap;
use std::fmt::Display;

#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($one:literal | $many:literal % $n:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let n = $n;
        let message = $crate::translate::plural($one, $many, n);
        $crate::translate::fill(message, &[("n", &n) $(, $crate::tr!(@argument $name $(= $value)?))*])
    }};
    (static $context:literal => $message:literal) => {
        $crate::translate::message(concat!($context, "\u{4}", $message))
    };
    (static $message:literal) => {
        $crate::translate::message($message)
    };
    ($context:literal => $message:literal) => {
        $crate::translate::sentence(concat!($context, "\u{4}", $message), &[])
    };
    ($message:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::translate::sentence($message, &[$($crate::tr!(@argument $name $(= $value)?)),*])
    };
    (@argument $name:ident) => {
        (stringify!($name), &$name)
    };
    (@argument $name:ident = $value:expr) => {
        (stringify!($name), &$value)
    };
}

/// The context of the built-in skills and items, with the mark that gettext puts after one.
const TERM: &str = "term\u{4}";

/// What only the browser knows of a language.
#[derive(Clone, Copy)]
pub struct Grammar {
    plural_form: fn(u32) -> usize,
    list: fn(&[String]) -> String,
}

impl Grammar {
    pub fn new(plural_form: fn(u32) -> usize, list: fn(&[String]) -> String) -> Self {
        Grammar { plural_form, list }
    }
}

struct Language {
    messages: HashMap<&'static str, &'static str>,
    grammar: Grammar,
}

thread_local! {
    static LANGUAGE: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

/// Until this is called, all is English. Each of the catalogue's messages ends in U+0001, and is its key and then
/// each of its forms, parted by U+0000. A language is chosen so seldom that none is ever freed.
pub fn set(catalogue: String, grammar: Grammar) {
    let messages = catalogue.leak().split('\u{1}').filter_map(|message| message.split_once('\0')).collect();
    LANGUAGE.set(Some(Box::leak(Box::new(Language { messages, grammar }))));
}

fn translation(key: &str) -> Option<&'static str> {
    LANGUAGE.get()?.messages.get(key).copied()
}

pub fn message(key: &str) -> &str {
    translation(key).unwrap_or_else(|| key.split_once('\u{4}').map_or(key, |(_, english)| english))
}

pub fn sentence(key: &str, arguments: &[(&str, &dyn Display)]) -> String {
    fill(message(key), arguments)
}

pub fn plural(one: &'static str, many: &'static str, count: impl TryInto<u32>) -> &'static str {
    let count = count.try_into().unwrap_or(0);
    let form = || translation(one)?.split('\0').take(1 + (LANGUAGE.get()?.grammar.plural_form)(count)).last();
    form().unwrap_or(if count == 1 { one } else { many })
}

/// A skill or an item as it is shown. Files have the built-in ones in English, so that they open in any language.
pub fn term(name: &str) -> String {
    translation(&[TERM, name].concat()).unwrap_or(name).into()
}

/// The built-in skill or item that someone has typed in their own language, or else just what they typed.
pub fn untranslated(typed: &str) -> &str {
    let terms = LANGUAGE.get().into_iter().flat_map(|language| &language.messages);
    let terms = terms.filter_map(|(key, shown)| Some((key.strip_prefix(TERM)?, shown)));
    let same = terms.filter(|(_, shown)| shown.len() == typed.len() && crate::text::same_name(shown, typed));
    same.map(|(name, _)| name).min().unwrap_or(typed)
}

/// "Ana", "Ana and Ben", "Ana, Ben and Cy".
pub(crate) fn list(items: &[String]) -> String {
    match (items, LANGUAGE.get()) {
        ([] | [_], _) => items.concat(),
        (_, Some(language)) => (language.grammar.list)(items),
        ([others @ .., last], None) => format!("{} and {last}", others.join(", ")),
    }
}

/// Also inside closing quotation marks.
pub(crate) fn ends_a_sentence(words: &str) -> bool {
    words.trim_end_matches(['"', '”', '“', '»', '\u{a0}']).ends_with(['.', '!', '?', '…'])
}

/// One pass, so a name that looks like a placeholder stays as typed. So do braces that name no argument.
pub fn fill(message: &str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut pieces = message.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        match arguments.iter().find(|argument| argument.0 == name).map(|(_, value)| value.to_string()) {
            // Words that end a sentence of their own need no second ending.
            Some(value) if ends_a_sentence(&value) && !rest.starts_with("..") => {
                filled.extend([&isolated(&value), rest.strip_prefix('.').unwrap_or(rest)]);
            }
            Some(value) => filled.extend([&isolated(&value), rest]),
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_go_in_by_name_as_often_as_they_are_named() {
        let lead = "{die}";
        assert_eq!(tr!("{lead} gives a {die} for a {die}", lead, die = "d4"), "{die} gives a d4 for a d4");
        assert_eq!(tr!("{lead} is a placeholder, and { is not"), "{lead} is a placeholder, and { is not");
    }

    #[test]
    fn a_count_chooses_its_sentence() {
        let games = |count: usize| tr!("{who} has {n} game" | "{who} has {n} games" % count, who = "Ana");
        assert_eq!([0, 1, 2].map(games), ["Ana has 0 games", "Ana has 1 game", "Ana has 2 games"]);
    }

    #[test]
    fn a_language_gives_its_own_words_forms_and_lists_and_english_for_what_it_lacks() {
        let catalogue =
            "Close\0Fermer\u{1}range\u{4}Close\0Courte\u{1}{n} die\0{n} dé\0{n} dés\u{1}term\u{4}Rifle\0Fusil\u{1}";
        set(catalogue.into(), Grammar::new(|count| usize::from(count > 1), |items| items.join(" et ")));
        assert_eq!([tr!("Close"), tr!("range" => "Close"), tr!("range" => "Long")], ["Fermer", "Courte", "Long"]);
        assert_eq!([0, 2].map(|count| tr!("{n} die" | "{n} dice" % count)), ["0 dé", "2 dés"]);
        assert_eq!(list(&["Rifle", "Oar"].map(term)), "Fusil et Oar");
        assert_eq!(["fusil", "Rame"].map(untranslated), ["Rifle", "Rame"]);
    }
}
