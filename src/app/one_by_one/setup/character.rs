//! A player's rolled motivation and ability, and their character's name.

use super::by_hand::{PassOn, StandIn, Table, second_lap};
use crate::app::one_by_one::fields::{Note, typed};
use crate::app::one_by_one::view;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::Offer;
use crate::app::widgets::{Card, Chip, Each, Group, Heading, Rolled, Size, When};
use leptos::prelude::*;
use one_sitting::dice::Roll;
use one_sitting::one_by_one::{self as engine, Action, Seat};
use one_sitting::tr;

const NAMES_SUGGESTED: usize = 4;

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
            kicker=second_lap(&game.state(), seat)
            title=tr!("{player}, who are you tonight?", player = words::player(seat))
        />
        <div class="columns">
            <RolledRow
                seat
                table=Table::Motivation
                label=tr!("Motivation: what you want")
                roll=move || view::character(seat).rolls[0]
                words=move || view::character(seat).motivation
            />
            <RolledRow
                seat
                table=Table::Ability
                label=tr!("Ability: yours to use, once a game")
                roll=move || view::character(seat).rolls[1]
                words=move || view::character(seat).ability
            />
        </div>
        <When is=move || !names().is_empty()>
            <Group label=tr!("Tap a name, or type one")><Each of=names children=suggestion /></Group>
        </When>
        <Details seat />
        <div class="actions">
            <div class="row aside">
                <Offer game action=Action::RerollMotivation { seat } label=tr!("Roll motivation again") />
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
    #[prop(into)] words: Signal<String>,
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
