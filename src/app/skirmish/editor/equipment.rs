//! The editor's weapons and gear.

use super::controls::{choice, field, number, switch};
use super::lists::Entries;
use super::state::editor;
use crate::app::skirmish::words;
use crate::app::widgets::{ActionPicker, Button, Group, Picker, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::scenario::form::{Number, Setting, Text};
use one_sitting::skirmish::scenario::{Entry, Part, ScenarioDraft};
use one_sitting::skirmish::{Item, ItemKind};
use one_sitting::tr;

#[component]
pub fn Equipment() -> impl IntoView {
    let editor = editor();
    let add = move |item: Item| _ = editor.add(Part::Equipment, |scenario| scenario.equipment.push(item));
    let button = move |kind: ItemKind| {
        let label = words::item_kind(&kind);
        let add = move || {
            let name = editor.with(|scenario| scenario.unused_name(Part::Equipment, &words::item_kind(&kind)));
            add(Item { name, blow: if kind == ItemKind::Melee { -1 } else { 0 }, kind: kind.clone(), weight: 1 });
        };
        view! { <Button on_tap=add>{label}</Button> }
    };
    let unchanged = move || editor.with(|scenario| scenario.armoury().items()[scenario.equipment.len()..].to_vec());
    view! {
        <Group label=tr!("Add equipment of your own") class="adding">
            {each(ItemKind::all(), button)}
            <ActionPicker
                label=tr!("Change a standard item")
                verb=tr!("Change")
                is_bare=true
                options={move || unchanged().into_iter().map(|item| words::term(&item.name)).collect::<Vec<_>>()}
                on_pick=Callback::new(move |at| add(unchanged().swap_remove(at)))
            />
        </Group>
        <Entries part=Part::Equipment form=item_form />
    }
}

fn item_form(entry: Entry) -> AnyView {
    let editor = editor();
    let kind = editor.part(move |scenario| Some(scenario.equipment.get(entry.at)?.kind.clone()));
    let label = tr!("Modifiers add to the roll, so minus is better.");
    let on_pick = Callback::new(move |name: String| {
        if let Some(kind) = ItemKind::all().into_iter().find(|kind| words::item_kind(kind) == name) {
            editor.change(|scenario| scenario.equipment[entry.at].kind = kind);
        }
    });
    view! {
        <div class="columns">
            {field(entry, Text::Name, tr!("Name"))}
            <Picker
                label=tr!("Kind")
                options={ItemKind::all().iter().map(words::item_kind).collect::<Vec<_>>()}
                chosen=move || words::item_kind(&kind.read())
                on_pick
            />
        </div>
        <Group label class="scores">
            {number(entry, Number::Weight, tr!("Weight"))}
            {number(entry, Number::Blow, tr!("In melee"))}
            <When is=move || matches!(kind.get(), ItemKind::Gun(_) | ItemKind::Melee | ItemKind::Grenade)>
                {number(entry, Number::Dice, tr!("Dice of damage"))}
                {switch(entry, Setting::Pierces, tr!("Pierces armour"))}
            </When>
            <When is=move || matches!(kind.get(), ItemKind::Gun(_))>
                {number(entry, Number::CloseRuns, tr!("Close, in runs"))}
                {number(entry, Number::AtClose, tr!("At close range"))}
                {number(entry, Number::AtLong, tr!("At long range"))}
                {switch(entry, Setting::Automatic, tr!("Automatic"))}
                {choice(entry, Text::Skill, tr!("Fired with"), move || editor.with(ScenarioDraft::skills))}
            </When>
        </Group>
    }
    .into_any()
}
