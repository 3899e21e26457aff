//! A figure's sheet, in a game.

use super::figure_text;
use super::form::{SheetForm, SheetHandle};
use crate::app::pages::{CharacterSheet, PrintButton, Secret};
use crate::app::skirmish::open_game;
use crate::app::skirmish::view;
use crate::app::state::address;
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Dialog, Each, Toggle, When};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, FigureId, Phase, Sheet};
use one_sitting::tr;

#[component]
pub fn SheetDialog() -> impl IntoView {
    let open = view::part(|table| match address::overlay() {
        Some(Overlay::Sheet(at)) => table.figures.get(usize::from(at)).map(|it| (it.view.id, it.with_player.clone())),
        _ => None,
    });
    view! {
        <Dialog
            is_open=move || open.read().is_some()
            on_close=Callback::new(|()| Overlay::close())
            title=move || tr!("Sheet: {name}", name = open.get().map(|it| it.1).unwrap_or_default())
        >
            <Each of=move || open.get().map(|it| it.0) let:id><FigureSheet id /></Each>
        </Dialog>
    }
}

#[component]
fn FigureSheet(id: FigureId) -> impl IntoView {
    let game = open_game();
    let first = Sheet::clone(&game.state().figure(id).sheet);
    let handle = SheetHandle {
        // Another tab's undo can take the figure away, a moment before this closes.
        sheet: Memo::new(move |_| game.state().find(id).map_or(&first, |figure| &figure.sheet).clone()),
        replace: Callback::new(move |sheet| game.try_play(Action::Edit { figure: id, sheet: Box::new(sheet) })),
        text: Callback::new(move |part| figure_text(id, part)),
        armoury: Signal::stored(game.state().armoury().clone()),
        skills: Signal::stored(game.state().scenario().skills()),
        has_typed_numbers: false,
    };
    // At the muster a sheet is opened to be filled in, and later to be read.
    let (is_flipped, is_muster) =
        (Draft::<bool>::open(game.key("sheet-side").at(id)), game.state().phase() == Phase::Muster);
    let is_editing = move || is_flipped.get() != is_muster;
    let hits_left = view::part(move |table| table.figures.get(usize::from(id.0)).map_or(0, |it| it.view.hits_left));
    let scenario = StoredValue::new(game.state().scenario().clone());
    let read = move || {
        let sheet = handle.sheet.get();
        let (handout, hits_lost) =
            (scenario.read_value().handout(&sheet), sheet.hits().saturating_sub(hits_left.get()));
        view! { <CharacterSheet handout hits_lost secret=Secret::BehindATap /> }
    };
    view! {
        <div class="row spread controls">
            <Toggle is_on=is_editing on_tap=move || is_flipped.flip()>{tr!("Edit the sheet")}</Toggle>
            <PrintButton />
        </div>
        <When is=is_editing otherwise=move || read><SheetForm handle new_skill=game.key("new-skill").at(id) /></When>
    }
}
