//! The editor's timed events, and its prompts for the ending.

use super::Editor;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{LIST_LIMIT, Scenario, TimedEvent};
use one_sitting::text::LINE_LIMIT;

pub fn events(editor: Editor, scenario: &Scenario) -> AnyView {
    let add = editor.adding("Add an event", scenario.events.len() >= LIST_LIMIT, |scenario| {
        let turn = scenario.events.last().map_or(1, |last| (last.turn + 1).min(*TimedEvent::TURNS.end() as u8));
        scenario.events.push(TimedEvent { turn, text: String::new(), reveals: Vec::new() });
    });
    view! {
        {paragraph("hint", "The app brings each up when its turn comes.")}
        {each(0..scenario.events.len(), |at| event(editor, scenario, at))}
        <div class="row">{add}</div>
    }
    .into_any()
}

fn event(editor: Editor, scenario: &Scenario, at: usize) -> AnyView {
    let TimedEvent { turn, reveals, .. } = &scenario.events[at];
    // A name that no batch has any more stays on offer, so that it can be switched off.
    let mut names = reveals.clone();
    for batch in scenario.enemies.iter().filter(|batch| batch.hidden) {
        names.extend((!names.contains(&batch.sheet.name)).then(|| batch.sheet.name.clone()));
    }
    let reveal = |name: String| {
        let (label, is_on) = (format!("Reveals {name}"), reveals.contains(&name));
        let toggle = move || {
            editor.change(&|scenario| {
                scenario.events[at].reveals.retain(|other| *other != name);
                scenario.events[at].reveals.extend((!is_on).then(|| name.clone()));
            });
        };
        view! { <Chip label=label look="switch" is_on=is_on on_tap=toggle /> }.into_any()
    };
    view! {
        <div class="card stack">
            <div class="row">
                {editor
                    .stepper(
                        "Turn",
                        (*turn).into(),
                        TimedEvent::TURNS,
                        move |scenario, turn| scenario.events[at].turn = turn as u8,
                    )} {each(names, reveal)}
                {editor.removing(&format!("event {}", at + 1), move |scenario| drop(scenario.events.remove(at)))}
            </div>
            {editor.field("What happens", LINE_LIMIT, move |scenario| &mut scenario.events[at].text)}
        </div>
    }
    .into_any()
}

pub fn ending(editor: Editor, scenario: &Scenario) -> AnyView {
    let prompt = |at: usize| {
        let label = format!("Prompt {}", at + 1);
        let field = editor.field(&label, LINE_LIMIT, move |scenario| &mut scenario.ending[at]);
        view! {
            <div class="row listed">
                {field}{editor.removing(&label, move |scenario| drop(scenario.ending.remove(at)))}
            </div>
        }
        .into_any()
    };
    view! {
        {paragraph("hint", "Questions about what happens next, to help the players with their closing claims.")}
        {each(0..scenario.ending.len(), prompt)}
        <div class="row">
            {editor
                .adding(
                    "Add a prompt",
                    scenario.ending.len() >= LIST_LIMIT,
                    |scenario| scenario.ending.push(String::new()),
                )}
        </div>
    }
    .into_any()
}
