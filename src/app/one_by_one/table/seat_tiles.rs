//! A tile for each seat, with its dice and tokens always in view.

use crate::app::one_by_one::following::following;
use crate::app::one_by_one::widgets::HandOfDice;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Game, Phase, Seat, Token};
use one_sitting::tr;

#[component]
pub fn SeatTiles() -> impl IntoView {
    let game = open_game().state();
    view! {
        <nav class=format!("seat-tiles of-{}", game.seats().count()) aria-label=tr!("Character sheets")>
            {each(game.seats(), |seat| view! { <SeatTile seat /> })}
        </nav>
    }
}

/// A seat's part in what is being played.
fn part(game: &Game, seat: Seat) -> Option<String> {
    match (game.phase(), game.scene()) {
        (Phase::Aftermath(played), _) if played.victim == Some(seat) => None,
        (Phase::FirstLap(turn) | Phase::SecondLap(turn) | Phase::Framing(turn), _) if *turn == seat => {
            Some(tr!("up now"))
        }
        (_, Some(scene)) if scene.lead == seat => Some(tr!("lead")),
        (_, Some(scene)) if scene.supporting == seat => Some(tr!("supporting")),
        _ => None,
    }
}

fn subtitle(game: &Game, seat: Seat) -> String {
    let player = (game.player(seat).name != game.character(seat)).then(|| words::isolated(&game.player(seat).name));
    let fate = (!game.is_alive(seat)).then(|| if game.turns().is_gone(seat) { tr!("left") } else { tr!("dead") });
    words::facts(player.into_iter().chain(fate).chain(part(game, seat)))
}

#[component]
fn SeatTile(seat: Seat) -> impl IntoView {
    let game = open_game();
    let class = following(move |game| {
        let turn = if part(game, seat).is_some() { " turn" } else { "" };
        format!("seat-tile{turn}{}", if game.is_alive(seat) { "" } else { " dead" })
    });
    let token = move |token: Token| {
        let used = move || view! { <s class="token">{words::token(token)}" "{text("unseen", tr!("used"))}</s> };
        view! {
            <When is=move || game.state().player(seat).holds(token) otherwise=used>
                {text("token", words::token(token))}
            </When>
        }
    };
    view! {
        <Tile class on_tap=move || Overlay::Sheet(seat.0).open()>
            {text("name", following(move |game| game.called(seat).into()))}
            {text("hint", following(move |game| subtitle(game, seat)))}
            <HandOfDice seat />
            <span class="tokens">{each(Token::ALL, token)}</span>
        </Tile>
    }
}
