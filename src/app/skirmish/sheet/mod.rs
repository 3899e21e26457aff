//! Changing a character's sheet. A game and the scenario editor share the form.

pub mod dialog;
pub mod form;

use super::{Skirmish, open_game};
use crate::app::state::field_text::{Accept, FieldText, RefusedTexts};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, FigureId, Sheet, SheetText};

type RefusedOnSheets = RefusedTexts<(FigureId, SheetText)>;

pub fn provide_refused_texts(game: Skirmish) {
    provide_context(RefusedOnSheets::open(game.key("refused")));
}

/// A part of a figure's sheet, which is written into the game as it is typed.
pub fn figure_text(id: FigureId, part: SheetText) -> FieldText {
    let game = open_game();
    let read = Signal::derive(move || game.state().find(id).map_or("", |figure| figure.sheet.text(part)).to_owned());
    let write = Accept::new(move |text| {
        let Some(mut sheet) = game.state().find(id).map(|figure| Sheet::clone(&figure.sheet)) else { return Ok(()) };
        *sheet.text_mut(part) = text;
        game.write(Action::Edit { figure: id, sheet: Box::new(sheet) })
    });
    expect_context::<RefusedOnSheets>().field((id, part), part.limit(), read, write)
}
