//! What has been tapped on the table and not yet played.

use crate::app::skirmish::Skirmish;
use crate::app::state::draft::Draft;
use leptos::prelude::*;
use one_sitting::skirmish::Selection;

pub fn provide(game: Skirmish) -> Draft<Selection> {
    let selection = Draft::<Selection>::open(game.key("selection"));
    game.after_play(Callback::new(move |action| selection.update(|it| it.after(&game.state(), &action))));
    provide_context(selection);
    selection
}

pub fn selection() -> Draft<Selection> {
    expect_context()
}
