//! A player puts one die on each of the three tables.

use super::by_hand::{DealEveryone, Table, first_lap};
use crate::app::one_by_one::scenes::rows::Rows;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::RealDiceToggle;
use crate::app::state::draft::Draft;
use crate::app::widgets::{Chip, DieFace, Group, Heading, Size, Step, each};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::{Action, Assignment, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Placing {
    pub dice: Assignment,
    pub shown: Table,
}

impl Default for Placing {
    fn default() -> Self {
        Placing { dice: Assignment::ALL[0], shown: Table::Connection }
    }
}

#[component]
pub fn PlaceDice(seat: Seat) -> impl IntoView {
    let game = open_game();
    let placing = Draft::<Placing>::open(game.key("placing").at(seat));
    let die = move || placing.get().shown.die(placing.get().dice);
    let rows = move || game.state().rows(placing.get().shown.section(), None);
    let [player, neighbour] = [seat, game.state().right_of(seat)].map(words::player);
    let hint = tr!(
        "One die for each table. A d4 reaches rows 1 to 4, and a d8 all eight. The biggest ability die leads first. \
         In a hurry? Deal everyone makes the whole cast."
    );
    view! {
        <Heading kicker=first_lap(&game.state(), seat) title=tr!("{player}, place your three dice", player) hint />
        <div class="columns wide-right">
            <div class="stack">
                {each(Table::ALL.into_iter().enumerate(), |(at, table)| view! { <Place placing at table /> })}
            </div>
            <Rows title=move || placing.get().shown.reach(die()) rows dice=move || vec![die()] />
        </div>
        <div class="actions">
            <RealDiceToggle />
            <DealEveryone />
            <Step on_tap=move || game.play(Action::Connect { assignment: placing.get().dice })>
                {tr!("Roll your connection with {neighbour}", neighbour)}
            </Step>
        </div>
    }
}

/// The three dice to choose from, for one table.
#[component]
fn Place(placing: Draft<Placing>, at: usize, table: Table) -> impl IntoView {
    let choice = move |die: Die| {
        let place =
            move || placing.update(|placing| *placing = Placing { dice: placing.dice.with(at, die), shown: table });
        view! {
            <Chip class="die-chip" is_on=move || table.die(placing.get().dice) == die on_tap=place>
                <DieFace die size=Size::Large />
            </Chip>
        }
    };
    view! {
        <div class="part" class:shown=move || placing.get().shown == table>
            <Group label=table.meaning()>{each(Die::ALL, choice)}</Group>
        </div>
    }
}
