//! The editor's characters and batches of enemies.

use super::Editor;
use crate::app::skirmish::sheet_form::{self, SheetHandle};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{Batch, MAX_FIGURES, Scenario};
use one_sitting::skirmish::{Archetype, Grade, Sheet};

fn sheet_form(
    editor: Editor,
    scenario: &Scenario,
    at: usize,
    sheet: fn(&mut Scenario, usize) -> &mut Sheet,
) -> AnyView {
    let handle = SheetHandle {
        get: Callback::new(move |()| sheet(&mut editor.scenario.write_value(), at).clone()),
        set: Callback::new(move |(changed, redraws): (Sheet, bool)| {
            if changed.skills.len().max(changed.kit.len()) > Sheet::LIST_LIMIT {
                return Err(format!("A sheet holds {} skills and as many items at most.", Sheet::LIST_LIMIT));
            }
            let change = |scenario: &mut Scenario| sheet(scenario, at).clone_from(&changed);
            if redraws {
                editor.change(&change)
            } else {
                editor.write(&change)
            }
            Ok(())
        }),
    };
    sheet_form::form(handle, scenario)
}

pub fn characters(editor: Editor, scenario: &Scenario) -> AnyView {
    let (chips, open) = editor.entries(scenario.characters.iter().map(|sheet| sheet.name.clone()).collect());
    let add = |archetype: Archetype| {
        editor.adding(archetype.name(), scenario.figure_count() >= MAX_FIGURES, move |scenario| {
            let name = format!("{} {}", archetype.name(), scenario.characters.len() + 1);
            scenario.characters.push(archetype.sheet(&name, scenario));
        })
    };
    let form = |at: usize| {
        let remove =
            editor.removing(&scenario.characters[at].name, move |scenario| drop(scenario.characters.remove(at)));
        view! {
            <div class="row">{chips}{remove}</div>
            {sheet_form(editor, scenario, at, |scenario, at| &mut scenario.characters[at])}
        }
        .into_any()
    };
    view! {
        <Group label="Add a character" content=each(Archetype::ALL, add) />
        {maybe(open.map(form))}
    }
    .into_any()
}

pub fn enemies(editor: Editor, scenario: &Scenario) -> AnyView {
    let (chips, open) = editor
        .entries(scenario.enemies.iter().map(|batch| format!("{} × {}", batch.count, batch.sheet.name)).collect());
    let room = MAX_FIGURES.saturating_sub(scenario.figure_count()) as i32;
    let add = |grade: Grade| {
        editor.adding(grade.name(), room == 0, move |scenario| {
            let sheet = Sheet { kit: vec!["Rifle".into()], ..grade.sheet("Enemy", scenario) };
            scenario.enemies.push(Batch { count: 1, hidden: false, sheet });
        })
    };
    let form = |at: usize| {
        let Batch { count, hidden, ref sheet } = scenario.enemies[at];
        view! {
            <div class="row">
                {chips}{editor.removing(&sheet.name, move |scenario| drop(scenario.enemies.remove(at)))}
            </div>
            <div class="row">
                {editor
                    .stepper(
                        "How many",
                        count.into(),
                        1..=i32::from(count) + room,
                        move |scenario, count| scenario.enemies[at].count = count as u8,
                    )}
                <Chip
                    label="Hidden at the start"
                    look="switch"
                    is_on=hidden
                    on_tap=move || editor.change(&|scenario| scenario.enemies[at].hidden ^= true)
                />
            </div>
            {sheet_form(editor, scenario, at, |scenario, at| &mut scenario.enemies[at].sheet)}
        }
        .into_any()
    };
    view! {
        <Group label="Add a batch of enemies" content=each(Grade::ALL, add) />
        {maybe(open.map(form))}
    }
    .into_any()
}
