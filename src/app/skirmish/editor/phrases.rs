//! An order, a clause or an effect as a row of controls that reads as a sentence.

use super::controls::{field, switch};
use super::state::editor;
use crate::app::widgets::{Button, Each, Look, Picker, Stepper, When, text};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::form::{Setting, Text};
use one_sitting::skirmish::scenario::phrases::{Names, Slot};
use one_sitting::skirmish::scenario::{Entry, Line, Part, ScenarioDraft};
use one_sitting::skirmish::views::who;
use one_sitting::tr;

/// What stands in a sentence for a word of the file.
fn word(word: &str) -> String {
    match word {
        "in-play" => tr!("who are in play"),
        "standing" => tr!("who are standing"),
        "fallen" => tr!("who are down or out"),
        "hurt" => tr!("who are hurt"),
        "gone" => tr!("who have left"),
        "turn" => tr!("the turn"),
        "counter" => tr!("the counter"),
        "figures" => tr!("the number of"),
        "successes" => tr!("the count of successes at"),
        "umpires" => tr!("the number of umpires"),
        "at-least" => tr!("is at least"),
        "at-most" => tr!("is at most"),
        "exactly" => tr!("is exactly"),
        "not" => tr!("is not"),
        "hold" => tr!("hold their ground"),
        "guard" => tr!("order" => "guard"),
        "advance" => tr!("advance on"),
        "rush" => tr!("rush for"),
        "hunt" => tr!("order" => "hunt"),
        "patrol" => tr!("patrol to"),
        "flee" => tr!("fall back to"),
        "try" => tr!("try the deed"),
        "wait" => tr!("order" => "wait"),
        "any-time" => tr!("At any time"),
        "turn-start" => tr!("At a turn's start"),
        "turn-end" => tr!("At a turn's end"),
        "say" => tr!("tell the table"),
        "teach" => tr!("teach, pointing at"),
        "set" => tr!("set the counter"),
        "add" => tr!("add to the counter"),
        "reveal" => tr!("effect" => "reveal"),
        "remove" => tr!("take off the table"),
        "lose-move" => tr!("take a move from"),
        "tag" => tr!("put a tag on"),
        "harm" => tr!("effect" => "harm"),
        "test" => tr!("effect" => "test"),
        "delay" => tr!("put the next event off a turn"),
        "win" => tr!("the players win"),
        _ => tr!("the players lose"),
    }
}

/// Of a slot, by its key.
fn label(key: &str) -> String {
    match key {
        "who" | "character" => tr!("Who"),
        "at" => tr!("Where or when"),
        "within" => tr!("within, in inches"),
        "dice" => tr!("with so many dice"),
        "number" => tr!("Number"),
        "reason" => tr!("The line that the table is given, if not our own"),
        "text" => tr!("In these words"),
        _ => tr!("What"),
    }
}

#[derive(Clone, PartialEq)]
enum Filled {
    Name(Names, String),
    Number(std::ops::RangeInclusive<i32>, i32),
    Word(Vec<&'static str>, &'static str),
    Text,
}

fn control(entry: Entry, line: Line, key: &'static str) -> AnyView {
    let editor = editor();
    let filled = editor.part(move |scenario| {
        Some(match scenario.slot_mut(entry, line, key) {
            Some(Slot::Name(kind, name)) => Filled::Name(kind, name.clone()),
            Some(Slot::Number(range, number)) => Filled::Number(range, *number),
            Some(Slot::Word(word)) => Filled::Word(word.all(), word.word()),
            Some(Slot::Text(_)) => Filled::Text,
            None => None?,
        })
    });
    let chosen = move || match filled.get() {
        Filled::Name(_, name) => name,
        Filled::Word(_, word) => word.into(),
        Filled::Number(..) | Filled::Text => String::new(),
    };
    let fill = move |name: String, value: i32| {
        editor.change(|scenario| match scenario.slot_mut(entry, line, key) {
            Some(Slot::Name(_, slot)) => *slot = name,
            Some(Slot::Number(_, slot)) => *slot = value,
            _ => {}
        });
    };
    match filled.get_untracked() {
        Filled::Text => field(entry, Text::Said(line), label(key)),
        Filled::Name(..) => {
            let options = move || {
                let Filled::Name(kind, own) = filled.get() else { return Vec::new() };
                let mut names = editor.with(|scenario| scenario.names_of(kind));
                names.extend((!names.contains(&own)).then_some(own));
                names
            };
            let (shown, on_pick) = (
                |name: &str| if name.is_empty() { tr!("anywhere") } else { who(name) },
                Callback::new(move |name| fill(name, 0)),
            );
            view! { <Picker label=label(key) class="bare" options chosen shown on_pick /> }.into_any()
        }
        Filled::Word(..) => {
            let options = move || {
                if let Filled::Word(all, _) = filled.get() {
                    all.into_iter().map(String::from).collect()
                } else {
                    Vec::new()
                }
            };
            let on_pick = Callback::new(move |word: String| {
                let at = options().iter().position(|it| *it == word).unwrap_or(0);
                editor.change(|scenario| scenario.choose_word(entry, line, key, at));
            });
            view! { <Picker label=label(key) class="bare" options chosen shown=word on_pick /> }.into_any()
        }
        Filled::Number(..) => {
            let both =
                move || if let Filled::Number(range, value) = filled.get() { (range, value) } else { (0..=0, 0) };
            let (class, on_change) = (
                if key == "number" { "unlabelled" } else { "" },
                Callback::new(move |value| fill(String::new(), value)),
            );
            let (range, value) = (move || both().0, move || both().1);
            view! { <Stepper label=label(key) class value range on_change is_typed=true /> }.into_any()
        }
    }
}

