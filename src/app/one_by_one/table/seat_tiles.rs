//! A tile for each seat, with its dice and tokens always in view.

use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::HandOfDice;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::route::Overlay;
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, Tile, When, each, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{Seat, SeatNames, SeatView, Token, Turn};
use one_sitting::tr;

#[component]
pub fn SeatTiles() -> impl IntoView {
    let (open, game) = (open_game(), open_game().state());
    let guests = watched(move || open.state().guests().to_vec());
    view! {
        <nav class=format!("seat-tiles of-{}", game.seats().count()) aria-label=tr!("Character sheets")>
            {each(game.seats(), |seat| view! { <SeatTile seat /> })}
        </nav>
        <div class="guests"><Each of=move || guests.get() let:name><Guest name /></Each></div>
    }
}

/// One who has no character, with their part in this scene.
#[component]
fn Guest(name: String) -> impl IntoView {
    let (game, shown) = (open_game(), text("name", name.clone()));
    let job = move || {
        let job = view::scene().guests.into_iter().find(|guest| guest.0 == name);
        let job = job.zip(game.state().scene().map(|scene| scene.kind));
        job.map_or_else(|| tr!("The monster and the extras"), |((_, job), kind)| words::job(job, kind))
    };
    view! { <p class="guest">{shown}" "{text("", job)}</p> }
}

fn subtitle(seat: Seat) -> String {
    let (SeatNames { player, character, .. }, SeatView { is_alive, has_left, turn, .. }) =
        (view::names(seat), view::seat(seat));
    let fate = (!is_alive).then(|| if has_left { tr!("left") } else { tr!("dead") });
    let turn = turn.map(|turn| match turn {
        Turn::UpNow => tr!("up now"),
        Turn::Lead => tr!("lead"),
        Turn::Supporting => tr!("supporting"),
        Turn::Onlooker(job) => tr!("job: {part}", part = words::part(job)),
    });
    words::facts([(player != character).then_some(player), fate, turn].into_iter().flatten())
}

#[component]
fn SeatTile(seat: Seat) -> impl IntoView {
    let class = move || {
        let SeatView { is_alive, turn, .. } = view::seat(seat);
        let is_up = turn.is_some_and(|turn| !matches!(turn, Turn::Onlooker(_)));
        format!("seat-tile{}{}", if is_up { " turn" } else { "" }, if is_alive { "" } else { " dead" })
    };
    let token = move |token: Token| {
        let used = move || view! { <s class="token">{words::token(token)}" "{text("unseen", tr!("used"))}</s> };
        view! {
            <When is=move || view::seat(seat).tokens.contains(&token) otherwise=used>
                {text("token", words::token(token))}
            </When>
        }
    };
    let kept = move || match &view::seat(seat).keepsakes[..] {
        [] => String::new(),
        [only] => only.clone(),
        [latest, more @ ..] => format!("{latest} +{}", more.len()),
    };
    view! {
        <Tile class on_tap=move || Overlay::Sheet(seat.0).open()>
            {text("name", move || view::names(seat).called)}
            {text("hint", move || subtitle(seat))}
            <HandOfDice seat />
            <span class="tokens">{each(Token::ALL, token)}</span>
            {text("kept", kept)}
        </Tile>
    }
}
