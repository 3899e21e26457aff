//! The scripts, as posters. Ours need no reader and no script, so this page is there from the start.

use super::poster::ScriptPoster;
use crate::app::pages::Page;
use crate::app::state::content::Shelf;
use crate::app::state::language;
use crate::app::widgets::{Heading, each};
use leptos::prelude::*;
use one_sitting::json::from_json;
use one_sitting::one_by_one::script::Billing;
use one_sitting::save::Kind;
use one_sitting::tr;
use serde::Deserialize;
use serde_json::Value;

/// `cargo run --example messages` writes it.
const POSTERS: &str = include_str!("posters.json");

/// `children` is the user's own. They come after ours in the app's language.
#[component]
pub fn Library(children: Children) -> impl IntoView {
    let posters: Value = from_json(POSTERS).unwrap_or_default();
    let ours = |is_foreign: bool| {
        let files = Shelf::of(Kind::Script).playable().filter(|file| language::is_foreign(file.language) == is_foreign);
        each(files, |file| {
            let billing = Billing::deserialize(&posters[&file.path]).unwrap_or_default();
            view! { <ScriptPoster id=file.slot.id.clone() billing /> }
        })
    };
    let (first, last) = (ours(false), ours(true));
    view! {
        <Page>
            <Heading kicker=tr!("One by One") title=tr!("What are you afraid of tonight?") />
            <div class="posters">{first}{children()}{last}</div>
        </Page>
    }
}
