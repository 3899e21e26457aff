//! The editor's timed events, and its prompts for the ending.

use super::controls::{field, number, switch};
use super::lists::{AddBlank, EntryTools, WholeList};
use super::state::editor;
use crate::app::widgets::{Each, Toggle};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::form::{Number, Setting, Text};
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::tr;

#[component]
pub fn Events() -> impl IntoView {
    view! {
        <p class="hint">
            {tr!(
                "The app brings each up when its turn comes. A later line that opens with “Umpire:” \
                 is kept out of the report."
            )}
        </p>
        <WholeList part=Part::Events form=event_form />
        <AddBlank part=Part::Events label=tr!("Add an event") />
    }
}

fn event_form(entry: Entry) -> AnyView {
    let editor = editor();
    let names = editor.part(move |scenario| Some(scenario.events.get(entry.at)?.reveals.clone()));
    let on_offer = move |scenario: &ScenarioDraft| {
        let revealed: Vec<usize> = names.read().iter().flat_map(|name| scenario.batches_named(name)).collect();
        let batches = (0..scenario.enemies.len()).filter(|at| scenario.enemies[*at].hidden || revealed.contains(at));
        batches.map(|at| (at, scenario.batch_name(at))).collect::<Vec<_>>()
    };
    // A file may name a batch that it does not have.
    let unknown = move || {
        let mut unknown = names.get();
        unknown.retain(|name| editor.with(|scenario| scenario.batches_named(name).is_empty()));
        unknown.sort();
        unknown.dedup();
        unknown
    };
    let forget = move |name: String| {
        let label = tr!("Reveals {name}", name);
        let forget = move || editor.change(|scenario| scenario.events[entry.at].reveals.retain(|it| *it != name));
        view! { <Toggle is_on=true on_tap=forget>{label}</Toggle> }
    };
    view! {
        <div class="row spread">{number(entry, Number::Turn, tr!("Turn"))}<EntryTools entry /></div>
        {field(entry, Text::Event, tr!("What happens"))}
        <div class="row at-reveals">
            <Each of=unknown children=forget />
            <Each of=move || editor.with(on_offer) let:batch>
                {switch(entry, Setting::Names(batch.0), tr!("Reveals {name}", name = batch.1))}
            </Each>
        </div>
    }
    .into_any()
}

#[component]
pub fn Prompts() -> impl IntoView {
    let form = |entry: Entry| {
        let label = tr!("Prompt {number}", number = entry.at + 1);
        view! { <div class="row listed">{field(entry, Text::Prompt, label)}<EntryTools entry /></div> }.into_any()
    };
    view! {
        <p class="hint">{tr!("Questions about what happens next, to help the players with their closing claims.")}</p>
        <WholeList part=Part::Ending form />
        <AddBlank part=Part::Ending label=tr!("Add a prompt") />
    }
}
