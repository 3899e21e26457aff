//! The items in one cell. A number or a comma is part of an item's name, unless it can only be something else.

use super::cell::{is_blank, number};
use crate::log::Edition;
use crate::problem::quoted;
use crate::skirmish::figure::Armoury;
use crate::translate::term;
use crate::{text, tr};

/// One kind of item: its name, how many, and anything to say about it.
pub(super) struct Carried {
    pub name: String,
    pub count: usize,
    pub problem: Option<String>,
}

pub(super) fn read<'a>(cell: &'a str, armoury: &'a Armoury) -> impl Iterator<Item = Carried> + 'a {
    const PARTINGS: [char; 3] = [';', '\n', '|'];
    let is_known = move |item: &str| known(counted(item, armoury).0, armoury).is_some();
    let items = cell.split(PARTINGS).flat_map(|items| items.split(" + ")).flat_map(move |items| {
        let parts = between_commas(items, &is_known);
        // Whoever parts items by something stronger keeps commas for their names.
        if cell.contains(PARTINGS) && !parts.iter().all(|part| is_known(part)) { vec![items] } else { parts }
    });
    items.map(str::trim).filter(|item| !is_blank(item)).map(|item| carried(item, armoury))
}

/// A comma parts nothing in a number, in brackets, or in the name of a known item.
fn between_commas<'a>(items: &'a str, is_known: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let (mut depth, mut ends) = (0_usize, Vec::new());
    for (at, c) in items.char_indices() {
        depth = (depth + usize::from(c == '(')).saturating_sub(usize::from(c == ')'));
        let is_digit = |c: char| c.is_ascii_digit();
        if c == ',' && depth == 0 && !(items[..at].ends_with(is_digit) && items[at + 1..].starts_with(is_digit)) {
            ends.push(at);
        }
    }
    ends.push(items.len());
    let (mut parts, mut start) = (Vec::new(), 0);
    for (at, &end) in ends.iter().enumerate() {
        let goes_on = ends.get(at + 1).is_some_and(|&next| parts.len() < 100 && is_known(&items[start..next]));
        if !goes_on {
            parts.push(&items[start..end]);
            start = end + 1;
        }
    }
    parts
}

fn known<'a>(words: &str, armoury: &'a Armoury) -> Option<&'a str> {
    let plain = |name: &str| text::folded_name(&name.replace('-', " ")).trim_end_matches('s').to_owned();
    let (mut names, words) = (armoury.items().iter().map(|item| &*item.name), plain(words));
    names.find(|name| [name, &*term(name)].map(plain).contains(&words))
}

/// "Magazine x2", "2 × Magazine" or "Magazine (2)". A bare number counts only before a known item: "2 magazines".
fn counted<'a>(item: &'a str, armoury: &Armoury) -> (&'a str, Option<i32>) {
    const TIMES: [char; 4] = ['x', 'X', '×', '*'];
    let (item, is_digit) = (item.trim(), |c: char| c.is_ascii_digit());
    let in_front = || {
        let after = item.trim_start_matches(is_digit);
        let marked = after.trim_start().strip_prefix(TIMES).filter(|rest| rest.starts_with(' ') || after.contains('×'));
        let words = marked.filter(|rest| !rest.trim_start().starts_with(is_digit));
        let words = words.or(Some(after).filter(|it| it.starts_with(' ') && known(it, armoury).is_some()))?;
        Some((words.trim(), number(&item[..item.len() - after.len()])?))
    };
    let behind = || {
        let (words, count) = match (item.strip_suffix(')'), item.strip_suffix(TIMES)) {
            (Some(open), _) => open.rsplit_once('(').map(|(words, count)| (words, count.trim_start_matches(TIMES)))?,
            (_, Some(open)) => open.rsplit_once(' ')?,
            _ => item
                .rsplit_once(TIMES)
                .filter(|(words, _)| words.ends_with(' ') || item[words.len()..].starts_with('×'))?,
        };
        Some((words.trim(), number(count.trim()).filter(|count| (0..100).contains(count))?))
    };
    let counted = in_front().or_else(behind).filter(|it| known(item, armoury).is_none() && !it.0.is_empty());
    counted.map_or((item, None), |(words, count)| (words, Some(count)))
}

fn carried(item: &str, armoury: &Armoury) -> Carried {
    let (words, count) = counted(item, armoury);
    let (book, typed) = (Armoury::with(&[], Edition::LATEST), quoted(words));
    let mistyped = book.items().iter().map(|item| &*item.name).find(|name| text::is_mistyped(words, name));
    let (name, problem) = match (known(words, armoury), mistyped) {
        (Some(name), _) => (name, None),
        (None, Some(name)) => (name, Some(tr!("{typed} will be read as “{name}”.", typed, name = term(name)))),
        (None, None) => (words, Some(tr!("{item} is new, and will be added to the equipment as gear.", item = typed))),
    };
    Carried { name: name.into(), count: count.unwrap_or(1) as usize, problem }
}
