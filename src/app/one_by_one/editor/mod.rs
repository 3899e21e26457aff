//! The script editor: the text on one side, and what the reader makes of it on the other.

mod check;
mod findings;
mod inserts;
mod sample;

use crate::app::browser::text_area;
use crate::app::pages::{Page, SavedAsYouType, UndoButtons, missing};
use crate::app::state::route::Route;
use crate::app::state::saved::{SavedText, Slot};
use crate::app::state::undo::{Typing, Undo};
use crate::app::state::{content, language};
use findings::Findings;
use inserts::Inserts;
use leptos::ev::Event;
use leptos::html::Textarea;
use leptos::prelude::*;
use one_sitting::one_by_one::script::{self, Reading};
use one_sitting::save::Kind;
use one_sitting::tr;
use one_sitting::vocabulary::Vocabulary;
use std::time::Duration;
use web_sys::HtmlTextAreaElement;

/// The script is saved at every key, and read again once the keys have stopped for this long.
const PAUSE: Duration = Duration::from_millis(350);

#[derive(Clone, Copy)]
struct Editor {
    area: NodeRef<Textarea>,
    /// The text as it stood at the last pause.
    settled: RwSignal<String>,
    read: Memo<Reading>,
}

impl Editor {
    /// The script's, or the app's until it has one. Reactive.
    fn vocabulary(self) -> Vocabulary {
        let reading = self.read.read();
        Vocabulary::of(if reading.progress.is_empty() { language::current() } else { &reading.script.language })
    }

    fn in_text(self, act: impl FnOnce(&HtmlTextAreaElement)) {
        if let Some(area) = self.area.get() {
            act(&area);
        }
    }
}

pub fn page(route: Route) -> AnyView {
    let Route::Edit(kind, id) = route else { return missing(Kind::Script) };
    if content::is_ours(&id) {
        Route::Read(kind, id).replace();
        return ().into_any();
    }
    let slot = Slot { kind, id };
    let Some(source) = slot.read().or(slot.began_blank().then(String::new)) else { return missing(kind) };
    view! { <ScriptEditor source=SavedText::follow(slot, source) /> }.into_any()
}

#[component]
fn ScriptEditor(source: SavedText) -> impl IntoView {
    let (area, settled) = (NodeRef::<Textarea>::new(), RwSignal::new(untrack(|| source.get())));
    let editor = Editor { area, settled, read: Memo::new(move |_| script::read(&settled.read())) };
    let undo = Undo::new(move || {
        let text = source.get();
        Box::new(move || source.set(text))
    });
    source.on_change_elsewhere(move |_| undo.forget());
    let in_field = StoredValue::new(None::<String>);
    // One dictated phrase can come as several inputs.
    let is_new_action = StoredValue::new(false);
    let typed = move |event: Event| {
        let text = text_area::typed(&event_target(&event));
        let before = in_field.read_value().as_ref().map_or(0, String::len);
        if std::mem::take(&mut *is_new_action.write_value()) || !event.is_trusted() {
            undo.note(Typing::of(String::new(), before, text.len()).filter(|_| event.is_trusted()));
        }
        in_field.set_value(Some(text.clone()));
        source.set(text);
    };
    // A text from Undo or from another tab.
    Effect::new(move || {
        let text = source.get();
        if let Some(area) = area.get().filter(|_| in_field.read_value().as_ref() != Some(&text)) {
            text_area::show(&area, &text);
            in_field.set_value(Some(text.clone()));
        }
        if let Ok(pause) = set_timeout_with_handle(move || settled.set(text), PAUSE) {
            on_cleanup(move || pause.clear());
        }
    });
    Effect::new(move || {
        let lines: Vec<u32> = editor.read.read().problems.iter().filter_map(|it| Some(it.line? as u32)).collect();
        editor.in_text(|area| text_area::mark_lines(area, &lines));
    });
    let outline =
        tr!("Paste a script here, or type one:\n\nIts title\n\nBackground\nA few sentences to read aloud.\n\n\
         Monster\n…\n\nCrisis\n…\n\nConnections\n1. The first of eight groups\n\
         1. Role / Role: The first of its four questions?\n\nMotivations\n1. The first of eight rows.");
    let tools = move || view! { <h1>{tr!("Script editor")}</h1><SavedAsYouType /><UndoButtons undo /> };
    view! {
        <Page back=(Route::Read(Kind::Script, source.slot().id), tr!("Done")) class="script-editor" tools>
            <Inserts editor />
            <div class="manuscript">
                <div class="numbered">
                    <div class="lines" aria-hidden="true"></div>
                    <textarea
                        node_ref=area
                        aria-label=tr!("The script's text")
                        placeholder=outline
                        on:beforeinput=move |_| is_new_action.set_value(true)
                        on:input=typed
                    ></textarea>
                </div>
            </div>
            <Findings editor saved=source.slot() />
        </Page>
    }
}
