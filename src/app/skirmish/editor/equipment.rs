//! The editor's weapons and gear.

use super::Editor;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{LIST_LIMIT, Scenario};
use one_sitting::skirmish::{Gun, Item, ItemKind};
use one_sitting::text::NAME_LIMIT;

pub fn form(editor: Editor, scenario: &Scenario) -> AnyView {
    let (chips, open) = editor.entries(scenario.equipment.iter().map(|item| item.name.clone()).collect());
    let is_full = scenario.equipment.len() >= LIST_LIMIT;
    let add = |kind: ItemKind| {
        editor.adding(kind.name(), is_full, move |scenario| {
            let name = format!("{} {}", kind.name(), scenario.equipment.len() + 1);
            scenario.equipment.push(Item {
                name,
                blow: if kind == ItemKind::Melee { -1 } else { 0 },
                kind: kind.clone(),
                weight: 1,
            });
        })
    };
    let armoury = scenario.armoury();
    let unchanged =
        armoury.items()[scenario.equipment.len()..].iter().filter(|_| !is_full).map(|item| item.name.clone()).collect();
    let change_books = Callback::new(move |name: String| {
        editor.write(&|scenario| scenario.equipment.extend(armoury.find(&name).cloned()));
        editor.drafts.choose_number("entry", i32::MAX);
    });
    let additions = view! {
        {each(ItemKind::all(), add)}
        <Picker label="Change a standard item" look="bare" options=unchanged on_pick=change_books />
    };
    let details = |at: usize| {
        let item = &scenario.equipment[at];
        let numbers = view! {
            {editor
                .stepper(
                    "Weight",
                    item.weight.into(),
                    Item::WEIGHTS,
                    move |scenario, weight| scenario.equipment[at].weight = weight as u8,
                )}
            {editor
                .stepper(
                    "In melee",
                    item.blow.into(),
                    Item::MODIFIERS,
                    move |scenario, blow| scenario.equipment[at].blow = blow as i8,
                )}
            {maybe(item.gun().map(|gun| gun_form(editor, scenario, at, gun)))}
        };
        view! {
            <div class="row">
                {chips}{editor.removing(&item.name, move |scenario| drop(scenario.equipment.remove(at)))}
            </div>
            {editor.field("Name", NAME_LIMIT, move |scenario| &mut scenario.equipment[at].name)}
            <Group
                label=format!("{}. Modifiers add to the roll, so minus is better.", item.kind.name())
                look="scores"
                content=numbers.into_any()
            />
        }
        .into_any()
    };
    view! {
        <Group label="Add equipment of your own" content=additions.into_any() />
        {maybe(open.map(details))}
    }
    .into_any()
}

fn gun_form(editor: Editor, scenario: &Scenario, at: usize, gun: &Gun) -> AnyView {
    let with_gun = move |scenario: &mut Scenario, change: &dyn Fn(&mut Gun)| {
        if let ItemKind::Gun(gun) = &mut scenario.equipment[at].kind {
            change(gun);
        }
    };
    let stepper = |label: &str, value: i32, range, set: fn(&mut Gun, i32)| {
        editor.stepper(label, value, range, move |scenario, value| with_gun(scenario, &|gun| set(gun, value)))
    };
    let mut skills = scenario.skills();
    skills.extend((!skills.contains(&gun.skill)).then(|| gun.skill.clone()));
    let set_skill = Callback::new(move |skill: String| {
        editor.change(&|scenario| with_gun(scenario, &|gun| gun.skill.clone_from(&skill)))
    });
    view! {
        {stepper("Close, in runs", gun.close_runs.into(), Gun::RUNS, |gun, runs| gun.close_runs = runs as u8)}
        {stepper("At close range", gun.close.into(), Item::MODIFIERS, |gun, close| gun.close = close as i8)}
        {stepper("At long range", gun.long.into(), Item::MODIFIERS, |gun, long| gun.long = long as i8)}
        <Chip
            label="Automatic"
            look="switch"
            is_on=gun.automatic
            on_tap=move || editor.change(&|scenario| with_gun(scenario, &|gun| gun.automatic ^= true))
        />
        <Picker label="Fired with" options=skills chosen=gun.skill.clone() on_pick=set_skill />
    }
    .into_any()
}
