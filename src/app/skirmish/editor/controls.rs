//! A control for each kind of field.

use super::state::editor;
use crate::app::skirmish::words;
use crate::app::state::language;
use crate::app::widgets::{Field, Picker, Stepper, Toggle};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Entry;
use one_sitting::skirmish::scenario::form::Typed;
use one_sitting::skirmish::scenario::form::{Number, Setting, Text};
use one_sitting::skirmish::views::who;
use one_sitting::text::TITLE_LIMIT;
use one_sitting::tr;

/// By which a problem finds its field: "at-" and the field's key in a file.
fn class(text: Text) -> &'static str {
    match text {
        Text::Title => "at-title",
        Text::Hook => "at-hook",
        Text::Author => "at-author",
        Text::Credit => "at-credit",
        Text::ReadAloud => "at-read_aloud tall",
        Text::Layout => "at-layout tall",
        Text::Notes => "at-notes tall",
        Text::Scaling => "at-scaling",
        Text::Bring => "at-bring",
        Text::Tags => "at-tags tall",
        Text::Steps => "at-steps tall",
        Text::Name => "at-name",
        Text::Skill => "at-skill",
        Text::Event => "at-text",
        Text::Success => "at-success",
        Text::Failure => "at-failure",
        Text::Counter => "at-counter",
        Text::Needs => "at-needs",
        Text::Uses => "at-uses",
        Text::Place => "at-at",
        Text::Label => "at-label",
        Text::By => "at-by",
        Text::Objective => "at-objective",
        _ => "",
    }
}

/// Whatever may be long gets a box that grows with it.
pub fn field(entry: Entry, text: Text, label: String) -> AnyView {
    let typed = editor().text(entry, Typed::Own(text));
    view! { <Field label text=typed class=class(text) is_multiline={typed.limit > TITLE_LIMIT} /> }.into_any()
}

/// One of a list of names. A name that is no longer listed stays on offer while it is chosen.
pub fn choice(
    entry: Entry,
    text: Text,
    label: String,
    names: impl Fn() -> Vec<String> + Send + Sync + 'static,
) -> AnyView {
    let (typed, is_optional) = (editor().text(entry, Typed::Own(text)), text != Text::Skill);
    let shown: fn(&str) -> String = match text {
        Text::Language => |code| if code.is_empty() { tr!("(none)") } else { language::name(code) },
        Text::Place | Text::By => |name| if name.is_empty() { tr!("(none)") } else { who(name) },
        _ => |name| if name.is_empty() { tr!("(none)") } else { words::skills(name) },
    };
    let options = move || {
        let mut names: Vec<String> = is_optional.then(String::new).into_iter().chain(names()).collect();
        names.extend(Some(typed.text.get()).filter(|chosen| !names.contains(chosen)));
        names
    };
    let pick = move |name: String| {
        typed.set(name);
        typed.end_typing();
    };
    view! { <Picker label options shown class=class(text) chosen=typed.text on_pick=Callback::new(pick) /> }.into_any()
}

pub fn number(entry: Entry, number: Number, label: String) -> AnyView {
    let editor = editor();
    let value = editor.part(move |scenario| number.get(scenario, entry));
    let range = move || editor.with(|scenario| number.range(scenario, entry));
    let on_change = Callback::new(move |value| editor.change(|scenario| number.set(scenario, entry, value)));
    view! { <Stepper label value range on_change is_typed=true /> }.into_any()
}

pub fn switch(entry: Entry, setting: Setting, label: String) -> AnyView {
    let editor = editor();
    let is_on = editor.part(move |scenario| setting.get(scenario, entry));
    view! { <Toggle is_on on_tap=move || editor.change(|scenario| _ = setting.flip(scenario, entry))>{label}</Toggle> }
        .into_any()
}
