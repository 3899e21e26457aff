//! The second time round the table: each player rolls a motivation and an ability, and takes a name.

use super::connections::{Changes, LeftAndRight};
use super::first_lap::{DealEveryone, PassOn, StandIn, Table};
use crate::app::one_by_one::parts::{Note, following, typed};
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::{Offer, RealDiceToggle};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::Roll;
use one_sitting::one_by_one::{self as engine, Action, Game, Seat};
use one_sitting::tr;

const NAMES_SUGGESTED: usize = 4;

fn kicker(game: &Game, seat: Seat) -> String {
    tr!("Second lap · {number} of {all}", number = seat.0 + 1, all = game.seats().count())
}

#[component]
pub fn BothConnections(seat: Seat) -> impl IntoView {
    let game = open_game();
    let changes = |maker| view! { <div class="row"><Changes maker /></div> }.into_any();
    view! {
        <Heading
            kicker=kicker(&game.state(), seat)
            title=tr!("{player}, you are both of these", player = words::player(&game.state(), seat))
            hint=tr!("If they clash, one can be in your past or a secret. If nothing helps, change one.")
        />
        <LeftAndRight seat under=changes />
        <div class="actions">
            <RealDiceToggle />
            <DealEveryone />
            <Step on_tap=move || game.play(Action::RollCharacter)>{tr!("Roll motivation and ability")}</Step>
        </div>
    }
}

#[component]
pub fn Character(seat: Seat) -> impl IntoView {
    let game = open_game();
    let name = typed(engine::Field::Name(seat));
    let names = move || {
        let game = game.state();
        let all = game.suggested_names(seat).into_iter().take(NAMES_SUGGESTED).map(String::from);
        all.enumerate().collect::<Vec<_>>()
    };
    let suggestion = move |(_, suggested): (usize, String)| {
        let suggested = Signal::stored(suggested);
        let is_on = move || name.text.get() == suggested.get();
        view! { <Chip is_on on_tap=move || name.set(suggested.get())>{suggested}</Chip> }
    };
    view! {
        <Heading
            kicker=kicker(&game.state(), seat)
            title=tr!("{player}, who are you tonight?", player = words::player(&game.state(), seat))
        />
        <div class="columns">
            <RolledRow
                seat
                table=Table::Motivation
                label=tr!("Motivation: what you want")
                roll=move || game.state().player(seat).motivation
                words=following(move |game| game.motivation(seat).unwrap_or_default().into())
            />
            <RolledRow
                seat
                table=Table::Ability
                label=tr!("Ability: yours to use, once a game")
                roll=move || game.state().player(seat).ability
                words=following(move |game| game.ability(seat).unwrap_or_default().into())
            />
        </div>
        <When is=move || !names().is_empty()>
            <Group label=tr!("Tap a name, or type one")><Each of=names children=suggestion /></Group>
        </When>
        <Details seat />
        <div class="actions">
            <div class="row aside">
                <Offer game action=Action::RerollMotivation(seat) label=tr!("Roll motivation again") />
            </div>
            <PassOn seat after_the_last=tr!("Meet the cast") />
        </div>
    }
}

#[component]
fn RolledRow(
    seat: Seat,
    table: Table,
    label: String,
    #[prop(into)] roll: Signal<Option<Roll>>,
    words: Signal<String>,
) -> impl IntoView {
    let roll = Memo::new(move |_| roll.get());
    view! {
        <div class="tray">
            {move || roll.get().map(|roll| view! { <Rolled roll size=Size::Large /> })}
            <Card label words class="plain landed" />
            <StandIn seat table />
        </div>
    }
}

#[component]
pub fn Details(seat: Seat) -> impl IntoView {
    view! {
        <div class="details">
            <Note field=engine::Field::Name(seat) label=tr!("Character name") />
            <Note field=engine::Field::Age(seat) label=tr!("Age") />
            <Note field=engine::Field::Gender(seat) label=tr!("Gender") />
            <Note field=engine::Field::Notes(seat) label=tr!("Notes") />
        </div>
    }
}
