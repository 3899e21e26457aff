//! The scenario editor: forms over a scenario that is saved at every keystroke.

mod canvas;
mod controls;
mod equipment;
mod events;
mod figures;
mod ground;
mod lists;
mod map;
mod own_rules;
mod phrases;
mod roster;
mod state;
mod story;
mod tactics;
mod trial;

use super::setup::scenario::{find, placed};
use super::words;
use crate::app::browser::focus;
use crate::app::pages::{Page, SavedAsYouType, UndoButtons, missing};
use crate::app::state::content;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::{Chip, Problems, Switch, each, text};
use leptos::prelude::*;
use one_sitting::problem::Problem;
use one_sitting::save::Kind;
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::tr;
use state::Editor;

pub fn page(route: Route) -> AnyView {
    let Route::Edit(kind, id) = route else { return missing(Kind::Scenario) };
    let (back, slot) = (Route::Read(kind, id.clone()), Slot { kind, id });
    if content::is_ours(&slot.id) {
        back.replace();
        return ().into_any();
    }
    let is_unwritten = slot.began_blank() && slot.read().is_none();
    let found = if is_unwritten { Ok(content::untitled_scenario()) } else { find(&slot) };
    found.map_or_else(
        |page| page,
        |scenario| view! { <ScenarioEditor editor=Editor::provide(slot, scenario) back /> }.into_any(),
    )
}

#[component]
fn ScenarioEditor(editor: Editor, back: Route) -> impl IntoView {
    let problems = Memo::new(move |_| editor.with(ScenarioDraft::problems));
    let tab = move |part: Part| {
        let count = move || problems.read().iter().filter(|problem| Entry::of(problem).0.part == part).count();
        let mark = move || Some(count()).filter(|&count| count > 0).map(|count| text("badge", count));
        view! {
            <Chip is_on=move || editor.tab() == part on_tap=move || editor.open(part.entry(0))>
                {words::part(part)}
                {mark}
            </Chip>
        }
    };
    let form = |part| match part {
        Part::Story => story::Story().into_any(),
        Part::Characters => figures::Characters().into_any(),
        Part::Enemies => figures::Enemies().into_any(),
        Part::Equipment => equipment::Equipment().into_any(),
        Part::Map => map::MapForm().into_any(),
        Part::Events => events::Events().into_any(),
        Part::Counters => own_rules::Counters().into_any(),
        Part::Deeds => own_rules::Deeds().into_any(),
        Part::Orders => tactics::Orders().into_any(),
        Part::Triggers => tactics::Triggers().into_any(),
        Part::Aims => tactics::Aims().into_any(),
        Part::Ending => events::Prompts().into_any(),
    };
    let go = move |at: usize| {
        let problem: Problem = problems.get().swap_remove(at);
        let (entry, key) = Entry::of(&problem);
        editor.open(entry);
        focus::first_control([
            format!("[data-entry='{}'] .at-{key}", entry.at),
            format!(".at-{key}"),
            format!("[data-entry='{}']", entry.at),
        ]);
    };
    let tools = move || view! { <h1>{tr!("Scenario editor")}</h1><SavedAsYouType /><UndoButtons undo=editor.undo /> };
    view! {
        <Page back=(back, tr!("Done")) class="editor" tools>
            <div class="row tabs">{each(Part::ALL, tab)}</div>
            <Switch on=move || editor.tab() children=form />
            <Problems
                problems=move || editor.with(|scenario| placed(scenario, problems.get()))
                on_pick=Callback::new(go)
            />
        </Page>
    }
}
