//! Prompts and names: lists of any length, with bullets, numbers or neither.

use super::line::Line;
use super::marker::Marker;
use super::wrapping::is_wrapped;
use super::{front_matter, marker, wrapping};

/// An item, and its line.
type Item = (usize, String);

pub(super) fn prompts(lines: &[Line]) -> Vec<Item> {
    let is_marked = first_marker(lines).is_some();
    items(lines, |before, line| {
        let is_unfinished = !wrapping::is_finished(before);
        if is_marked {
            let is_another_question = line.stands_alone && before.ends_with('?') && line.indent <= lines[0].indent;
            (is_unfinished || !line.after_blank) && !is_another_question
        } else {
            is_wrapped(before, &line.text) || is_unfinished && line.text.ends_with('?')
        }
    })
}

pub(super) fn names(lines: &[Line]) -> Vec<Item> {
    // "Ada Marsh, Jr." is one name in a list, but a lone line of commas is the list itself.
    let has_commas = |least: usize| lines.iter().any(|line| line.text.matches([',', ';']).count() >= least);
    let is_run_in = first_marker(lines).is_none() && has_commas(if lines.len() == 1 { 1 } else { 2 });
    let items = items(lines, |_, line| is_run_in && !line.after_blank);
    if !is_run_in {
        return items;
    }
    items.iter().flat_map(|(line, names)| front_matter::list(names).into_iter().map(|name| (*line, name))).collect()
}

/// The lines of a bulleted or numbered list that have no marker, and are not the rest of the line before.
pub(super) fn strays(lines: &[Line]) -> impl Iterator<Item = &Line> {
    let is_marked = first_marker(lines).is_some();
    let is_stray = move |[before, line]: &&[Line; 2]| {
        let is_awaited = marker::marked(&before.text).is_some_and(|(_, words)| words.is_empty());
        is_marked
            && line.stands_alone
            && line.indent <= lines[0].indent
            && !is_awaited
            && marker::marked(&line.text).is_none()
    };
    lines.array_windows().filter(is_stray).map(|[_, line]| line)
}

/// The marker that the list opens with. "H. West" and "3 bells" open with none.
fn first_marker(lines: &[Line]) -> Option<Marker> {
    let marker = |at: usize| Some(marker::marked(&lines.get(at)?.text)?.0);
    marker(0).filter(|first| match first {
        Marker::Letter(first) => *first == 1 && (1..lines.len()).any(|at| marker(at) == Some(Marker::Letter(2))),
        Marker::Number { from, is_bare: true, .. } => *from == 1,
        _ => true,
    })
}

fn items(lines: &[Line], carries_on: impl Fn(&str, &Line) -> bool) -> Vec<Item> {
    let first = first_marker(lines);
    let mut items: Vec<Item> = Vec::new();
    for line in lines {
        let marked = marker::marked(&line.text).filter(|(marker, _)| match marker {
            Marker::Letter(_) => matches!(first, Some(Marker::Letter(_))),
            Marker::Number { is_bare: true, from, .. } => {
                matches!(first, Some(Marker::Number { is_bare: true, .. })) && usize::from(*from) == items.len() + 1
            }
            _ => true,
        });
        match (marked, items.last_mut()) {
            (Some((_, text)), _) => items.push((line.number, text.into())),
            (None, Some((_, item))) if item.is_empty() || carries_on(item, line) => wrapping::join(item, &line.text),
            (None, _) => items.push((line.number, line.text.clone())),
        }
    }
    items.retain(|(_, item)| !item.is_empty());
    items
}
