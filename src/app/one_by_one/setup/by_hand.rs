//! What both laps of making the cast by hand share: the three tables, and the ways on.

use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::Next;
use crate::app::one_by_one::{open_game, words};
use crate::app::state::open_game::Dice;
use crate::app::widgets::{Button, Look, Tap};
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::script::Section;
use one_sitting::one_by_one::{Action, Assignment, Game, Seat};
use one_sitting::tr;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Table {
    Connection,
    Motivation,
    Ability,
}

impl Table {
    /// In the order of an assignment's dice.
    pub const ALL: [Table; 3] = [Table::Connection, Table::Motivation, Table::Ability];

    pub fn die(self, assignment: Assignment) -> Die {
        let [connection, motivation, ability] = assignment.dice();
        match self {
            Table::Connection => connection,
            Table::Motivation => motivation,
            Table::Ability => ability,
        }
    }

    pub fn meaning(self) -> String {
        match self {
            Table::Connection => tr!("Connection: what ties you to a neighbour"),
            Table::Motivation => tr!("Motivation: what your character wants"),
            Table::Ability => tr!("Ability: one chance to bend the story"),
        }
    }

    pub fn section(self) -> Section {
        match self {
            Table::Connection => Section::Connections,
            Table::Motivation => Section::Motivations,
            Table::Ability => Section::Abilities,
        }
    }

    pub fn reach(self, die: Die) -> String {
        let die = words::die(die);
        match self {
            Table::Connection => tr!("Connection rows that a {die} reaches", die),
            Table::Motivation => tr!("Motivation rows that a {die} reaches", die),
            Table::Ability => tr!("Ability rows that a {die} reaches", die),
        }
    }
}

#[component]
pub fn DealEveryone(
    #[prop(optional)] look: Look,
    #[prop(default = tr!("Deal everyone"))] label: String,
) -> impl IntoView {
    let game = open_game();
    let deal = move || game.play_with(Action::DealEveryone, Vec::new(), Dice::App);
    view! { <Button look tap=Tap::Step on_tap=deal>{label}</Button> }
}

/// Passes the tablet to the left.
#[component]
pub fn PassOn(seat: Seat, after_the_last: String) -> impl IntoView {
    let game = open_game().state();
    let label = match game.left_of(seat) {
        Seat(0) => after_the_last,
        next => words::next_player(next),
    };
    view! { <Next label /> }
}

/// Says so, when a seat's roll gave another row than its own.
#[component]
pub fn StandIn(seat: Seat, table: Table) -> impl IntoView {
    let note = move || words::origin(view::character(seat).origins[table as usize], table.section());
    view! { <p class="hint landed">{note}</p> }
}

pub fn first_lap(game: &Game, seat: Seat) -> String {
    tr!("First lap · {number} of {all}", number = seat.0 + 1, all = game.seats().count())
}

pub fn second_lap(game: &Game, seat: Seat) -> String {
    tr!("Second lap · {number} of {all}", number = seat.0 + 1, all = game.seats().count())
}
