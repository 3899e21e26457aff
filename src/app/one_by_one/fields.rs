//! Fields whose text is written into the game as it is typed.

use super::{Evening, open_game};
use crate::app::state::field_text::{Accept, FieldText, RefusedTexts};
use crate::app::state::watched::watched;
use crate::app::widgets::Field;
use leptos::prelude::*;
use one_sitting::one_by_one::{self as engine, Action};

pub fn provide_refused_texts(game: Evening) {
    provide_context(RefusedTexts::<engine::Field>::open(game.key("refused")));
}

pub fn game_text(field: engine::Field, read: Signal<String>) -> FieldText {
    let game = open_game();
    let write = Accept::new(move |text| game.write(Action::Write { field, text }));
    expect_context::<RefusedTexts<engine::Field>>().field(field, field.limit(), read, write)
}

pub fn typed(field: engine::Field) -> FieldText {
    let game = open_game();
    game_text(field, watched(move || game.state().text(field).to_owned()).into())
}

#[component]
pub fn Note(field: engine::Field, label: String) -> impl IntoView {
    view! { <Field label text=typed(field) /> }
}
