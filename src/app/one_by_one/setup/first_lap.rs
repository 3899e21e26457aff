//! The first time round the table: each player places their dice, and rolls a connection.

use super::connections::{Changes, Roles, question};
use crate::app::one_by_one::parts::{Next, Note, following};
use crate::app::one_by_one::scenes::rows::Rows;
use crate::app::one_by_one::{open_game, words};
use crate::app::pages::RealDiceToggle;
use crate::app::state::draft::Draft;
use crate::app::state::open_game::Dice;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::script::Section;
use one_sitting::one_by_one::{self as engine, Action, Assignment, Game, Seat};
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

    fn meaning(self) -> String {
        match self {
            Table::Connection => tr!("Connection: what ties you to a neighbour"),
            Table::Motivation => tr!("Motivation: what your character wants"),
            Table::Ability => tr!("Ability: one chance to bend the story"),
        }
    }

    fn section(self) -> Section {
        match self {
            Table::Connection => Section::Connections,
            Table::Motivation => Section::Motivations,
            Table::Ability => Section::Abilities,
        }
    }

    fn reach(self, die: Die) -> String {
        let die = words::die(die);
        match self {
            Table::Connection => tr!("Connection rows that a {die} reaches", die),
            Table::Motivation => tr!("Motivation rows that a {die} reaches", die),
            Table::Ability => tr!("Ability rows that a {die} reaches", die),
        }
    }
}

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

fn kicker(game: &Game, seat: Seat) -> String {
    tr!("First lap · {number} of {all}", number = seat.0 + 1, all = game.seats().count())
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
        next => tr!("Next: {player}", player = words::player(&game, next)),
    };
    view! { <Next label /> }
}

#[component]
pub fn Assign(seat: Seat) -> impl IntoView {
    let game = open_game();
    let placing = Draft::<Placing>::open(game.key("placing").at(seat));
    let die = move || placing.get().shown.die(placing.get().dice);
    let rows = move || game.state().rows(placing.get().shown.section(), None);
    let [player, neighbour] = [seat, game.state().right_of(seat)].map(|seat| words::player(&game.state(), seat));
    let hint = tr!(
        "One die for each table. A d4 reaches rows 1 to 4, and a d8 all eight. The biggest ability die leads first. \
         In a hurry? Deal everyone makes the whole cast."
    );
    view! {
        <Heading kicker=kicker(&game.state(), seat) title=tr!("{player}, place your three dice", player) hint />
        <div class="columns wide-right">
            <div class="stack">
                {each(Table::ALL.into_iter().enumerate(), |(at, table)| view! { <Place placing at table /> })}
            </div>
            <Rows title=move || placing.get().shown.reach(die()) rows dice=move || vec![die()] />
        </div>
        <div class="actions">
            <RealDiceToggle />
            <DealEveryone />
            <Step on_tap=move || game.play(Action::Connect(placing.get().dice))>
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

/// Says so, when a seat's roll gave another row than its own.
#[component]
pub fn StandIn(seat: Seat, table: Table) -> impl IntoView {
    let note = following(move |game| words::origin(game.origin(seat, table.section()), table.section()));
    view! { <p class="hint landed">{note}</p> }
}

#[component]
pub fn Connection(seat: Seat) -> impl IntoView {
    let game = open_game();
    let [one, other] = [seat, game.state().right_of(seat)].map(|seat| words::player(&game.state(), seat));
    let rolled = Memo::new(move |_| game.state().bond(seat)?.rolled);
    let tray = move || {
        rolled.get().map(|(group, rolls)| {
            let dice = each(rolls, |roll| view! { <Rolled roll size=Size::Large /> });
            view! { <div class="tray">{dice}{text("title landed", group)}</div> }
        })
    };
    view! {
        <Heading kicker=kicker(&game.state(), seat) title=tr!("{one} and {other}, answer this together", one, other) />
        <div class="columns wide-right">{tray}<div class="card landed"><Roles maker=seat /></div></div>
        <StandIn seat table=Table::Connection />
        <p class="aloud landed">{question(seat)}</p>
        <Note field=engine::Field::ConnectionNotes(seat) label=tr!("Your answer, if you want it in the story") />
        <div class="actions">
            <div class="row aside"><Changes maker=seat /></div>
            <PassOn seat after_the_last=tr!("On to the second lap") />
        </div>
    }
}
