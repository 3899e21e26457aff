//! Setting up a test: one of the scenario's deeds, or any value as a move, a reaction or against someone.

use super::roll::{AnotherTry, OneOff, Roll, UmpiresModifier};
use super::selection::{Manner, Selection, selection};
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{FigureId, Modifier};
use one_sitting::tr;

#[component]
pub fn Test(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let deeds = game.state().scenario().own_rules().deeds().to_vec();
    let deed = move |(index, name): (u8, String)| {
        let choose = move || selection.update(|it| it.deed = Some(index).filter(|_| it.deed != Some(index)));
        view! { <Chip is_on=move || selection.get().deed == Some(index) on_tap=choose>{name}</Chip> }
    };
    let named = each((0..).zip(deeds.iter().map(|deed| deed.name().to_owned())), deed);
    let tried = move || {
        let Selection { deed, skill, .. } = selection.get();
        deed.and_then(|at| deeds.get(usize::from(at))).map_or(skill, |deed| deed.name().into())
    };
    view! {
        {(!named.is_empty()).then(|| view! { <div class="row deeds">{named}</div> })}
        <When is=move || selection.get().deed.is_none()><AnyValue actor /></When>
        <div class="row">
            <When is=move || selection.get().deed.is_none()>
                <OneOff modifier=Modifier::NoSkill switch=|chosen| &mut chosen.unsuited />
            </When>
            <AnotherTry actor tried />
            <UmpiresModifier />
        </div>
        <Roll action=move || selection.get().test(&game.state(), actor) />
    }
}

#[component]
fn AnyValue(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let manner = move |(manner, label): (Manner, String)| {
        let choose = move || selection.update(|it| it.manner = if it.manner == manner { Manner::Move } else { manner });
        view! { <Toggle is_on=move || selection.get().manner == manner on_tap=choose>{label}</Toggle> }
    };
    let advice = move || match selection.get().manner {
        Manner::Opposed if selection.get().targets(&game.state()).is_empty() => tr!("Tap who opposes them."),
        Manner::Opposed => String::new(),
        _ => tr!("Tap others to test them too."),
    };
    view! {
        <div class="row skills"><Values of=actor chosen=|it| &mut it.skill /></div>
        <div class="row">
            {each([(Manner::Reaction, tr!("Reaction: no move")), (Manner::Opposed, tr!("Opposed"))], manner)}
            <p class="hint">{advice}</p>
        </div>
        <Each of=move || selection.get().targets(&game.state()) let:other>
            <Group label=tr!("{name} answers with", name = words::name(&game.state(), other))>
                <Values of=other chosen=|it| &mut it.other_skill />
            </Group>
        </Each>
    }
}

#[component]
fn Values(of: FigureId, chosen: fn(&mut Selection) -> &mut String) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let scores = move || {
        let game = game.state();
        let scores = game.find(of).into_iter().flat_map(|figure| figure.sheet.scores());
        scores.map(|(name, score)| (name.to_owned(), score.get())).collect::<Vec<_>>()
    };
    let chip = move |(name, score): (String, i32)| {
        let (label, name) = (format!("{name} {score}"), StoredValue::new(name));
        let choose = move || selection.update(|selection| *chosen(selection) = name.get_value());
        view! { <Chip is_on=move || *chosen(&mut selection.get()) == name.get_value() on_tap=choose>{label}</Chip> }
    };
    view! { <Each of=scores children=chip /> }
}
