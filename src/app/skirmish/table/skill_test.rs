//! Setting up a test: one of the scenario's deeds, or any value as a move, a reaction or against someone.

use super::roll::{AnotherTry, OneOff, Roll, UmpiresModifier};
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::{Button, Chip, Each, Group, Look, Toggle, When, each};
use leptos::prelude::*;
use one_sitting::skirmish::{FigureId, Modifier};
use one_sitting::skirmish::{Manner, Selection};
use one_sitting::tr;

#[component]
pub fn Test(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let deeds = move || {
        let game = game.state();
        (0..).zip(game.scenario().deeds.iter().map(|deed| deed.name.to_owned())).collect::<Vec<(u8, _)>>()
    };
    let deed = move |(index, name): (u8, String)| {
        view! { <Button on_tap=move || selection.update(|it| it.deed = Some(index))>{words::distances(&name)}</Button> }
    };
    let tried = move || {
        let Selection { deed, skill, .. } = selection.get();
        deeds().into_iter().find(|named| Some(named.0) == deed).map_or(skill, |named| named.1)
    };
    // Once one is chosen the rest fold away, to leave room for the roll.
    let choices = move || {
        view! {
            <div class="row deeds">{each(deeds(), deed)}</div>
            <div class="row skills"><Values of=actor chosen=|it| &mut it.skill /></div>
        }
    };
    let choose_again = move || selection.update(|it| (it.deed, it.skill) = (None, String::new()));
    view! {
        <When is=move || !tried().is_empty() otherwise=choices>
            <div class="row spread">
                <p class="outcome">{move || words::term(&tried())}</p>
                <Button look=Look::Quiet on_tap=choose_again>{tr!("Test something else")}</Button>
            </div>
        </When>
        <When is=move || selection.get().deed.is_none()><Manners /></When>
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
fn Manners() -> impl IntoView {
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
        let (label, name) = (format!("{} {score}", words::term(&name)), StoredValue::new(name));
        let choose = move || selection.update(|selection| *chosen(selection) = name.get_value());
        view! { <Chip is_on=move || *chosen(&mut selection.get()) == name.get_value() on_tap=choose>{label}</Chip> }
    };
    view! { <Each of=scores children=chip /> }
}
