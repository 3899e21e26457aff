//! Keeping a finished story or report.

use super::share::{copy, save_file};
use super::{LinkPanel, PrintButton, link_to};
use crate::app::state::draft::{Draft, Key};
use crate::app::widgets::{Button, Look, Toggle, When};
use leptos::prelude::*;
use one_sitting::save::write_story;
use one_sitting::story::Story;
use one_sitting::text::file_stem;
use one_sitting::tr;

#[component]
pub fn StoryButtons(#[prop(into)] story: Signal<Story>, #[prop(default = Look::Primary)] look: Look) -> impl IntoView {
    let save = move || save_file(format!("{}.md", file_stem(&story.read().title)), story.read().to_markdown());
    view! {
        <Button look on_tap=save>{tr!("Save as Markdown")}</Button>
        <Button on_tap=move || copy(story.read().to_markdown())>{tr!("Copy")}</Button>
        <PrintButton />
    }
}

/// The story's link, behind a switch whose position is stored under `key`.
#[component]
pub fn StoryLink(#[prop(into)] story: Signal<Story>, key: Key) -> impl IntoView {
    let is_on = Draft::<bool>::open(key);
    let address = Memo::new(move |_| link_to(&write_story(&story.read(), false)));
    view! {
        <div class="row centred controls">
            <Toggle is_on=move || is_on.get() on_tap=move || is_on.flip()>
                {tr!("Share as a link")}
            </Toggle>
        </div>
        <When is=move || is_on.get()>
            <div class="book"><LinkPanel address title=move || story.read().title.clone() /></div>
        </When>
    }
}
