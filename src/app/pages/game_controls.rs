//! Controls that both games have.

use crate::app::state::open_game::{OpenGame, Playable};
use crate::app::widgets::{Button, Look, Tap, When};
use leptos::prelude::*;
use one_sitting::tr;

/// Undo and Redo, each saying what it would do.
#[component]
pub fn History<G: Playable>(game: OpenGame<G>) -> impl IntoView {
    let (undo, redo) = (Memo::new(move |_| game.undoable()), Memo::new(move |_| game.redoable()));
    view! {
        <div class="history">
            <Button class="step" tap=Tap::Repeated disabled=move || undo.read().is_none() on_tap=move || game.undo()>
                <span>{move || undo.get().map_or_else(|| tr!("Undo"), |what| tr!("Undo: {what}", what))}</span>
            </Button>
            <When is=move || redo.read().is_some()>
                <Button class="step" tap=Tap::Repeated on_tap=move || game.redo()>
                    <span>{move || redo.get().map(|what| tr!("Redo: {what}", what))}</span>
                </Button>
            </When>
        </div>
    }
}

/// A button that plays an action, and is there only while the engine allows it.
#[component]
pub fn Offer<G: Playable>(
    game: OpenGame<G>,
    action: G::Action,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] look: Look,
) -> impl IntoView {
    let action = StoredValue::new(action);
    view! {
        <When is=move || game.allows(&action.read_value())>
            <Button look on_tap=move || game.play(action.get_value())>{label}</Button>
        </When>
    }
}
