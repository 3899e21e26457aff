//! The Leptos app: routes, a folder of screens for each game, and the widgets that they share.

mod arrival;
mod blank_sheets;
mod browser;
mod content;
mod drafts;
mod free_tray;
mod home;
mod keep;
mod notices;
mod one_by_one;
mod open_game;
mod real_dice;
mod route;
mod session;
mod share;
mod shelf;
mod skirmish;
mod status;
mod widgets;

use browser::{device, storage};
use leptos::prelude::*;
use one_sitting::save::Kind;
use route::Route;
use std::time::Duration;
use widgets::*;

/// How often a save that failed is tried again, besides at every action.
const RETRY_EVERY: Duration = Duration::from_secs(3);

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| device::crash(&panic.to_string())));
    route::follow_address();
    status::follow_offline_copy();
    for event in ["storage", "pageshow"] {
        device::listen(event, || {
            storage::retry();
            shelf::changed();
        });
    }
    set_interval(storage::retry, RETRY_EVERY);
    leptos::mount::mount_to_body(App);
    set_timeout(content::fetch, Duration::ZERO);
}

#[component]
fn App() -> impl IntoView {
    let page = live(|| {
        let route = route::current();
        route.needs_our_content().then(content::waiting_page).flatten().unwrap_or_else(|| untrack(|| page(route)))
    });
    view! {
        <div class="app">
            <status::Banners />
            {page}
            <notices::Notices />
        </div>
    }
}

fn page(route: Route) -> AnyView {
    let is_field = matches!(
        route,
        Route::Scenarios
            | Route::Read(Kind::Scenario, _)
            | Route::Edit(Kind::Scenario, _)
            | Route::Share(Kind::Scenario, _)
    );
    device::set_theme(if is_field { "field" } else { "night" }, "One Sitting");
    match route {
        Route::Home => home::Home().into_any(),
        Route::Dice => free_tray::FreeTray().into_any(),
        Route::Keep => keep::page(),
        Route::BlankSheets => blank_sheets::page(),
        Route::Scripts => one_by_one::Library().into_any(),
        Route::Scenarios => skirmish::library(),
        Route::Read(Kind::Scenario, id) => skirmish::scenario_page(&id),
        Route::Read(_, id) => one_by_one::premise(&id),
        Route::Edit(Kind::Scenario, id) => skirmish::editor(&id),
        Route::Edit(_, id) => one_by_one::workshop(&id),
        Route::Share(kind, id) => share::page(kind, &id),
        Route::Seats(id) => one_by_one::seats(&id),
        Route::Tables(id) => one_by_one::tables(&id),
        Route::Game(id) => open_game::page(&id),
        Route::Open(code) => arrival::link_page(&code),
        Route::Unknown => {
            view! { <Message title="There is no such page" hint="The link may be cut short, or from a newer version." /> }.into_any()
        }
    }
}
