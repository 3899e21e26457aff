//! The script editor: the text on one side, and what the reader makes of it on the other.

mod findings;
mod sample;

use crate::app::browser::text_area;
use crate::app::pages::{Page, SavedAsYouType, missing};
use crate::app::state::content;
use crate::app::state::route::Route;
use crate::app::state::saved::{SavedText, Slot};
use crate::app::widgets::*;
use findings::Findings;
use leptos::html::Textarea;
use leptos::prelude::*;
use one_sitting::one_by_one::script::Outcome;
use one_sitting::save::Kind;
use one_sitting::tr;

/// These are the format's own words, so they are not translated.
const PLACEHOLDERS: [&str; 4] = ["{lead}", "{supporting}", "{victim}", "{survivor}"];

pub fn page(route: Route) -> AnyView {
    let Route::Edit(kind, id) = route else { return missing(Kind::Script) };
    if content::is_ours(&id) {
        Route::Read(kind, id).replace();
        return ().into_any();
    }
    let slot = Slot { kind, id };
    let Some(source) = slot.read() else { return missing(kind) };
    view! { <Editor source=SavedText::follow(slot, source) /> }.into_any()
}

#[component]
fn Editor(source: SavedText) -> impl IntoView {
    let area = NodeRef::<Textarea>::new();
    // Setting the same text again would move the caret, and lose the browser's own undo.
    Effect::new(move || {
        let source = source.get();
        area.get().filter(|area| area.value() != source).inspect(|area| area.set_value(&source));
    });
    let insert = move |snippet: String| {
        let label = snippet.trim_end().to_owned();
        let insert = move || area.get().into_iter().for_each(|area| text_area::insert(&area, &snippet));
        view! { <Button on_tap=insert>{label}</Button> }
    };
    let openings = Outcome::ALL.map(Outcome::words).into_iter().chain(["Then"]).map(|words| format!("{words}: "));
    let on_line = Callback::new(move |line| area.get().into_iter().for_each(|area| text_area::go_to_line(&area, line)));
    let outline =
        tr!("Paste a script here, or type one:\n\nIts title\n\nBackground\nA few sentences to read aloud.\n\n\
         Monster\n…\n\nCrisis\n…\n\nConnections\n1. The first of eight groups\n\
         1. Role / Role: The first of its four questions?\n\nMotivations\n1. The first of eight rows.");
    let tools = || view! { <h1>{tr!("Script editor")}</h1><SavedAsYouType /> };
    view! {
        <Page back=(Route::Read(Kind::Script, source.slot().id), tr!("Done")) class="workshop" tools>
            <div class="row inserts" role="group" aria-label=tr!("Insert")>
                {each(PLACEHOLDERS.map(String::from).into_iter().chain(openings), insert)}
            </div>
            <textarea
                id="script-text"
                node_ref=area
                aria-label=tr!("The script's text")
                dir="auto"
                placeholder=outline
                on:input=move |event| source.set(event_target_value(&event))
            ></textarea>
            <Findings source on_line />
        </Page>
    }
}
