//! The editor's characters and batches of enemies.

use super::controls::Entries;
use super::place::{Entry, Tab, Text};
use super::state::editor;
use crate::app::skirmish::sheet::form::{SheetForm, SheetHandle};
use crate::app::skirmish::words;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{Batch, MAX_FIGURES, Scenario};
use one_sitting::skirmish::{Archetype, Grade, Sheet};
use one_sitting::tr;

fn room(scenario: &Scenario) -> i32 {
    MAX_FIGURES.saturating_sub(scenario.figure_count()) as i32
}

fn sheet_form(entry: Entry) -> AnyView {
    let editor = editor();
    let replace = Callback::new(move |changed: Sheet| {
        if changed.skills.len().max(changed.kit.len()) > Sheet::LIST_LIMIT {
            return Err(tr!("A sheet holds {limit} skills and as many items at most.", limit = Sheet::LIST_LIMIT));
        }
        editor.try_change(|scenario| entry.sheet(scenario).into_iter().for_each(|sheet| sheet.clone_from(&changed)))
    });
    let handle = SheetHandle {
        sheet: editor.part(move |scenario| entry.sheet(scenario)),
        replace,
        text: Callback::new(move |part| editor.text(entry, Text::Sheet(part))),
        armoury: Memo::new(move |_| editor.with(Scenario::armoury)).into(),
        skills: Memo::new(move |_| editor.with(Scenario::skills)).into(),
    };
    view! { <SheetForm handle new_skill=editor.key("new-skill").at(entry) /> }.into_any()
}

#[component]
pub fn Characters() -> impl IntoView {
    let editor = editor();
    let button = move |archetype: Archetype| {
        let add = move || {
            editor.add(|scenario| {
                let name = format!("{} {}", words::archetype(archetype), scenario.characters.len() + 1);
                scenario.characters.push(archetype.sheet(&name, scenario));
            });
        };
        view! { <Button disabled=move || editor.with(room) == 0 on_tap=add>{words::archetype(archetype)}</Button> }
    };
    let name = |scenario: &Scenario, at: usize| Some(scenario.characters.get(at)?.name.clone());
    view! {
        <Group label=tr!("Add a character")>{each(Archetype::ALL, button)}</Group>
        <Entries tab=Tab::Characters name form=sheet_form />
    }
}

#[component]
pub fn Enemies() -> impl IntoView {
    let editor = editor();
    let button = move |grade: Grade| {
        let add = move || {
            editor.add(|scenario| {
                let sheet = Sheet { kit: vec!["Rifle".into()], ..grade.sheet(&tr!("Enemy"), scenario) };
                scenario.enemies.push(Batch { count: 1, hidden: false, sheet });
            });
        };
        view! { <Button disabled=move || editor.with(room) == 0 on_tap=add>{words::grade(grade)}</Button> }
    };
    let name = |scenario: &Scenario, at: usize| {
        scenario.enemies.get(at).map(|batch| format!("{} × {}", batch.count, batch.sheet.name))
    };
    view! {
        <Group label=tr!("Add a batch of enemies")>{each(Grade::ALL, button)}</Group>
        <Entries tab=Tab::Enemies name form=batch_form />
    }
}

fn batch_form(entry: Entry) -> AnyView {
    let (editor, at) = (editor(), entry.at);
    let batch = editor.part(move |scenario| scenario.enemies.get_mut(at));
    let count = move || i32::from(batch.read().count);
    let toggle_hidden = move || editor.change(|scenario| scenario.enemies[at].hidden ^= true);
    view! {
        <div class="row">
            <Stepper
                label=tr!("How many")
                value=count
                range=move || 1..=count() + editor.with(room)
                on_change=Callback::new(move |count: i32| editor.change(|it| it.enemies[at].count = count as u8))
            />
            <Toggle is_on=move || batch.read().hidden on_tap=toggle_hidden>{tr!("Hidden at the start")}</Toggle>
        </div>
        {sheet_form(entry)}
    }
    .into_any()
}
