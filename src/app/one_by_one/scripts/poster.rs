//! A script's poster, and the emblems.

use crate::app::state::route::Route;
use crate::app::state::{language, words};
use crate::app::widgets::LinkTile;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{Billing, Poster};
use one_sitting::save::Kind;

#[component]
pub fn ScriptPoster(id: String, billing: Billing) -> impl IntoView {
    let Billing { title, hook, notes, poster, language: code } = billing;
    let notes = words::facts([language::remark(&code), notes]);
    let lang = Some(code).filter(|code| !code.is_empty());
    view! {
        <LinkTile href=Route::Read(Kind::Script, id).href() class=format!("poster {}", poster.word())>
            <Emblem poster />
            <h2 lang=lang.clone()>{words::title(&title)}</h2>
            <p class="hook" lang=lang>{hook}</p>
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
