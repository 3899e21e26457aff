//! A player's sheet on their own phone, from a QR code.

use super::{CharacterSheet, Page, Secret};
use crate::app::state::draft::{Draft, Key};
use crate::app::state::settings;
use crate::app::widgets::Heading;
use leptos::prelude::*;
use one_sitting::save::{SharedSheet, link};
use one_sitting::skirmish::scenario::Scenario;
use one_sitting::tr;

/// `None` for a link that holds anything else.
pub fn own_sheet_page(code: &str) -> Option<AnyView> {
    let SharedSheet::Handout { handout, hits_lost } = SharedSheet::read(&link::decode(code).ok()?).ok()? else {
        return None;
    };
    let code = code.to_owned();
    Some(view! { <Page class="narrow brief"><OwnSheet handout hits_lost code /></Page> }.into_any())
}

/// The device keeps the last one, with what has been crossed off on it.
#[component]
pub fn OwnSheet(handout: Scenario, hits_lost: u8, code: String) -> impl IntoView {
    let name = handout.characters.first().map(|sheet| sheet.name.clone()).unwrap_or_default();
    settings::set_own_sheet(&name, &code);
    let ticks = Draft::open(Key::new("own-sheet").at(code));
    let hint = tr!("It is kept on this device's home screen. It does not follow the game, so tick its boxes yourself.");
    view! {
        <Heading kicker=tr!("Your sheet") title=handout.title.clone() hint />
        <CharacterSheet handout=(*handout).clone() hits_lost ticks secret=Secret::BehindATap />
    }
}