/// The words that lead up to a slot, in a phrase of some kind.
fn joint(kind: &str, key: &str) -> Option<String> {
    Some(match (kind, key) {
        ("successes", "who") => tr!("before who succeeded" => "by"),
        ("set", "number") => tr!("before a counter's new value" => "to"),
        ("add", "number") => tr!("before what is added to a counter" => "the amount"),
        ("tag", "tag") => tr!("before a tag" => "that says"),
        ("test", "deed") => tr!("before the deed that is tested" => "with the deed"),
        _ => None?,
    })
}

#[derive(Clone, Hash, PartialEq)]
enum Piece {
    Control(&'static str),
    Words(String),
}

/// In the order that they are read. An order opens with whom it is for.
fn pieces(scenario: &mut ScenarioDraft, entry: Entry, line: Line) -> Option<Vec<Piece>> {
    let phrase = scenario.phrase_mut(entry, line)?;
    let kind = phrase.kind().map(|(key, kind)| (key, kind.word()));
    let (slots, mut pieces) = (phrase.slots(), Vec::new());
    let is_anywhere = slots.iter().any(|slot| matches!(slot, ("at", Slot::Name(_, place)) if place.is_empty()));
    let is_near = !is_anywhere && slots.iter().any(|slot| slot.0 == "within");
    for key in slots.iter().map(|slot| slot.0).filter(|&key| key != "within" || is_near) {
        let near = || (key == "at" && is_near).then(|| tr!("before a place" => "near"));
        pieces.extend(kind.and_then(|(_, kind)| joint(kind, key)).or_else(near).map(Piece::Words));
        pieces.push(Piece::Control(key));
    }
    if let Some((key, _)) = kind {
        pieces.insert(usize::from((entry.part, line) == (Part::Orders, Line::Head)), Piece::Control(key));
    }
    pieces.extend(((entry.part, line) == (Part::Aims, Line::Head)).then(|| Piece::Words(tr!("has met their aim"))));
    Some(pieces)
}

#[component]
pub fn Sentence(entry: Entry, line: Line, #[prop(optional)] opening: String) -> impl IntoView {
    let editor = editor();
    let pieces = editor.part(move |scenario| pieces(scenario, entry, line));
    let remove = move || editor.change(|scenario| _ = scenario.add_or_remove(entry, line));
    let draw = move |piece| match piece {
        Piece::Control(key) => control(entry, line, key),
        Piece::Words(words) => text("", words),
    };
    view! {
        <div class="row sentence">
            <b>{opening}</b>
            <Each of=move || pieces.get() children=draw />
            <When is={line != Line::Head}><Button look=Look::Quiet on_tap=remove>{tr!("Remove")}</Button></When>
        </div>
    }
}

/// The clauses of an entry's condition.
#[component]
pub fn Condition(entry: Entry) -> impl IntoView {
    let editor = editor();
    let when = editor.part(move |scenario| scenario.when_mut(entry).map(|when| (when.clauses.len(), when.any)));
    let add = move || editor.change(|scenario| _ = scenario.add_or_remove(entry, Line::Clause(when.get().0)));
    let clause = move |(at, is_any): (usize, bool)| {
        let opening = match at {
            0 => tr!("if"),
            _ if is_any => tr!("or if"),
            _ => tr!("and if"),
        };
        view! { <Sentence entry line=Line::Clause(at) opening /> }
    };
    view! {
        <Each of=move || (0..when.get().0).map(move |at| (at, when.get().1)) children=clause />
        <div class="row">
            <Button on_tap=add>{tr!("Add a condition")}</Button>
            <When is={move || when.get().0 > 1}>{switch(entry, Setting::Any, tr!("One is enough"))}</When>
        </div>
    }
}
