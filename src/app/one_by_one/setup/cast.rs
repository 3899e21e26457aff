//! The whole cast round the table, and who goes first.

use super::ring::ring;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::RealDiceToggle;
use crate::app::widgets::{Heading, Rolled, Step, each, text};
use leptos::prelude::*;
use one_sitting::one_by_one::script::Tie;
use one_sitting::one_by_one::{Action, Game, Phase, Seat};
use one_sitting::tr;

#[component]
pub fn Cast() -> impl IntoView {
    let (game, now) = (open_game(), open_game().state());
    let (title, actions) = match now.phase() {
        Phase::RollOff(tied) => {
            let names = words::list(tied.iter().map(|&seat| words::player(seat)));
            let roll = view! {
                <RealDiceToggle />
                <Step on_tap=move || game.play(Action::RollOff)>{tr!("Roll off")}</Step>
            };
            (tr!("{names} roll for the first turn", names), roll.into_any())
        }
        _ => {
            let first = now.lead().map(words::player).unwrap_or_default();
            (
                tr!("{first} will lead the first scene", first),
                view! { <Next label=tr!("Begin the crisis") /> }.into_any(),
            )
        }
    };
    let places = now.seats().flat_map(|seat| [member(seat), edge(&now, now.left_of(seat))]).collect();
    let hint = tr!("Each of you is tied to both neighbours. Tap your tile below to read your whole sheet.");
    view! {
        <Heading kicker=tr!("The cast") title hint />
        {ring(places)}
        <div class="actions">{last_roll_off(&now)}{actions}</div>
    }
}

fn member(seat: Seat) -> AnyView {
    let (name, about) = (move || view::names(seat).character, words::player(seat));
    view! { <span class="chair member">{text("name", name)}{text("hint", about)}</span> }.into_any()
}

/// The connection that this seat made, between it and the seat before.
fn edge(game: &Game, seat: Seat) -> AnyView {
    let [one, other] = [seat, game.right_of(seat)].map(words::player);
    let lines = match game.bond(seat).map(|bond| bond.tie) {
        Some(Tie::Roles([first, second])) => vec![words::labelled(&other, &second), words::labelled(&one, &first)],
        Some(Tie::Shared(label)) => vec![label],
        None => Vec::new(),
    };
    view! { <span class="edge">{each(lines, |line| text("", line))}</span> }.into_any()
}

fn last_roll_off(game: &Game) -> Option<AnyView> {
    let rolls = each(game.roll_off().last()?, |&(seat, roll)| {
        view! { <span class="roller"><Rolled roll />{text("", words::player(seat))}</span> }
    });
    Some(view! { <div class="tray small aside">{text("label", tr!("Roll-off"))}{rolls}</div> }.into_any())
}
