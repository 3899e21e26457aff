//! The whole cast round the table, and who goes first.

use super::parts::{Play, ring};
use super::{Session, words};
use crate::app::real_dice::RealDiceSwitch;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Game, Phase, Seat, Tie};
use one_sitting::text::listed;

pub fn screen(session: Session, game: &Game) -> AnyView {
    let (title, actions) = match (game.phase(), game.lead()) {
        (Phase::RollOff(tied), _) => {
            let names: Vec<String> = tied.iter().map(|&seat| words::player(game, seat)).collect();
            let roll = view! {
                <RealDiceSwitch />
                <Play session=session action=Action::RollOff label="Roll off" look="primary" />
            };
            (format!("{} roll for the first turn", listed(&names)), roll.into_any())
        }
        (_, first) => (
            format!("{} will lead the first scene", first.map(|seat| words::player(game, seat)).unwrap_or_default()),
            view! { <Play session=session action=Action::Next label="Begin the crisis" look="primary" /> }.into_any(),
        ),
    };
    let places = game.seats().flat_map(|seat| [member(game, seat), edge(game, game.left_of(seat))]).collect();
    view! {
        <Heading
            kicker="The cast"
            title=title
            hint="The biggest ability die goes first. Tap your tile below to read your whole sheet."
        />
        {ring(places)}
        <div class="actions">{roll_off(game)}{actions}</div>
    }
    .into_any()
}

fn member(game: &Game, seat: Seat) -> AnyView {
    let die = game.player(seat).assignment.map(|dice| dice.ability().to_string()).unwrap_or_default();
    let about = format!("{} · {die}", words::player(game, seat));
    view! { <span class="chair member">{text("name", game.character(seat))}{text("hint", about)}</span> }.into_any()
}

/// The connection that this seat made, between it and the seat before.
fn edge(game: &Game, seat: Seat) -> AnyView {
    let Some(bond) = game.bond(seat) else { return nothing() };
    let [one, other] = bond.seats.map(|seat| words::player(game, seat));
    let lines = match bond.tie {
        Tie::Roles([first, second]) => vec![format!("{other}: {second}"), format!("{one}: {first}")],
        Tie::Shared(label) => vec![label],
    };
    view! { <span class="edge">{each(lines, |line| text("", line))}</span> }.into_any()
}

fn roll_off(game: &Game) -> AnyView {
    maybe(game.roll_off().last().map(|round| {
        let rolls = each(round, |&(seat, roll)| {
            view! {
                <span class="roller">
                    <Rolled roll=roll />
                    {text("", words::player(game, seat))}
                </span>
            }
            .into_any()
        });
        view! { <div class="tray small aside">{text("label", "Roll-off")}{rolls}</div> }.into_any()
    }))
}
