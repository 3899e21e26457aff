//! The scripts, as posters.

use crate::app::content;
use crate::app::route::Route;
use crate::app::shelf::Slot;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Poster};
use one_sitting::save::Kind;

/// Keeps a text as the user's own script, and opens it in the editor.
pub fn edit_new(source: &str) {
    Route::Edit(Kind::Script, Slot::add(Kind::Script, source).id).go();
}

#[component]
pub fn Library() -> impl IntoView {
    let start_neutral = || {
        edit_new(&script::retitled(
            &content::source(Kind::Script, content::NEUTRAL_SCRIPT).unwrap_or_default(),
            "My script",
        ))
    };
    let own = view! {
        <div class="own-script">
            <h2>"Write your own"</h2>
            <Button label="Start from Any Dark Place" on_tap=start_neutral />
            <Button label="Paste or type one" on_tap=|| edit_new("") />
            <Link to=Route::Keep label="Open a file" />
        </div>
    };
    let content = view! {
        <Heading kicker="One by One" title="What are you afraid of tonight?" />
        <div class="posters">{live(|| each(content::all(Kind::Script), |(id, source)| poster(id, &source)))}{own}</div>
    };
    view! { <Page back=Route::Home back_label="Home" content=content.into_any() /> }
}

fn poster(id: String, source: &str) -> AnyView {
    // Ours are known to be whole, and a poster needs only what stands above the first passage.
    let is_ours = content::is_ours(&id);
    let reading = script::read(&source[..source.find("## Monster").filter(|_| is_ours).unwrap_or(source.len())]);
    let script = &reading.draft;
    let notes = match is_ours || reading.is_playable() {
        true => script.content_notes.join(", "),
        false => "A draft, with problems to mend".into(),
    };
    let content = view! {
        {emblem(script.poster)}
        <h2>{title(&script.title)}</h2>
        {paragraph("hook", &script.hook)}
        {paragraph("notes", if is_ours { notes } else { format!("Yours. {notes}") })}
    };
    link(&Route::Read(Kind::Script, id), format!("poster {}", script.poster.word()), content.into_any())
}

pub fn title(title: &str) -> String {
    if title.is_empty() { "Untitled" } else { title }.into()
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
