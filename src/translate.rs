//! The one door through which every word goes, the engine's too. Its forms are those that gettext's tools extract.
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

use std::fmt::{Display, Write};

#[doc(hidden)]
#[macro_export]
macro_rules! tr {
    ($one:literal | $many:literal % $n:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let n = $n;
        let message = $crate::translate::plural($one, $many, n == 1);
        $crate::translate::fill(message, &[("n", &n) $(, $crate::tr!(@argument $name $(= $value)?))*])
    }};
    (static $message:literal) => {
        $message
    };
    ($_context:literal => $message:literal) => {
        $crate::tr!($message)
    };
    ($message:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::translate::fill($message, &[$($crate::tr!(@argument $name $(= $value)?)),*])
    };
    (@argument $name:ident) => {
        (stringify!($name), &$name)
    };
    (@argument $name:ident = $value:expr) => {
        (stringify!($name), &$value)
    };
}

pub fn plural(one: &'static str, many: &'static str, is_one: bool) -> &'static str {
    if is_one { one } else { many }
}

/// One pass, so a name that looks like a placeholder stays as typed. So do braces that name no argument.
pub fn fill(message: &'static str, arguments: &[(&str, &dyn Display)]) -> String {
    let mut pieces = message.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let (name, rest) = piece.split_once('}').unwrap_or_default();
        _ = match arguments.iter().find(|argument| argument.0 == name) {
            Some((_, value)) => write!(filled, "{value}{rest}"),
            None => write!(filled, "{{{piece}"),
        };
    }
    filled
}

#[cfg(test)]
mod tests {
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
}
