//! Giving an item, or taking one.

use super::roll::Allowed;
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::{Button, Each, Group, Switch, When};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Choice, FigureId, Game};
use one_sitting::tr;

fn kit(game: &Game, id: FigureId) -> Vec<(String, String)> {
    let counts = game.find(id).map(|figure| figure.sheet.kit_counts()).unwrap_or_default();
    counts.into_iter().map(|(name, count)| (name.into(), words::counted(&words::term(name), count))).collect()
}

#[component]
pub fn Kit(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let alone = move || {
        let carried = move || words::facts(kit(&game.state(), actor).into_iter().map(|item| item.1));
        view! {
            <p>{carried}</p>
            <p class="waiting">{tr!("Tap whom to give to, or to take from. The fallen can be searched.")}</p>
        }
    };
    let exchange = move |other: Option<FigureId>| {
        let Some(other) = other else { return alone().into_any() };
        let name = words::name(&game.state(), other);
        view! {
            <Items label=tr!("Take from {name}", name) from=other to=actor />
            <Items label=tr!("Give to {name}", name) from=actor to=other />
        }
        .into_any()
    };
    view! { <Switch on=move || selection.get().targets(&game.state()).pop() children=exchange /> }
}

#[component]
fn Items(label: String, from: FigureId, to: FigureId) -> impl IntoView {
    let (game, label) = (open_game(), Signal::stored(label));
    let pass = move |item: &str| Action::Pass { from, to, item: item.into() };
    let items = Memo::new(move |_| {
        let mut items = kit(&game.state(), from);
        items.retain(|item| game.allows(&pass(&item.0).anyway()));
        items
    });
    // Whatever keeps one item from being passed, such as the distance, holds for them all.
    let first = move || pass(items.read().first().map_or("", |item| &item.0));
    let button = move |choice: Memo<Choice>, (item, label): (String, String)| {
        let is_anyway = move || choice.read().action != *choice.read().action.plain();
        let on_tap = move || game.play(if is_anyway() { pass(&item).anyway() } else { pass(&item) });
        view! { <Button on_tap>{label}</Button> }
    };
    view! {
        <When is=move || !items.read().is_empty()>
            <Group label>
                <Allowed action=first let:choice>
                    <Each of=move || items.get() let:item>{button(choice, item)}</Each>
                </Allowed>
            </Group>
        </When>
    }
}
