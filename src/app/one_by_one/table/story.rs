//! The story so far.

use crate::app::one_by_one::open_game;
use crate::app::one_by_one::widgets::LitWindows;
use crate::app::pages::OverlayDialog;
use crate::app::state::route::Overlay;
use crate::app::widgets::Chapters;
use leptos::prelude::*;
use one_sitting::one_by_one::Order;
use one_sitting::tr;

#[component]
pub fn StoryDialog() -> impl IntoView {
    let game = open_game();
    view! {
        <OverlayDialog overlay=Overlay::Story title=tr!("Story so far")>
            <LitWindows />
            <Chapters story=move || game.state().story(Order::AsPlayed) />
        </OverlayDialog>
    }
}
