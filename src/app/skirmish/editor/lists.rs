//! What each of the editor's lists has: its entries, and ways to move, copy and remove one.

use super::state::editor;
use crate::app::skirmish::setup::scenario::entry_name;
use crate::app::widgets::{Button, Chip, Each, Look, Tap};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{Entry, Part};
use one_sitting::tr;

#[component]
pub fn EntryTools(entry: Entry) -> impl IntoView {
    let (editor, part, at) = (editor(), entry.part, entry.at);
    let name = Memo::new(move |_| editor.with(|scenario| entry_name(scenario, entry)));
    let swap_with = move |other: usize| editor.reorder(part.entry(other), |order| order.swap(at, other));
    let (earlier, later) = match part {
        Part::Map => (tr!("Send back"), tr!("Bring forward")),
        _ => (tr!("Earlier"), tr!("Later")),
    };
    view! {
        <div class="row entry-tools" role="group" aria-label=name>
            <Button look=Look::Quiet tap=Tap::Repeated disabled=at == 0 on_tap=move || swap_with(at - 1)>
                {earlier}
            </Button>
            <Button
                look=Look::Quiet
                tap=Tap::Repeated
                disabled={move || at + 1 >= editor.len(part)}
                on_tap=move || swap_with(at + 1)
            >
                {later}
            </Button>
            <Button look=Look::Quiet on_tap=move || editor.reorder(part.entry(at + 1), |order| order.insert(at, at))>
                {tr!("Duplicate")}
            </Button>
            <Button
                look=Look::Quiet
                name=move || tr!("Remove {name}", name = name.get())
                on_tap=move || editor.reorder(entry, |order| _ = order.remove(at))
            >
                {tr!("Remove")}
            </Button>
        </div>
    }
}

/// A chip for each entry, and under them the form of the one that is open.
#[component]
pub fn Entries(part: Part, form: fn(Entry) -> AnyView) -> impl IntoView {
    let editor = editor();
    let chip = move |at: usize| {
        let entry = part.entry(at);
        let label = move || {
            editor.with(|scenario| match scenario.enemies.get(at).filter(|_| part == Part::Enemies) {
                Some(batch) => format!("{} × {}", batch.count, entry_name(scenario, entry)),
                None => entry_name(scenario, entry),
            })
        };
        view! {
            <Chip is_on=move || editor.open_entry(part) == Some(entry) on_tap=move || editor.open(entry)>{label}</Chip>
        }
    };
    view! {
        <div class="row"><Each of=move || 0..editor.len(part) children=chip /></div>
        <Each of=move || editor.open_entry(part) let:entry>
            <div class="stack entry" data-entry=entry.at><EntryTools entry />{form(entry)}</div>
        </Each>
    }
}

/// For short entries: every one's form.
#[component]
pub fn WholeList(part: Part, form: fn(Entry) -> AnyView) -> impl IntoView {
    let editor = editor();
    view! {
        <Each of=move || 0..editor.len(part) let:at>
            <div class="card stack" data-entry=at>{form(part.entry(at))}</div>
        </Each>
    }
}

#[component]
pub fn AddBlank(part: Part, label: String) -> impl IntoView {
    let editor = editor();
    view! {
        <div class="row">
            <Button on_tap=move || _ = editor.add(part, |scenario| scenario.add_blank(part))>{label}</Button>
        </div>
    }
}
