//! A character sheet, with every field of the book's, and the player's tokens.

use super::parts::{HandOfDice, Note};
use super::{Session, bonds, words};
use crate::app::browser::device;
use crate::app::notices;
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Bond, Game, Seat, Token};

pub fn dialog(session: Session, seat: Seat) -> AnyView {
    let title = format!("{}'s sheet", words::player(&session.game(), seat));
    view! { <Dialog title=title look="sheet" content=live(move || sheet(session, &session.game(), seat)) /> }.into_any()
}

fn sheet(session: Session, game: &Game, seat: Seat) -> AnyView {
    let player = game.player(seat);
    let with_die = |name: &str, part: usize| match player.assignment {
        Some(assignment) => format!("{name} ({})", assignment.dice()[part]),
        None => name.into(),
    };
    let notes = |bond: &Bond| {
        view! { <Note session=session field=engine::Field::ConnectionNotes(bond.seats[0]) label="Connection notes" /> }
            .into_any()
    };
    let fate = if game.is_alive(seat) { "Alive" } else { "Dead, and still playing" };
    view! {
        <div class="thirds controls">{each(Token::ALL, |token| token_card(session, seat, token))}</div>
        {details(session, seat)}
        <div class="columns">
            <Card label=with_die("Motivation", 1) words=game.motivation(seat).unwrap_or("Not rolled yet.") />
            <Card label=with_die("Special ability", 2) words=game.ability(seat).unwrap_or("Not rolled yet.") />
        </div>
        {paragraph("label", with_die("Connections", 0))}
        {bonds::both(session, game, seat, notes)}
        <div class="row spread">
            <p class="roller">
                <HandOfDice hand=player.hand />
                {text("", format!("Player: {}. {fate}.", words::player(game, seat)))}
            </p>
            <div class="row controls">
                <Button label="Table options" look="quiet" on_tap=|| Overlay::Options.open() />
                <Button label="Print" on_tap=|| device::print() />
            </div>
        </div>
    }
    .into_any()
}

pub fn details(session: Session, seat: Seat) -> AnyView {
    view! {
        <div class="details">
            <Note session=session field=engine::Field::Name(seat) label="Character name" />
            <Note session=session field=engine::Field::Age(seat) label="Age" />
            <Note session=session field=engine::Field::Gender(seat) label="Gender" />
            <Note session=session field=engine::Field::Notes(seat) label="Notes" />
        </div>
    }
    .into_any()
}

fn token_card(session: Session, seat: Seat, token: Token) -> AnyView {
    let (meaning, reminder) = match token {
        Token::Cut => (
            "Make a player take back what they just said, and say something else.",
            "Cut! Say what must change. Its replacement cannot be cut or rewritten.",
        ),
        Token::Rewrite => (
            "Take back what the lead just said, and say what happens instead.",
            "Rewrite! Say what happens instead. It cannot be cut or rewritten.",
        ),
        Token::Ability => ("Use your special ability, in the scene or not.", ""),
    };
    let action = Action::Spend(seat, token);
    let objection = session.objection(&action);
    let spend = move || {
        session.play(action.clone());
        Overlay::close();
        let game = session.game();
        let said = if token == Token::Ability { game.ability(seat).unwrap_or_default() } else { reminder };
        notices::say(&format!("{}: {said}", words::player(&game, seat)));
    };
    view! {
        <div class="stack">
            <Button label=format!("Use {}", words::token(token)) disabled=objection.is_some() on_tap=spend />
            {paragraph("hint", format!("{meaning} {}", objection.unwrap_or("Once a game.".into())))}
        </div>
    }
    .into_any()
}
