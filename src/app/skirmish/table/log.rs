//! Every action with its working, and the umpire's own notes.

use crate::app::pages::OverlayDialog;
use crate::app::skirmish::{open_game, words};
use crate::app::state::draft::Draft;
use crate::app::state::route::Overlay;
use crate::app::state::settings;
use crate::app::widgets::{Button, Enter, Field, When, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::views::LogEntry;
use one_sitting::skirmish::{Action, Report};
use one_sitting::text::LINE_LIMIT;
use one_sitting::tr;

const PAGE: usize = 60;

pub fn entry(LogEntry { turn, told, sums }: LogEntry) -> AnyView {
    let turn = if turn == 0 { tr!("Set-up") } else { words::turn(turn) };
    view! { <li>{text("label", turn)}<div><p>{told}</p><p class="hint">{sums}</p></div></li> }.into_any()
}

#[component]
pub fn LogDialog() -> impl IntoView {
    view! { <OverlayDialog overlay=Overlay::Log title=tr!("Log")><Entries /></OverlayDialog> }
}

#[component]
fn Entries() -> impl IntoView {
    let game = open_game();
    let (note, shown) = (Draft::<String>::open(game.key("note")), RwSignal::new(PAGE));
    let add =
        move |note: String| if note.trim().is_empty() { Ok(()) } else { game.try_play(Action::Note { text: note }) };
    let entry = move |report: &Report| {
        let game = game.state();
        let report = if game.has_umpire() { report.clone() } else { game.as_told(report)? };
        Some(LogEntry::of(&game, &report, settings::units())).filter(|it| !it.told.is_empty()).map(entry)
    };
    let entries = move || game.with_log(|log| each(log.events().rev().take(shown.get()), entry));
    view! {
        <Field
            label=tr!("A note for yourself: a ruling, or good or poor play")
            text=note.text(LINE_LIMIT, |note| note)
            enter=Enter::does(add).with_button(tr!("Add"))
        />
        <ol class="log">{entries}</ol>
        <When is={move || game.with_log(|log| log.events().len()) > shown.get()}>
            <Button on_tap=move || shown.set(shown.get() + PAGE)>{tr!("Show earlier")}</Button>
        </When>
    }
}
