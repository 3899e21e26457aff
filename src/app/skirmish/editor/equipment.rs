//! The editor's weapons and gear.

use super::controls::Entries;
use super::place::{Entry, Tab, Text};
use super::state::editor;
use crate::app::skirmish::words;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{LIST_LIMIT, Scenario};
use one_sitting::skirmish::{Gun, Item, ItemKind};
use one_sitting::tr;
use std::ops::RangeInclusive;

#[component]
pub fn Equipment() -> impl IntoView {
    let editor = editor();
    let is_full = move || editor.with(|scenario| scenario.equipment.len() >= LIST_LIMIT);
    let button = move |kind: ItemKind| {
        let label = words::item_kind(&kind);
        let add = move || {
            editor.add(|scenario| {
                let name = format!("{} {}", words::item_kind(&kind), scenario.equipment.len() + 1);
                let blow = if kind == ItemKind::Melee { -1 } else { 0 };
                scenario.equipment.push(Item { name, blow, kind: kind.clone(), weight: 1 });
            });
        };
        view! { <Button disabled=is_full on_tap=add>{label}</Button> }
    };
    let unchanged = move || match is_full() {
        true => Vec::new(),
        false => editor.with(|scenario| scenario.armoury().items()[scenario.equipment.len()..].to_vec()),
    };
    let names = move || unchanged().into_iter().map(|item| item.name).collect::<Vec<_>>();
    let change = Callback::new(move |at| editor.add(|scenario| scenario.equipment.push(unchanged().swap_remove(at))));
    let name = |scenario: &Scenario, at: usize| Some(scenario.equipment.get(at)?.name.clone());
    view! {
        <Group label=tr!("Add equipment of your own")>
            {each(ItemKind::all(), button)}
            <ActionPicker
                label=tr!("Change a standard item")
                verb=tr!("Change")
                is_bare=true
                options=names
                on_pick=change
            />
        </Group>
        <Entries tab=Tab::Equipment name form=item_form />
    }
}

fn item_form(entry: Entry) -> AnyView {
    let (editor, at) = (editor(), entry.at);
    let item = editor.part(move |scenario| scenario.equipment.get_mut(at));
    let label = move || {
        tr!("{kind}. Modifiers add to the roll, so minus is better.", kind = words::item_kind(&item.read().kind))
    };
    view! {
        <Field label=tr!("Name") text=editor.text(entry, Text::ItemName) />
        <Group label class="scores">
            <Stepper
                label=tr!("Weight")
                value=move || i32::from(item.read().weight)
                range=Item::WEIGHTS
                on_change=Callback::new(move |weight: i32| editor.change(|it| it.equipment[at].weight = weight as u8))
            />
            <Stepper
                label=tr!("In melee")
                value=move || i32::from(item.read().blow)
                range=Item::MODIFIERS
                on_change=Callback::new(move |blow: i32| editor.change(|it| it.equipment[at].blow = blow as i8))
            />
            <When is=move || item.read().gun().is_some()><GunForm at /></When>
        </Group>
    }
    .into_any()
}

fn gun_at(scenario: &mut Scenario, at: usize) -> Option<&mut Gun> {
    match &mut scenario.equipment.get_mut(at)?.kind {
        ItemKind::Gun(gun) => Some(gun),
        _ => None,
    }
}

#[component]
fn GunForm(at: usize) -> impl IntoView {
    let editor = editor();
    let gun = editor.part(move |scenario| gun_at(scenario, at));
    let change =
        move |change: &dyn Fn(&mut Gun)| editor.change(|scenario| gun_at(scenario, at).into_iter().for_each(change));
    let stepper = move |label: String, range: RangeInclusive<i32>, get: fn(&Gun) -> i32, set: fn(&mut Gun, i32)| {
        let on_change = Callback::new(move |value| change(&|gun| set(gun, value)));
        view! { <Stepper label value=move || get(&gun.read()) range on_change /> }
    };
    let skills = move || {
        let (mut skills, own) = (editor.with(Scenario::skills), gun.get().skill);
        skills.extend((!skills.contains(&own)).then_some(own));
        skills
    };
    view! {
        {stepper(tr!("Close, in runs"), Gun::RUNS, |gun| gun.close_runs.into(), |gun, to| gun.close_runs = to as u8)}
        {stepper(tr!("At close range"), Item::MODIFIERS, |gun| gun.close.into(), |gun, to| gun.close = to as i8)}
        {stepper(tr!("At long range"), Item::MODIFIERS, |gun| gun.long.into(), |gun, to| gun.long = to as i8)}
        <Toggle is_on=move || gun.read().automatic on_tap=move || change(&|gun| gun.automatic ^= true)>
            {tr!("Automatic")}
        </Toggle>
        <Picker
            label=tr!("Fired with")
            options=skills
            chosen=move || gun.get().skill
            on_pick=Callback::new(move |skill: String| change(&|gun| gun.skill.clone_from(&skill)))
        />
    }
}
