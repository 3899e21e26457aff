//! One character at a time: who they are, what they want, and a sentence to finish aloud.

use super::connections::Roles;
use crate::app::one_by_one::beats::{BeatBack, NextBeat};
use crate::app::one_by_one::following::following;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Seat};
use one_sitting::tr;

#[component]
pub fn Introduction(seat: Seat) -> impl IntoView {
    let (game, now) = (open_game(), open_game().state());
    let (player, next) = (words::player(&now, seat), now.left_of(seat));
    let ability = following(move |game| {
        tr!("Your ability, once a game: {ability}", ability = game.ability(seat).unwrap_or_default())
    });
    let onward = match next {
        Seat(0) => view! { <Next label=tr!("Begin the crisis") /> }.into_any(),
        _ => view! {
            <Button look=Look::Quiet on_tap=move || game.play(Action::Next)>{tr!("Skip the rest")}</Button>
            <NextBeat label=words::next_player(&now, next) />
        }
        .into_any(),
    };
    view! {
        <div class="stage">
            <Heading
                kicker=tr!("{player}, tonight you are", player)
                title=following(move |game| game.character(seat).into())
                hint=following(move |game| tr!("Your aim: {aim}", aim = game.motivation(seat).unwrap_or_default()))
            />
            <div class="columns">
                <div class="card"><Roles maker=seat /></div>
                <div class="card"><Roles maker=next /></div>
            </div>
            <div class="heading">
                <p class="kicker">{tr!("Say your name, then finish this aloud")}</p>
                <p class="aloud">{following(move |game| game.introduction(seat).into())}</p>
            </div>
        </div>
        <p class="hint credits">{ability}</p>
        <div class="actions"><BeatBack />{onward}</div>
    }
}
