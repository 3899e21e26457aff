//! A character sheet as a form. A game and the scenario editor both use it.

pub mod dialog;
pub mod form;

use super::{Skirmish, open_game};
use crate::app::state::field_text::{Accept, FieldText, RefusedTexts};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, FigureId, Sheet};
use one_sitting::text::{NAME_LIMIT, PASSAGE_LIMIT, TITLE_LIMIT};
use serde::{Deserialize, Serialize};

/// A part of a sheet that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum SheetText {
    Name,
    Height,
    Player,
    Role,
    Background,
    Secret,
}

impl SheetText {
    pub fn of(self, sheet: &mut Sheet) -> &mut String {
        match self {
            SheetText::Name => &mut sheet.name,
            SheetText::Height => &mut sheet.height,
            SheetText::Player => &mut sheet.player,
            SheetText::Role => &mut sheet.role,
            SheetText::Background => &mut sheet.background,
            SheetText::Secret => &mut sheet.secret,
        }
    }

    pub fn limit(self) -> usize {
        match self {
            SheetText::Name | SheetText::Height | SheetText::Player => NAME_LIMIT,
            SheetText::Role => TITLE_LIMIT,
            SheetText::Background | SheetText::Secret => PASSAGE_LIMIT,
        }
    }
}

type RefusedOnSheets = RefusedTexts<(FigureId, SheetText)>;

pub fn provide_refused_texts(game: Skirmish) {
    provide_context(RefusedOnSheets::open(game.key("refused")));
}

/// A part of a figure's sheet, which is written into the game as it is typed.
pub fn figure_text(id: FigureId, part: SheetText) -> FieldText {
    let game = open_game();
    let sheet = move || game.state().find(id).map(|figure| Sheet::clone(&figure.sheet));
    let read = Signal::derive(move || sheet().map(|mut sheet| part.of(&mut sheet).clone()).unwrap_or_default());
    let write = Accept::new(move |text| {
        let Some(mut sheet) = sheet() else { return Ok(()) };
        *part.of(&mut sheet) = text;
        game.write(Action::Edit(id, Box::new(sheet)))
    });
    expect_context::<RefusedOnSheets>().field((id, part), part.limit(), read, write)
}
