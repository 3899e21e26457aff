//! The scenario editor: forms over a scenario that is saved at every keystroke.

mod controls;
mod equipment;
mod events;
mod figures;
mod place;
mod state;
mod story;

use super::setup::scenario::{find, problems};
use crate::app::pages::{Page, SavedAsYouType, missing};
use crate::app::state::content;
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::save::Kind;
use one_sitting::tr;
use place::Tab;
use state::Editor;

pub fn page(route: Route) -> AnyView {
    let Route::Edit(kind, id) = route else { return missing(Kind::Scenario) };
    let (back, slot) = (Route::Read(kind, id.clone()), Slot { kind, id });
    if content::is_ours(&slot.id) {
        back.replace();
        return ().into_any();
    }
    let editor = match find(&slot) {
        Ok(scenario) => Editor::provide(slot, scenario),
        Err(page) => return page,
    };
    let tab = move |tab: Tab| {
        view! { <Chip is_on=move || editor.tab() == tab on_tap=move || editor.open(tab, 0)>{tab.name()}</Chip> }
    };
    let form = |tab| match tab {
        Tab::Story => story::Story().into_any(),
        Tab::Characters => figures::Characters().into_any(),
        Tab::Enemies => figures::Enemies().into_any(),
        Tab::Equipment => equipment::Equipment().into_any(),
        Tab::Events => events::Events().into_any(),
        Tab::Ending => events::Prompts().into_any(),
    };
    let tools = move || {
        view! {
            <When is=move || editor.can_undo_removal()>
                <Button on_tap=move || editor.undo_removal()>{tr!("Undo: the removal")}</Button>
            </When>
        }
    };
    let problems = Memo::new(move |_| editor.with(problems));
    view! {
        <Page back=(back, tr!("Done")) class="editor" tools>
            <div class="heading"><h1>{tr!("Scenario editor")}</h1><SavedAsYouType /></div>
            <div class="row tabs">{each(Tab::ALL, tab)}</div>
            <Switch on=move || editor.tab() children=form />
            <Problems problems />
        </Page>
    }
    .into_any()
}
