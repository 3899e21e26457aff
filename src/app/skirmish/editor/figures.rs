//! The editor's characters and batches of enemies.

use super::controls::{number, switch};
use super::lists::Entries;
use super::roster::FromSpreadsheet;
use super::state::editor;
use crate::app::skirmish::setup::library;
use crate::app::skirmish::sheet::form::{SheetForm, SheetHandle};
use crate::app::skirmish::words;
use crate::app::state::content;
use crate::app::widgets::When;
use crate::app::widgets::{ActionPicker, Button, Group, each};
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::skirmish::Sheet;
use one_sitting::skirmish::scenario::form::Typed;
use one_sitting::skirmish::scenario::form::{Number, Setting};
use one_sitting::skirmish::scenario::{Archetype, Grade};
use one_sitting::skirmish::scenario::{Batch, Entry, Part, ScenarioDraft};
use one_sitting::tr;

fn sheet_form(entry: Entry) -> AnyView {
    let editor = editor();
    let handle = SheetHandle {
        sheet: editor.part(move |scenario| scenario.sheet_mut(entry).cloned()),
        replace: Callback::new(move |changed: Sheet| {
            editor.try_change(|scenario| {
                if let Some(sheet) = scenario.sheet_mut(entry) {
                    *sheet = changed;
                }
            })
        }),
        text: Callback::new(move |part| editor.text(entry, Typed::OnSheet(part))),
        armoury: Memo::new(move |_| editor.with(ScenarioDraft::armoury)).into(),
        skills: Memo::new(move |_| editor.with(ScenarioDraft::skills)).into(),
        has_typed_numbers: true,
    };
    view! { <SheetForm handle new_skill=editor.key("new-skill").at(entry) /> }.into_any()
}

fn add_button(part: Part, label: String, sheet: impl Fn(&ScenarioDraft) -> Sheet + Send + Sync + 'static) -> AnyView {
    let editor = editor();
    let add = move || _ = editor.add(part, |scenario| scenario.add_figure(part, Batch::of_one(sheet(scenario))));
    view! { <Button on_tap=add>{label}</Button> }.into_any()
}

#[component]
pub fn Characters() -> impl IntoView {
    let button = |archetype: Archetype| {
        let sheet = move |scenario: &ScenarioDraft| archetype.sheet(&words::archetype(archetype), scenario);
        add_button(Part::Characters, words::archetype(archetype), sheet)
    };
    view! {
        <Group label=tr!("Add a character") class="adding">
            {each(Archetype::ALL, button)}
            <Elsewhere part=Part::Characters />
        </Group>
        <Entries part=Part::Characters form=sheet_form />
    }
}

#[component]
pub fn Enemies() -> impl IntoView {
    let button = |grade: Grade| {
        let sheet =
            move |scenario: &ScenarioDraft| Sheet { kit: vec!["Rifle".into()], ..grade.sheet(&tr!("Enemy"), scenario) };
        add_button(Part::Enemies, words::grade(grade), sheet)
    };
    let form = |entry: Entry| {
        let against = |count: u8| number(entry, Number::CountAgainst(count), tr!("Against {count}", count));
        let is_hidden = editor().part(move |scenario| Setting::Hidden.get(scenario, entry));
        view! {
            <div class="row">
                {number(entry, Number::Count, tr!("How many"))}
                {switch(entry, Setting::Hidden, tr!("Hidden at the start"))}
                <When is=move || is_hidden.get()>{switch(entry, Setting::HeldBack, tr!("Even in plain sight"))}</When>
            </div>
            <details class="fold">
                <summary>{tr!("How many against fewer characters")}</summary>
                <div class="row">{each(Batch::SMALLER_TABLES, against)}</div>
            </details>
            {sheet_form(entry)}
        }
        .into_any()
    };
    view! {
        <Group label=tr!("Add a batch of enemies") class="adding">
            {each(Grade::ALL, button)}
            <Elsewhere part=Part::Enemies />
        </Group>
        <Entries part=Part::Enemies form />
    }
}

/// Figures from a spreadsheet, or from another scenario.
#[component]
fn Elsewhere(part: Part) -> impl IntoView {
    let editor = editor();
    content::fetch_soon(content::Shelf::of(Kind::Scenario));
    let others = Memo::new(move |_| {
        let own = untrack(|| editor.with(ScenarioDraft::clone));
        library::readable().filter(|other| *other != own).collect::<Vec<_>>()
    });
    let on_offer = move || {
        let figures = |(at, other): (usize, &ScenarioDraft)| {
            let label = |(place, name)| (at, part.entry(place), format!("{}: {name}", other.title));
            other.names(part).into_iter().enumerate().map(label).collect::<Vec<_>>()
        };
        others.read().iter().enumerate().flat_map(figures).collect::<Vec<_>>()
    };
    let borrow = move |chosen: usize| {
        let (other, entry, _) = on_offer().swap_remove(chosen);
        editor.add(part, |scenario| scenario.borrow_from(&others.read()[other], entry));
    };
    view! {
        <FromSpreadsheet part />
        <ActionPicker
            label=tr!("Borrow one")
            verb=tr!("Borrow")
            is_bare=true
            options={move || on_offer().into_iter().map(|(.., label)| label).collect::<Vec<_>>()}
            on_pick=Callback::new(borrow)
        />
    }
}
