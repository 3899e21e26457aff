//! Choosing what to throw, and aiming it.

use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::{Chip, Each, Group, When};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, Deed, FigureId, Weapon};
use one_sitting::tr;

#[component]
pub fn Throw(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let chosen = move || selection.get().grenade(&game.state());
    let carried = move || {
        let game = game.state();
        game.find(actor).into_iter().flat_map(|it| game.grenades(it)).map(|item| item.name.clone()).collect::<Vec<_>>()
    };
    let chip = move |name: String| {
        let (label, name) = (words::term(&name), StoredValue::new(name));
        let choose = move || match game.state().is_on_screen() {
            true => selection.update(|selection| selection.weapon = Weapon::Named(name.get_value())),
            false => game.play(Action::Act { figure: actor, deed: Deed::Throw { item: Some(name.get_value()) } }),
        };
        view! { <Chip is_on=move || chosen() == Some(name.get_value()) on_tap=choose>{label}</Chip> }
    };
    view! {
        <When is={move || carried().len() > 1}>
            <Group label=tr!("Throw which?")><Each of=carried children=chip /></Group>
        </When>
        <When is=move || chosen().is_some()>
            <p class="waiting">{tr!("Tap the map where it is aimed, up to a run away.")}</p>
        </When>
    }
}
