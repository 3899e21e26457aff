//! Undo and Redo for an editor, since a tablet has no Ctrl-Z.

use crate::app::state::undo::{Undo, Way};
use crate::app::widgets::{Button, Tap, each};
use leptos::ev;
use leptos::prelude::*;
use one_sitting::tr;

#[component]
pub fn UndoButtons(undo: Undo) -> impl IntoView {
    // The browser's own undo knows nothing of what the editor's buttons do.
    let keys = window_event_listener(ev::keydown, move |event| {
        let key = event.key().to_ascii_lowercase();
        let is_in_dialog = document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some());
        if (event.ctrl_key() || event.meta_key()) && !event.alt_key() && matches!(&*key, "z" | "y") && !is_in_dialog {
            event.prevent_default();
            undo.go(if key == "z" && !event.shift_key() { Way::Back } else { Way::Forward });
        }
    });
    on_cleanup(|| keys.remove());
    let button = move |(way, label): (Way, String)| {
        let is_at_the_end = move || !undo.can_go(way);
        view! { <Button tap=Tap::Repeated disabled=is_at_the_end on_tap=move || undo.go(way)>{label}</Button> }
    };
    each([(Way::Back, tr!("Undo")), (Way::Forward, tr!("Redo"))], button)
}
