//! Small things that several One by One screens have.

use super::Session;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Game, Hand};

/// A button that plays an action.
#[component]
pub fn Play(
    session: Session,
    action: Action,
    #[prop(into)] label: String,
    #[prop(optional)] look: &'static str,
) -> impl IntoView {
    view! { <Button label=label look=look on_tap=move || session.play(action.clone()) /> }
}

/// The same, shown only while the engine allows the action.
#[component]
pub fn Offer(
    session: Session,
    action: Action,
    #[prop(into)] label: String,
    #[prop(optional)] look: &'static str,
) -> impl IntoView {
    when(session.allows(&action), || view! { <Play session=session action=action label=label look=look /> }.into_any())
}

/// A field that is written into the game as it is typed.
#[component]
pub fn Note(
    session: Session,
    field: engine::Field,
    #[prop(into)] label: String,
    #[prop(optional)] multiline: bool,
) -> impl IntoView {
    let value = session.with_log(|log| log.state().text(field).to_owned());
    let write = Callback::new(move |text| session.write(Action::Write(field, text)));
    view! { <Field label=label value=value limit=field.limit() multiline=multiline on_input=write /> }
}

#[component]
pub fn HandOfDice(hand: Hand) -> impl IntoView {
    view! { <span class="hand">{each(hand.dice(), |die| view! { <DieFace die=die /> }.into_any())}</span> }
}

pub fn windows(game: &Game) -> AnyView {
    view! { <Windows lit=game.seats().map(|seat| game.is_alive(seat)).collect() /> }.into_any()
}

/// Things set clockwise round a table: along the top, down the right, back along the bottom, up the left.
pub fn ring(places: Vec<AnyView>) -> AnyView {
    let columns = places.len() / 2 - 1;
    let place = |(at, content): (usize, AnyView)| {
        let (row, column) = match at {
            at if at < columns => (1, at + 1),
            at if at == columns => (2, columns),
            at if at <= 2 * columns => (3, 2 * columns + 1 - at),
            _ => (2, 1),
        };
        view! { <li class=format!("row-{row} column-{column}")>{content}</li> }.into_any()
    };
    view! { <ol class=format!("ring columns-{columns}")>{each(places.into_iter().enumerate(), place)}</ol> }.into_any()
}
