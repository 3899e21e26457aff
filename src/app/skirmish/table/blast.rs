//! Saying whom a grenade catches.

use super::figure_state::Postures;
use super::roll::Roll;
use super::selection::selection;
use crate::app::skirmish::{open_game, words};
use crate::app::state::settings;
use crate::app::widgets::{Button, Each, Group, Look, When};
use leptos::prelude::*;
use one_sitting::skirmish::Grenade;
use one_sitting::tr;

#[component]
pub fn Blast(grenade: Grenade) -> impl IntoView {
    let (game, selection) = (open_game(), selection());
    let action = move || selection.get().blast(&game.state());
    let caught = move || action().figures();
    let thrower = words::name(&game.state(), grenade.thrower);
    let title = words::sentences([
        match grenade.is_named {
            true => tr!("{thrower} throws it.", thrower),
            false => tr!("{thrower} throws a grenade.", thrower),
        },
        match game.state().thrown().is_some_and(|throw| !throw.bounces.is_empty()) {
            true => tr!("It bounces off a wall."),
            false => words::scatter(grenade.inches, settings::units()),
        },
    ]);
    let measure =
        tr!("Measure that from where it was aimed, up to {reach} away.", reach = words::runs(&game.state(), 1));
    let advice = words::sentences([
        if game.state().thrown().is_some() { tr!("It is the filled dot on the map.") } else { measure },
        match game.state().caught() {
            Some(_) if !game.state().has_umpire() => String::new(),
            Some(_) => tr!("Its ring decides who is caught. Tap a figure to say otherwise."),
            None => tr!("You judge the blast: tap everyone that it catches, friends too."),
        },
    ]);
    let nobody = move || {
        let play = move || game.play(action());
        view! { <div class="roll"><Button look=Look::Primary on_tap=play>{tr!("It catches nobody")}</Button></div> }
    };
    view! {
        <h1>{title}</h1>
        <p>{advice}</p>
        <Each of=move || caught().pop().filter(|_| game.state().has_umpire()) let:id>
            <Group label=words::name(&game.state(), id)><Postures id /></Group>
        </Each>
        <When is=move || !caught().is_empty() otherwise=nobody><Roll action /></When>
    }
}
