//! An ability, shown to the whole table. One that rolls again or trades dice does that here.

use super::seat_dialog::SeatDialog;
use super::trade::Trade;
use crate::app::one_by_one::view;
use crate::app::one_by_one::{Evening, open_game};
use crate::app::state::notices;
use crate::app::state::open_game::Dice;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Look, Switch, When};
use leptos::prelude::*;
use one_sitting::one_by_one::script::Effect;
use one_sitting::one_by_one::{Action, Phase, Seat, Token};
use one_sitting::tr;

#[component]
pub fn AbilityDialog() -> impl IntoView {
    let title = |player| tr!("{player}'s ability", player);
    let body = |seat| view! { <Ability seat /> }.into_any();
    view! { <SeatDialog overlay=Overlay::Ability title class="ability" body /> }
}

#[component]
fn Ability(seat: Seat) -> impl IntoView {
    let used = || view! { <p class="kicker">{tr!("Used. Do what it says, and carry on")}</p> };
    let way = move |effect| match effect {
        Some(Effect::RollAgain) => {
            view! { <RollAgain action=Action::SpendToRollAgain { seat } look=Look::Primary /> }.into_any()
        }
        Some(Effect::TradeDice) => view! { <Trade owner=seat /> }.into_any(),
        None => view! { <Spend seat /> }.into_any(),
    };
    view! {
        <p class="aloud">{move || view::character(seat).ability}</p>
        <When is=move || view::seat(seat).tokens.contains(&Token::Ability) otherwise=used>
            <Switch on=move || view::character(seat).effect children=way />
        </When>
    }
}

#[component]
fn Spend(seat: Seat) -> impl IntoView {
    let (game, spend) = (open_game(), move || Action::Spend { seat, token: Token::Ability });
    view! {
        <div class="row">
            <Button look=Look::Primary disabled=move || !game.allows(&spend()) on_tap=move || game.play(spend())>
                {tr!("Use it now")}
            </Button>
            <p class="hint">{move || game.objection(&spend()).unwrap_or_else(|| tr!("Once a game."))}</p>
        </div>
    }
}

/// After a survival roll, each of the two throws their own die again.
fn roll_again(game: Evening, action: Action) -> Result<(), String> {
    match game.state().phase() {
        Phase::Aftermath(_) => game.try_play_with(action, Dice::Real),
        _ => game.try_play(action),
    }
}

#[component]
pub fn RollAgain(action: Action, #[prop(optional)] look: Look) -> impl IntoView {
    let (game, action) = (open_game(), StoredValue::new(action));
    let must_wait = Memo::new(move |_| !game.allows(&action.read_value()));
    let roll = move || roll_again(game, action.get_value()).map_or_else(notices::say, |()| Overlay::close());
    view! {
        <div class="row">
            <Button look disabled=must_wait on_tap=roll>{tr!("Roll it again")}</Button>
            <p class="hint">{move || must_wait.get().then(|| tr!("This waits until just after a scene's roll."))}</p>
        </div>
    }
}
