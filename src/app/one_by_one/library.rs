//! The scripts, as posters.

use crate::app::route::Route;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Poster, Script};

const OURS: [(&str, &str); 1] = [("arkham-county", include_str!("../../../scripts/arkham-county.md"))];

/// The text of a script.
pub fn source(id: &str) -> Option<String> {
    OURS.iter().find(|ours| ours.0 == id).map(|ours| ours.1.into())
}

pub fn missing() -> AnyView {
    view! { <Message title="That script is not on this device" hint="It may have been deleted, or written on another one." /> }.into_any()
}

#[component]
pub fn Library() -> impl IntoView {
    let ours = each(OURS, |(id, text)| poster(&Route::Script(id.into()), &script::read(text).draft));
    let content = view! {
        <Heading kicker="One by One" title="What are you afraid of tonight?" hint="Choose a script. It sets the place, the monster and the ways to die." />
        <div class="posters">{ours}</div>
    };
    view! { <Page back=Route::Home back_label="Home" content=content.into_any() /> }
}

fn poster(to: &Route, script: &Script) -> AnyView {
    let content = view! {
        {emblem(script.poster)}
        <h2>{script.title.clone()}</h2>
        {paragraph("hook", &script.hook)}
        {paragraph("notes", script.content_notes.join(" · "))}
    };
    link(to, format!("poster {}", script.poster.word()), content.into_any())
}

pub fn emblem(poster: Poster) -> AnyView {
    let shapes = match poster {
        Poster::Stars => {
            r#"<circle class="line" cx="60" cy="30" r="27"/><path d="m60 9 4 17 17 4-17 4-4 17-4-17-17-4 17-4zM14 12l1.5 4.5 4.5 1.5-4.5 1.5L14 24l-1.5-4.5L8 18l4.5-1.5zM104 36l2 6 6 2-6 2-2 6-2-6-6-2 6-2z"/><circle cx="22" cy="46" r="2"/><circle cx="99" cy="12" r="2"/>"#
        }
        Poster::Pines => {
            r#"<path d="M28 14 44 50H12zM60 2l20 48H40zM92 20l15 30H77z"/><path class="line" d="M4 54h112M34 59h52"/><circle cx="96" cy="8" r="6"/>"#
        }
        Poster::Orbit => {
            r#"<circle cx="60" cy="30" r="17"/><ellipse class="line" cx="60" cy="30" rx="55" ry="13" transform="rotate(-16 60 30)"/><circle cx="106" cy="10" r="4"/>"#
        }
        Poster::Lamp => {
            r#"<path d="m60 2 14 9H46zM48 14h24l-5 19H53zM58 35h4v21h6v3H52v-3h6z"/><path class="line" d="M38 22H18M82 22h20M41 34 25 44M79 34l16 10M38 11 26 5M82 11l12-6"/>"#
        }
        Poster::Door => {
            r#"<path class="line" d="M44 47V3h32v44M10 47h100"/><path d="M65 3h11v44l22 13H58l7-13z"/><circle cx="59" cy="27" r="2"/>"#
        }
        Poster::Moon => {
            r#"<path d="M66 4a26 26 0 1 0 19 38A22 22 0 0 1 66 4z"/><path class="line" d="M8 46h22M94 46h18M16 53h22"/>"#
        }
    };
    drawing("emblem".into(), None, "0 0 120 60", shapes)
}
