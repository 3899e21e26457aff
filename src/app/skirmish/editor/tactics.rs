//! The editor's orders, triggers and secret aims.

use super::controls::{field, switch};
use super::lists::{AddBlank, Entries};
use super::phrases::{Condition, Sentence};
use super::state::editor;
use super::trial::Trial;
use crate::app::widgets::{Button, Each};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::form::{Setting, Text};
use one_sitting::skirmish::scenario::{Entry, Line, Part};
use one_sitting::tr;

fn head_and_condition(entry: Entry) -> AnyView {
    view! { <Sentence entry line=Line::Head /><Condition entry /> }.into_any()
}

#[component]
pub fn Orders() -> impl IntoView {
    let advice = tr!("A figure follows the first order that is for it and whose condition holds. \
         With none, it fights whoever its side has seen. \
         Orders for the players are used only to try the scenario out.");
    view! {
        <p class="hint">{advice}</p>
        <div class="row">
            {switch(Entry::default(), Setting::NeedsUmpire, tr!("Needs an umpire"))}
            {switch(Entry::default(), Setting::Veiled, tr!("Veil the ground that nobody has seen"))}
        </div>
        <Trial />
        <AddBlank part=Part::Orders label=tr!("Add an order") />
        <Entries part=Part::Orders form=head_and_condition />
    }
}

#[component]
pub fn Triggers() -> impl IntoView {
    view! {
        {field(Entry::default(), Text::Objective, tr!("The objective, in a few words"))}
        <p class="hint">
            {tr!("A trigger fires by itself. Add one by which the players win, and one by which they lose.")}
        </p>
        <AddBlank part=Part::Triggers label=tr!("Add a trigger") />
        <Entries part=Part::Triggers form=trigger_form />
    }
}

fn trigger_form(entry: Entry) -> AnyView {
    let editor = editor();
    let count = editor.part(move |scenario| Some(scenario.triggers.get(entry.at)?.effects.len()));
    let add = move || editor.change(|scenario| _ = scenario.add_or_remove(entry, Line::Effect(count.get())));
    view! {
        {head_and_condition(entry)}
        <Each of=move || 0..count.get() let:at><Sentence entry line=Line::Effect(at) opening=tr!("then") /></Each>
        <div class="row at-repeats">
            <Button on_tap=add>{tr!("Add an effect")}</Button>
            {switch(entry, Setting::Repeats, tr!("It may fire again in a later turn"))}
        </div>
    }
    .into_any()
}

#[component]
pub fn Aims() -> impl IntoView {
    view! {
        <p class="hint">
            {tr!("A character's secret aim is met if its condition holds at the end. \
                  With none, the table votes on it.")}
        </p>
        <AddBlank part=Part::Aims label=tr!("Add an aim") />
        <Entries part=Part::Aims form=head_and_condition />
    }
}
