//! Small things that several One by One screens have.

use super::{Evening, open_game};
use crate::app::state::field_text::{Accept, FieldText, RefusedTexts};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action, Game, Seat};
use one_sitting::tr;

/// Words that follow the game, since names in them can change at any time.
pub fn following(words: impl Fn(&Game) -> String + Send + Sync + 'static) -> Signal<String> {
    let game = open_game();
    Signal::derive(move || words(&game.state()))
}

pub fn provide_refused_texts(game: Evening) {
    provide_context(RefusedTexts::<engine::Field>::open(game.key("refused")));
}

/// A text that is written into the game as it is typed.
pub fn game_text(field: engine::Field, read: Signal<String>) -> FieldText {
    let game = open_game();
    let write = Accept::new(move |text| game.write(Action::Write(field, text)));
    expect_context::<RefusedTexts<engine::Field>>().field(field, field.limit(), read, write)
}

pub fn typed(field: engine::Field) -> FieldText {
    game_text(field, following(move |game| game.text(field).into()))
}

#[component]
pub fn Note(field: engine::Field, label: String) -> impl IntoView {
    view! { <Field label text=typed(field) /> }
}

/// A passage that has the screen to itself.
#[component]
pub fn ReadAloud(#[prop(into)] title: Signal<String>, words: Signal<String>) -> impl IntoView {
    let words = Memo::new(move |_| words.get());
    view! {
        <div class="stage passage">
            <Heading kicker=tr!("Read aloud") title />
            {move || paragraphs("aloud", &words.read())}
        </div>
    }
}

/// The filled button that moves the game on.
#[component]
pub fn Next(#[prop(into)] label: Signal<String>) -> impl IntoView {
    let game = open_game();
    view! { <Step on_tap=move || game.play(Action::Next)>{label}</Step> }
}

#[component]
pub fn HandOfDice(seat: Seat) -> impl IntoView {
    let game = open_game();
    let dice = Memo::new(move |_| game.state().player(seat).hand.dice());
    view! { <span class="hand">{move || each(dice.get(), |die| view! { <DieFace die /> })}</span> }
}

#[component]
pub fn LitWindows() -> impl IntoView {
    let game = open_game();
    let lit = Memo::new(move |_| game.state().seats().map(|seat| game.state().is_alive(seat)).collect::<Vec<_>>());
    view! { <Windows lit /> }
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
        view! { <li class=format!("row-{row} column-{column}")>{content}</li> }
    };
    view! { <ol class=format!("ring columns-{columns}")>{each(places.into_iter().enumerate(), place)}</ol> }.into_any()
}
