//! The editor's timed events, and its prompts for the ending.

use super::controls::Remove;
use super::place::{Entry, Tab, Text};
use super::state::editor;
use crate::app::state::draft::toggle;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{LIST_LIMIT, Scenario, TimedEvent};
use one_sitting::tr;

/// A list whose every entry is shown, and a button that adds one.
#[component]
fn WholeList(tab: Tab, form: fn(Entry) -> AnyView, label: String, add: fn(&mut Scenario)) -> impl IntoView {
    let editor = editor();
    let count = move || editor.with(|scenario| tab.len(scenario));
    view! {
        <Each of=move || 0..count() children=move |at| form(Entry { tab, at }) />
        <div class="row">
            <Button disabled={move || count() >= LIST_LIMIT} on_tap=move || editor.add(add)>{label}</Button>
        </div>
    }
}

#[component]
pub fn Events() -> impl IntoView {
    let add = |scenario: &mut Scenario| {
        let turn = scenario.events.last().map_or(1, |last| (last.turn + 1).min(*TimedEvent::TURNS.end() as u8));
        scenario.events.push(TimedEvent { turn, text: String::new(), reveals: Vec::new() });
    };
    view! {
        <p class="hint">{tr!("The app brings each up when its turn comes.")}</p>
        <WholeList tab=Tab::Events form=event_form label=tr!("Add an event") add />
    }
}

fn event_form(entry: Entry) -> AnyView {
    let (editor, at) = (editor(), entry.at);
    let event = editor.part(move |scenario| scenario.events.get_mut(at));
    // A name that no batch has any more stays on offer, so that it can be switched off.
    let names = move || {
        let mut names = event.get().reveals;
        editor.with(|it| {
            names.extend(it.enemies.iter().filter(|batch| batch.hidden).map(|batch| batch.sheet.name.clone()))
        });
        names.sort();
        names.dedup();
        names
    };
    let reveal = move |name: String| {
        let (label, name) = (tr!("Reveals {name}", name), StoredValue::new(name));
        let tap = move || editor.change(|scenario| toggle(&mut scenario.events[at].reveals, name.get_value()));
        view! { <Toggle is_on=move || event.read().reveals.contains(&name.read_value()) on_tap=tap>{label}</Toggle> }
    };
    view! {
        <div class="card stack">
            <div class="row">
                <Stepper
                    label=tr!("Turn")
                    value=move || i32::from(event.read().turn)
                    range=TimedEvent::TURNS
                    on_change=Callback::new(move |turn: i32| editor.change(|it| it.events[at].turn = turn as u8))
                />
                <Each of=names children=reveal />
                <Remove entry what=tr!("event {number}", number = at + 1) />
            </div>
            <Field label=tr!("What happens") text=editor.text(entry, Text::Event) />
        </div>
    }
    .into_any()
}

#[component]
pub fn Prompts() -> impl IntoView {
    let form = |entry: Entry| {
        let label = tr!("Prompt {number}", number = entry.at + 1);
        view! {
            <div class="row listed">
                <Field label=label.clone() text=editor().text(entry, Text::Prompt) />
                <Remove entry what=label />
            </div>
        }
        .into_any()
    };
    let add = |scenario: &mut Scenario| scenario.ending.push(String::new());
    view! {
        <p class="hint">{tr!("Questions about what happens next, to help the players with their closing claims.")}</p>
        <WholeList tab=Tab::Ending form label=tr!("Add a prompt") add />
    }
}
