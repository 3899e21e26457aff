//! What each of the editor's lists has: a chip for each entry, and a way to remove one.

use super::place::{Entry, Tab};
use super::state::editor;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::tr;

#[component]
pub fn Remove(entry: Entry, #[prop(into)] what: Signal<String>) -> impl IntoView {
    let (editor, name) = (editor(), move || tr!("Remove {name}", name = what.get()));
    view! { <Button look=Look::Quiet name on_tap=move || editor.remove(entry)>{tr!("Remove")}</Button> }
}

/// The chips of a list, and under them the form of the entry that is open.
#[component]
pub fn Entries(tab: Tab, name: fn(&Scenario, usize) -> Option<String>, form: fn(Entry) -> AnyView) -> impl IntoView {
    let editor = editor();
    let name = move |at: usize| {
        let name = editor.with(|scenario| name(scenario, at));
        name.filter(|name| !name.trim().is_empty()).unwrap_or_else(|| tr!("Unnamed"))
    };
    let open = move || editor.open_entry(tab);
    let chip = move |at: usize| {
        view! { <Chip is_on=move || open() == Some(at) on_tap=move || editor.open(tab, at)>{move || name(at)}</Chip> }
    };
    view! {
        <div class="row">
            <Each of=move || 0..editor.with(|scenario| tab.len(scenario)) children=chip />
            <Each of=open let:at><Remove entry=Entry { tab, at } what=move || name(at) /></Each>
        </div>
        <Each of=open children=move |at| form(Entry { tab, at }) />
    }
}
