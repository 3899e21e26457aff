//! The rarer things that happen between scenes: a trade of dice, someone leaving, and who may rewrite.

use super::{Session, words};
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::dice::Die;
use one_sitting::one_by_one::{Action, Game, Seat};

pub fn dialog(session: Session) -> AnyView {
    let content = live(move || {
        let game = session.game();
        let anyone = game.anyone_may_rewrite();
        let option = view! {
            <div class="row">
                <Chip
                    label="Bystanders may rewrite too"
                    look="switch"
                    is_on=anyone
                    on_tap=move || session.play(Action::AnyoneMayRewrite(!anyone))
                />
            </div>
        };
        view! {
            <Section title="Trade two dice" content=trade(session, &game) />
            <Section title="Someone has to leave" content=leaving(session, &game) />
            <Section title="Rewrites" content=option.into_any() />
        }
        .into_any()
    });
    view! { <Dialog title="Table options" content=content /> }.into_any()
}

fn play_and_close(session: Session, label: String, action: Action) -> AnyView {
    let disabled = !session.allows(&action);
    let play = move || {
        session.play(action.clone());
        Overlay::close();
    };
    view! { <Button label=label disabled=disabled on_tap=play /> }.into_any()
}

fn trade(session: Session, game: &Game) -> AnyView {
    let drafts = session.drafts;
    let draft = |seat: Seat| format!("trade {}", seat.0);
    let offered =
        |seat: Seat| game.player(seat).hand.sizes().into_iter().find(|die| die.to_string() == drafts.get(&draft(seat)));
    let hand = |seat: Seat| {
        let chip = |die: Die| {
            let is_on = offered(seat) == Some(die);
            let pick = move || drafts.choose(&draft(seat), &if is_on { String::new() } else { die.to_string() });
            view! { <Chip label=die.to_string() is_on=is_on on_tap=pick /> }.into_any()
        };
        view! { <Group label=words::player(game, seat) look="inline" content=each(game.player(seat).hand.sizes(), chip) /> }.into_any()
    };
    let present = || game.seats().filter(|&seat| !game.turns().is_gone(seat));
    let offers: Vec<(Seat, Die)> = present().filter_map(|seat| Some((seat, offered(seat)?))).collect();
    let confirm = match offers[..] {
        [one, other] => {
            play_and_close(session, format!("Trade the {} for the {}", one.1, other.1), Action::Trade([one, other]))
        }
        _ => nothing(),
    };
    view! {
        {paragraph("hint", "For an ability that says so. Pick one die each from two players.")}
        <div class="columns">{each(present(), hand)}</div>
        <div class="row">{confirm}</div>
    }
    .into_any()
}

fn leaving(session: Session, game: &Game) -> AnyView {
    let choices = |seat: Seat| {
        let player = words::player(game, seat);
        if session.allows(&Action::Leave(seat)) {
            return play_and_close(session, format!("{player} leaves"), Action::Leave(seat));
        }
        let heirs = game.seats().filter(|&by| session.allows(&Action::TakeOver(seat, by)));
        each(heirs, |by| {
            play_and_close(
                session,
                format!("{} takes over from {player}", words::player(game, by)),
                Action::TakeOver(seat, by),
            )
        })
    };
    view! {
        {paragraph(
            "hint",
            "Their character is written out, and their turns lapse. The last one alive is taken over instead.",
        )}
        <div class="row">{each(game.seats(), choices)}</div>
    }
    .into_any()
}
