//! The tablet in the players' hands: the table as they may see it, and briefings behind covers.

mod briefing;
mod map;
pub mod second_screen;
mod table;

use crate::app::state::cover::{self, Showing};
use crate::app::widgets::{Button, Heading, Look, Screen, When};
use leptos::prelude::*;
use one_sitting::tr;
use second_screen::SecondScreenLink;

#[component]
pub fn PlayersSide(showing: Showing) -> impl IntoView {
    match showing {
        Showing::Table => ShownTable().into_any(),
        Showing::Briefing(id) => {
            view! { <Covered name=id.0.to_string()><briefing::SecretBriefing id /></Covered> }.into_any()
        }
        Showing::HandBack => HandBack().into_any(),
    }
}

#[component]
fn ShownTable() -> impl IntoView {
    let game = super::open_game();
    let seen = table::players_view(game);
    let with_miniatures = move || {
        view! {
            <Covered name="table">
                <table::SeenTable seen />
                <div class="row"><SecondScreenLink game /></div>
            </Covered>
        }
    };
    view! {
        <When is=move || seen.read().is_on_screen otherwise=with_miniatures>
            <Screen class="players-side on-the-map" name="cover table">
                <map::SeenMap seen zoom=game.key("zoom")><SecondScreenLink game /><WayBack /></map::SeenMap>
            </Screen>
        </When>
    }
}

#[component]
pub fn HandBack() -> impl IntoView {
    view! {
        <Covered name="done">
            <div class="cover"><Heading title=tr!("Hand the tablet back to the umpire") /></div>
        </Covered>
    }
}

#[component]
fn Covered(#[prop(into)] name: String, children: Children) -> impl IntoView {
    view! {
        <Screen class="players-side" name=format!("cover {name}")>
            {children()}
            <div class="actions">
                <p class="hint aside">
                    {tr!("Covers stop glances, not snooping: everything is still stored on this device.")}
                </p>
                <WayBack />
            </div>
        </Screen>
    }
}

/// It is two taps in two places, so that nobody takes it by accident.
#[component]
fn WayBack() -> impl IntoView {
    if use_context::<super::Skirmish>().is_some_and(|game| !game.state().has_umpire()) {
        return view! { <Button look=Look::Quiet on_tap=cover::lift>{tr!("Back to the game")}</Button> }.into_any();
    }
    let is_asking = RwSignal::new(false);
    let ask = move || {
        let ask = move || is_asking.set(true);
        view! { <Button look=Look::Quiet on_tap=ask>{tr!("Back to the umpire's view")}</Button> }
    };
    view! {
        <When is=is_asking otherwise=ask>
            <Button on_tap=cover::lift>{tr!("I am the umpire")}</Button>
            <Button on_tap=move || is_asking.set(false)>{tr!("Stay here, I am a player")}</Button>
        </When>
    }
    .into_any()
}
