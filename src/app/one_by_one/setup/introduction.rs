//! One character at a time: who they are, what they want, and a sentence to finish aloud.

use super::connections::Roles;
use crate::app::one_by_one::beats::{BeatBack, NextBeat};
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::{Button, Heading, Look};
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Seat};
use one_sitting::tr;

#[component]
pub fn Introduction(seat: Seat) -> impl IntoView {
    let (game, now) = (open_game(), open_game().state());
    let (player, next) = (words::player(seat), now.left_of(seat));
    let ability = move || tr!("Your ability, once a game: {ability}", ability = view::character(seat).ability);
    let onward = match next {
        Seat(0) => view! { <Next label=tr!("Begin the crisis") /> }.into_any(),
        _ => view! {
            <Button look=Look::Quiet on_tap=move || game.play(Action::Next)>{tr!("Skip the rest")}</Button>
            <NextBeat label=words::next_player(next) />
        }
        .into_any(),
    };
    view! {
        <div class="stage">
            <Heading
                kicker=tr!("{player}, tonight you are", player)
                title=move || view::names(seat).character
                hint=move || tr!("Your aim: {aim}", aim = view::character(seat).motivation)
            />
            <div class="columns">
                <div class="card"><Roles maker=seat /></div>
                <div class="card"><Roles maker=next /></div>
            </div>
            <div class="heading">
                <p class="kicker">{tr!("Say your name, then finish this aloud")}</p>
                <p class="aloud">{move || view::character(seat).introduction}</p>
            </div>
        </div>
        <p class="hint credits">{ability}</p>
        <div class="actions"><BeatBack />{onward}</div>
    }
}
