//! A connection between two characters.

use super::parts::Offer;
use super::{Session, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{Action, Bond, Game, Seat, Tie};

/// Who is what to whom.
pub fn tie(game: &Game, bond: &Bond) -> AnyView {
    let [one, other] = bond.seats.map(|seat| words::character(game, seat));
    let role =
        |who: String, what: &str| view! { <p class="role">{text("who", who)}{text("what", what)}</p> }.into_any();
    let roles = match &bond.tie {
        Tie::Roles([first, second]) => view! {
            {role(one, first)}
            {role(other, second)}
        }
        .into_any(),
        Tie::Shared(label) => role(format!("{one} and {other}"), label),
    };
    view! { <div class="tie">{roles}</div> }.into_any()
}

/// The ways to change a connection, while the engine allows any.
pub fn changes(session: Session, seat: Seat) -> AnyView {
    let drafts = session.drafts;
    if drafts.number("writing") == Some(seat.0.into()) {
        let write = Callback::new(move |text: String| {
            session.attempt(Action::WriteConnection(seat, text), Vec::new(), false)?;
            drafts.note("connection", "");
            drafts.choose("writing", "");
            Ok(())
        });
        return view! {
            <Field
                label="Your own connection"
                placeholder="Role / Role: A question?"
                value=drafts.get("connection")
                button="Use it"
                takes_focus=true
                on_input=drafts.keeping("connection")
                on_enter=write
            />
            <Button label="Keep the rolled one" look="quiet" on_tap=move || drafts.choose("writing", "") />
        }
        .into_any();
    }
    view! {
        <Offer session=session action=Action::SwapRoles(seat) label="Swap roles" />
        <Offer session=session action=Action::RerollConnection(seat) label="Roll again" />
        <Button label="Write our own" on_tap=move || drafts.choose_number("writing", seat.0.into()) />
    }
    .into_any()
}

/// A seat's two connections: with the player on the left, then on the right.
pub fn both(session: Session, game: &Game, seat: Seat, under: impl Fn(&Bond) -> AnyView) -> AnyView {
    let card = |(side, maker, other): (&str, Seat, Seat)| {
        let label = format!("{side} connection: {}", words::both_names(game, other));
        let content = match game.bond(maker) {
            Some(bond) => {
                let (question, under) = (paragraph("", &bond.question), under(&bond));
                // It names the character, whose name may be being typed just above.
                let tie = live(move || {
                    session.track_typing();
                    tie(&session.game(), &bond)
                });
                view! {
                    {tie}
                    {question}
                    {under}
                }
                .into_any()
            }
            None => paragraph("hint", "Not rolled yet."),
        };
        view! { <div class="card">{paragraph("label", label)}{content}</div> }.into_any()
    };
    let (left, right) = (game.left_of(seat), game.right_of(seat));
    view! { <div class="columns">{each([("Left", left, left), ("Right", seat, right)], card)}</div> }.into_any()
}
