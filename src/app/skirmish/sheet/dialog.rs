//! A figure's sheet, in a game.

use super::figure_text;
use super::form::{SheetForm, SheetHandle};
use crate::app::pages::{CharacterSheet, PrintButton, Secret};
use crate::app::skirmish::{open_game, words};
use crate::app::state::address;
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::widgets::{Dialog, Each, Toggle, When};
use leptos::prelude::*;
use one_sitting::skirmish::{Action, FigureId, Phase, Sheet};
use one_sitting::tr;

#[component]
pub fn SheetDialog() -> impl IntoView {
    let game = open_game();
    let open = Memo::new(move |_| match address::overlay() {
        Some(Overlay::Sheet(number)) => game.state().find(FigureId(number)).map(|figure| figure.id),
        _ => None,
    });
    let name = move || game.state().find(open.get()?).map(words::with_player);
    view! {
        <Dialog
            is_open=move || open.read().is_some()
            on_close=Callback::new(|()| Overlay::close())
            title=move || tr!("Sheet: {name}", name = name().unwrap_or_default())
        >
            <Each of=move || open.get() let:id><FigureSheet id /></Each>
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
    let read = move || {
        let game = game.state();
        let figure = game.find(id)?;
        Some(view! {
            <CharacterSheet
                handout=game.scenario().handout(&figure.sheet)
                hits_lost=figure.hits_lost
                secret=Secret::BehindATap
            />
        })
    };
    view! {
        <div class="row spread controls">
            <Toggle is_on=is_editing on_tap=move || is_flipped.flip()>{tr!("Edit the sheet")}</Toggle>
            <PrintButton />
        </div>
        <When is=is_editing otherwise=move || read><SheetForm handle new_skill=game.key("new-skill").at(id) /></When>
    }
}
