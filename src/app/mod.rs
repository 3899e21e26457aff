//! The Leptos app: routes, a folder of screens for each game, and the widgets that they share.

mod browser;
mod drafts;
mod free_tray;
mod home;
mod notices;
mod one_by_one;
mod open_game;
mod real_dice;
mod route;
mod session;
mod shelf;
mod widgets;

use browser::{device, storage};
use leptos::prelude::*;
use route::Route;
use std::time::Duration;
use widgets::*;

/// How often a save that failed is tried again, besides at every action.
const RETRY_EVERY: Duration = Duration::from_secs(3);

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| device::crash(&panic.to_string())));
    route::follow_address();
    for event in ["storage", "pageshow"] {
        device::listen(event, || {
            storage::retry();
            shelf::changed();
        });
    }
    set_interval(storage::retry, RETRY_EVERY);
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    let page = live(|| {
        let route = route::current();
        untrack(|| page(route))
    });
    view! { <div class="app">{page}<notices::Notices /></div> }
}

fn page(route: Route) -> AnyView {
    device::set_theme("night", "One Sitting");
    match route {
        Route::Home => home::Home().into_any(),
        Route::Dice => free_tray::FreeTray().into_any(),
        Route::Scripts => one_by_one::Library().into_any(),
        Route::Script(id) => one_by_one::premise(&id),
        Route::Seats(id) => one_by_one::seats(&id),
        Route::Game(id) => open_game::page(&id),
        Route::Unknown => {
            view! { <Message title="There is no such page" hint="The link may be cut short, or from a newer version." /> }.into_any()
        }
    }
}
