//! The bar along the top of the umpire's screens.

use crate::app::pages::{BackLink, History, opens};
use crate::app::skirmish::{open_game, view};
use crate::app::state::route::Overlay;
use crate::app::widgets::When;
use leptos::prelude::*;
use one_sitting::tr;

#[component]
pub fn Bar(children: Children) -> impl IntoView {
    view! {
        <header class="bar">
            <BackLink />
            <History game=open_game() />
            <div class="row tools">{children()}</div>
        </header>
    }
}

#[component]
pub fn ReferenceButtons() -> impl IntoView {
    view! {
        <When is=view::part(|view| view.table.has_umpire)>{opens(Overlay::Notes, tr!("Notes"))}</When>
        {opens(Overlay::Log, tr!("Log"))}
        {opens(Overlay::Tables, tr!("Tables"))}
        {opens(Overlay::Rules, tr!("Rules"))}
    }
}
