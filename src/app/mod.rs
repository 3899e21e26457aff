//! The Leptos app. A folder imports only from those before it here, and neither game from the other.

mod browser;

mod state;

mod widgets;

mod pages;

mod one_by_one;
mod skirmish;

mod loading;

use browser::focus;
use browser::{page, storage};
use leptos::ev;
use leptos::prelude::*;
use state::dice_animation::{self, Speed};
use state::{address, cover, language, saved, unsaved};
use state::{deleted, maps, sheets};
use widgets::{PageNotices, Shield, Switch, When, ignore_held_enter};

pub fn mount() {
    std::panic::set_hook(Box::new(|panic| page::crash(&panic.to_string())));
    leptos::mount::mount_to_body(App);
}

#[component]
fn App() -> impl IntoView {
    language::follow_page();
    address::follow();
    cover::prepare();
    sheets::upgrade();
    deleted::watch();
    maps::watch();
    unsaved::watch();
    storage::on_change_elsewhere(saved::refresh);
    window_event_listener(ev::pagehide, |_| focus::leave_box());
    window_event_listener(ev::visibilitychange, |_| focus::leave_box());
    window_event_listener(ev::mousedown, focus::stay_in_box);
    window_event_listener(ev::keydown, ignore_held_enter);
    view! {
        <div class="viewport">
            <div class="app" class:tumbling=|| dice_animation::speed().is_some()>
                <Switch on=language::current children=|_| pages::Banners() />
                <loading::CurrentPage />
                <PageNotices />
            </div>
        </div>
        <When is=|| dice_animation::speed() == Some(Speed::Slow)>
            <div class="curtain" on:click=|_| dice_animation::land() on:mousedown=|event| event.prevent_default()></div>
        </When>
        <Shield />
    }
}
