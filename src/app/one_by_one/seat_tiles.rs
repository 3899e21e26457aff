//! A tile for each seat, with its dice and tokens always in view.

use super::parts::HandOfDice;
use super::{Session, words};
use crate::app::route::Overlay;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Game, Hand, Phase, Seat, Token};

/// All that a tile shows, so that it is redrawn only when some of it changes.
#[derive(Clone, PartialEq)]
struct Face {
    look: String,
    name: String,
    subtitle: String,
    hand: Hand,
    holds: [bool; 3],
}

impl Face {
    fn of(game: &Game, seat: Seat) -> Self {
        let (player, is_dead) = (game.player(seat), !game.is_alive(seat));
        let part = match (game.phase(), game.scene()) {
            (Phase::Aftermath(played), _) if played.victim == Some(seat) => None,
            (Phase::FirstLap(turn) | Phase::SecondLap(turn) | Phase::Framing(turn), _) if *turn == seat => {
                Some("up now")
            }
            (_, Some(scene)) if scene.lead == seat => Some("lead"),
            (_, Some(scene)) if scene.supporting == seat => Some("supporting"),
            _ => None,
        };
        let fate = is_dead.then_some(if game.turns().is_gone(seat) { "left" } else { "dead" });
        let played_by = (player.name != game.character(seat)).then(|| isolated(&player.name));
        Face {
            look: format!(
                "seat-tile{}{}",
                if part.is_some() { " turn" } else { "" },
                if is_dead { " dead" } else { "" }
            ),
            name: game.character(seat).into(),
            subtitle: played_by.into_iter().chain(part.or(fate).map(String::from)).collect::<Vec<_>>().join(" · "),
            hand: player.hand,
            holds: Token::ALL.map(|token| player.holds(token)),
        }
    }
}

pub fn all(session: Session) -> AnyView {
    let seats: Vec<Seat> = session.game().seats().collect();
    let class = format!("seat-tiles of-{}", seats.len());
    view! { <nav class=class aria-label="Character sheets">{each(seats, |seat| tile(session, seat))}</nav> }.into_any()
}

fn tile(session: Session, seat: Seat) -> AnyView {
    let face = Memo::new(move |_| {
        session.track_typing();
        session.with_log(|log| Face::of(log.state(), seat))
    });
    let token = |(token, is_held): (Token, bool)| match is_held {
        true => text("token", words::token(token)),
        false => view! { <s class="token">{words::token(token)} {text("unseen", " used")}</s> }.into_any(),
    };
    live(move || {
        let Face { look, name, subtitle, hand, holds } = face.get();
        let content = view! {
            {text("name", name)}
            {text("hint", subtitle)}
            <HandOfDice hand=hand />
            <span class="tokens">{each(Token::ALL.into_iter().zip(holds), token)}</span>
        };
        view! { <Tile look=look content=content.into_any() on_tap=move || Overlay::Sheet(seat.0.into()).open() /> }
            .into_any()
    })
}
