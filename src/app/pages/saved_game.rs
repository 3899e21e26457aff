//! Opening a saved game. One that is not whole is reported, and its save is never written to.

use super::share::save_file;
use super::{Message, missing};
use crate::app::state::open_game::{self, Playable};
use crate::app::state::route::Route;
use crate::app::state::saved::Slot;
use crate::app::widgets::{Button, Look};
use leptos::prelude::*;
use one_sitting::log::Log;
use one_sitting::save::{Damage, Kind, OpenError, Opened};
use one_sitting::tr;

/// The game, or the page that says why not.
pub fn open_saved_game<G: Playable>(slot: &Slot) -> Result<Log<G>, AnyView> {
    let text = slot.read().ok_or_else(|| missing(Kind::Game))?;
    match open_game::read::<G>(slot, text.clone()) {
        Ok(Opened { log, damage: None }) => Ok(log),
        Ok(Opened { log, damage: Some(damage) }) => Err(damaged(text, damage, open_game::file_of(&log, 0))),
        Err(error) => Err(unreadable(text, error)),
    }
}

fn unreadable(raw: String, error: OpenError) -> AnyView {
    let (title, hint) = match error {
        OpenError::Newer(_) => {
            (tr!("This game is from a newer version"), tr!("Update One Sitting to open it. Nothing has been changed."))
        }
        OpenError::NotAGame | OpenError::Older | OpenError::Ruined => (
            tr!("This save cannot be read"),
            tr!("It is damaged before the first action. It has been left just as it is."),
        ),
    };
    view! { <Message title hint><div class="row"><RawDownload raw /></div></Message> }.into_any()
}

fn damaged(raw: String, Damage { line, steps_kept }: Damage, rescued: String) -> AnyView {
    let hint = tr!(
        "It was cut short or changed at line {line}. Its first action is sound, and can be played on from as a copy. \
         The damaged save stays just as it is."
            | "It was cut short or changed at line {line}. Its first {n} actions are sound, and can be played on from \
               as a copy. The damaged save stays just as it is."
                % steps_kept,
        line
    );
    let rescue = move || Route::Game(Slot::add(Kind::Game, &rescued).id).replace();
    view! {
        <Message title=tr!("This save is damaged") hint>
            <div class="row">
                <Button look=Look::Primary on_tap=rescue>{tr!("Open it up to the damage")}</Button>
                <RawDownload raw />
            </div>
        </Message>
    }
    .into_any()
}

#[component]
fn RawDownload(raw: String) -> impl IntoView {
    let download = move || save_file("one-sitting-raw-save.txt".into(), raw.clone());
    view! { <Button on_tap=download>{tr!("Download its raw text")}</Button> }
}
