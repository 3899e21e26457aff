//! A script's poster, and the emblems.

use crate::app::state::route::Route;
use crate::app::state::{content, language, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Poster};
use one_sitting::save::Kind;
use one_sitting::tr;

#[component]
pub fn ScriptPoster(id: String, source: String) -> impl IntoView {
    // Ours are known to be whole, so only their tops need be read.
    let (script, notes) = if content::is_ours(&id) {
        let top = script::read_top(&source);
        let notes = top.content_notes.join(", ");
        (top, notes)
    } else {
        let reading = script::read(&source);
        let notes = match reading.is_playable() {
            true => tr!("Yours. {subjects}", subjects = reading.draft.content_notes.join(", ")),
            false => tr!("Yours. A draft, with problems to mend"),
        };
        (reading.draft, notes)
    };
    let code = script::declared_language(&source);
    let notes = words::facts([language::remark(&code), notes]);
    let lang = Some(code).filter(|code| !code.is_empty());
    view! {
        <LinkTile href=Route::Read(Kind::Script, id).href() class=format!("poster {}", script.poster.word())>
            <Emblem poster=script.poster />
            <h2 lang=lang.clone()>{words::title(&script.title)}</h2>
            <p class="hook" lang=lang>{script.hook}</p>
            <p class="notes">{notes}</p>
        </LinkTile>
    }
}

/// As the markup of an SVG.
pub fn emblem(poster: Poster) -> &'static str {
    match poster {
        Poster::Stars => include_str!("emblems/stars.svg"),
        Poster::Pines => include_str!("emblems/pines.svg"),
        Poster::Orbit => include_str!("emblems/orbit.svg"),
        Poster::Lamp => include_str!("emblems/lamp.svg"),
        Poster::Door => include_str!("emblems/door.svg"),
        Poster::Moon => include_str!("emblems/moon.svg"),
    }
    .trim_end()
}

#[component]
pub fn Emblem(poster: Poster) -> impl IntoView {
    view! { <span class="emblem" aria-hidden="true" inner_html=emblem(poster)></span> }
}
