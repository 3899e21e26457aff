//! A player's sheet on their own phone, from a QR code. The device keeps it, with what has been crossed off on it.

use super::character_sheet::{CharacterSheet, Secret};
use super::layout::Page;
use super::story::StoryButtons;
use crate::app::state::sheets;
use crate::app::widgets::{Chapters, Heading};
use leptos::prelude::*;
use one_sitting::json::to_json;
use one_sitting::save::{KeptSheet, SharedSheet, link};
use one_sitting::tr;

/// `None` for a link that holds anything else.
pub fn own_sheet_page(code: &str) -> Option<AnyView> {
    let text = link::decode(code).ok()?;
    let (sheet, code) = (SharedSheet::read(&text).ok()?, code.to_owned());
    Some(view! { <Page class="narrow brief"><OwnSheet sheet code /></Page> }.into_any())
}

#[component]
pub fn OwnSheet(sheet: SharedSheet, code: String) -> impl IntoView {
    match sheet {
        SharedSheet::Told(story) => {
            untrack(|| sheets::keep(&story.title, story.subtitle.split(" · ").next().unwrap_or_default(), &code));
            let kicker = tr!("Your sheet, kept on this device. It does not follow the game");
            view! {
                <Heading kicker title=story.title.clone() hint=story.subtitle.clone() />
                <div class="book"><Chapters story=Signal::stored(story.clone()) /></div>
                <div class="row controls"><StoryButtons story=Signal::stored(story) /></div>
            }
            .into_any()
        }
        SharedSheet::Handout { handout, hits_lost } => {
            let name = handout.characters.first().map_or("", |sheet| &sheet.name);
            let (slot, kept) = untrack(|| sheets::keep(name, &handout.title, &code));
            let ticks = RwSignal::new(kept.ticks);
            let store = move |&ticks: &_, _: Option<&_>, _| slot.write(&to_json(&KeptSheet { ticks, ..kept.clone() }));
            Effect::watch(move || ticks.get(), store, false);
            let hint = tr!(
                "It is kept on this device's home screen. It does not follow the game, so tick its boxes yourself."
            );
            view! {
                <Heading kicker=tr!("Your sheet") title=handout.title.clone() hint />
                <CharacterSheet handout=(*handout).clone() hits_lost ticks secret=Secret::BehindATap />
            }
            .into_any()
        }
    }
}
