//! A character sheet, with every field of the book's, and the player's tokens.

use super::handout::Handout;
use super::seat_dialog::SeatDialog;
use crate::app::one_by_one::fields::Note;
use crate::app::one_by_one::setup::by_hand::Table;
use crate::app::one_by_one::setup::character::Details;
use crate::app::one_by_one::setup::connections::LeftAndRight;
use crate::app::one_by_one::view;
use crate::app::one_by_one::widgets::HandOfDice;
use crate::app::one_by_one::{Evening, open_game, words};
use crate::app::pages::PrintButton;
use crate::app::state::notices;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Button, Card, each, text};
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, CharacterView, Seat, Token};
use one_sitting::tr;

#[component]
pub fn SheetDialog() -> impl IntoView {
    let title = |player| tr!("{player}'s sheet", player);
    let body = |seat| view! { <Sheet seat /> }.into_any();
    view! { <SeatDialog overlay=Overlay::Sheet title class="sheet" body /> }
}

#[component]
fn Sheet(seat: Seat) -> impl IntoView {
    let with_die = move |label: String, table: Table| {
        move || match view::character(seat).assignment {
            Some(assignment) => tr!("{label} ({die})", label, die = words::die(table.die(assignment))),
            None => label.clone(),
        }
    };
    let rolled = move |row: fn(CharacterView) -> String| {
        move || Some(row(view::character(seat))).filter(|row| !row.is_empty()).unwrap_or_else(|| tr!("Not rolled yet."))
    };
    let notes =
        |maker| view! { <Note field=engine::Field::ConnectionNotes(maker) label=tr!("Connection notes") /> }.into_any();
    let fate = move || match (words::player(seat), view::seat(seat)) {
        (player, it) if it.has_left => tr!("Player: {player}, who has left the table.", player),
        (player, it) if it.is_alive => tr!("Player: {player}. Alive.", player),
        (player, _) => tr!("Player: {player}. Dead, and still playing.", player),
    };
    view! {
        <div class="thirds controls">{each(Token::ALL, |token| view! { <SpendToken seat token /> })}</div>
        <Details seat />
        <div class="columns">
            <Card label=with_die(tr!("Motivation"), Table::Motivation) words=rolled(|it| it.motivation) />
            <Card label=with_die(tr!("Special ability"), Table::Ability) words=rolled(|it| it.ability) />
        </div>
        <Card label=tr!("Keepsakes") words=move || words::facts(view::seat(seat).keepsakes) />
        <p class="label">{with_die(tr!("Connections"), Table::Connection)}</p>
        <LeftAndRight seat under=notes />
        <div class="row spread">
            <p class="roller"><HandOfDice seat />{text("", fate)}</p>
            <div class="row controls"><PrintButton /></div>
        </div>
        <Handout seat />
    }
}

/// An ability is shown to the whole table, and one that does something to the dice is spent there.
fn spend(game: Evening, seat: Seat, token: Token) -> Result<(), String> {
    let player = words::player(seat);
    if token != Token::Ability || view::character(seat).effect.is_none() {
        game.try_play(Action::Spend { seat, token })?;
    }
    let reminder = match token {
        Token::Cut => {
            tr!("{player}: Cut! Say what must change. The new version must really differ, and then it stands.", player)
        }
        Token::Rewrite => tr!("{player}: Rewrite! Say what happens instead. It cannot be cut or rewritten.", player),
        Token::Ability => {
            Overlay::Ability(seat.0).open();
            return Ok(());
        }
    };
    Overlay::close();
    notices::say(reminder);
    Ok(())
}

#[component]
fn SpendToken(seat: Seat, token: Token) -> impl IntoView {
    let game = open_game();
    let (label, meaning) = match token {
        Token::Cut => (tr!("Use Cut"), tr!("Make a player take back what they just said, and say something else.")),
        Token::Rewrite => (tr!("Use Rewrite"), tr!("Take back what the lead just said, and say what happens instead.")),
        Token::Ability => (tr!("Use Ability"), tr!("Use your special ability, in the scene or not.")),
    };
    let objection = Memo::new(move |_| game.objection(&Action::Spend { seat, token }));
    let spend = move || spend(game, seat, token).unwrap_or_else(notices::say);
    view! {
        <div class="stack">
            <Button disabled=move || objection.read().is_some() on_tap=spend>{label}</Button>
            <p class="hint">
                {move || words::sentences([meaning.clone(), objection.get().unwrap_or_else(|| tr!("Once a game."))])}
            </p>
        </div>
    }
}
