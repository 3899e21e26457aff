//! Setting up a blow.

use super::roll::{Roll, UmpiresModifier};
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::state::open_game::Playable;
use crate::app::widgets::{Chip, Each, Switch};
use leptos::prelude::*;
use one_sitting::skirmish::Action;
use one_sitting::skirmish::Weapon;
use one_sitting::skirmish::{FigureId, Game, Item, Refusal};
use one_sitting::tr;

#[component]
pub fn Melee(actor: FigureId) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let weapons = move || {
        let game = game.state();
        let carried = game.find(actor).map(|figure| game.melee_weapons(figure)).unwrap_or_default();
        let label = |item: &Item| format!("{} {}", words::term(&item.name), words::signed(item.blow.into()));
        let armed = carried.into_iter().map(|item| (Some(item.name.clone()), label(item)));
        armed.chain([(None, tr!("Unarmed"))]).collect::<Vec<_>>()
    };
    let chosen = Memo::new(move |_| selection.get().melee_weapon(&game.state()));
    let weapon = move |(name, label): (Option<String>, String)| {
        let weapon = name.clone().map_or(Weapon::Unarmed, Weapon::Named);
        let choose = move || selection.update(|selection| selection.weapon = weapon.clone());
        view! { <Chip is_on=move || chosen.get() == name on_tap=choose>{label}</Chip> }
    };
    let strike = move |action: Option<Action>| match action {
        Some(action) => view! { <Roll action /> }.into_any(),
        None => view! { <p class="waiting">{Game::refusal(&Refusal::NoTarget)}</p> }.into_any(),
    };
    view! {
        <div class="row"><Each of=weapons children=weapon /></div>
        <div class="row"><UmpiresModifier /></div>
        <Switch on=move || selection.get().strike(&game.state(), actor) children=strike />
    }
}
