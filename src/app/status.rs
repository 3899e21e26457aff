//! What the user must know about the app itself: that saving has stopped, that it is framed, that it has an update.

use super::browser::{device, storage};
use super::route::{self, Route};
use super::widgets::*;
use super::{keep, notices};
use leptos::prelude::*;
use std::cell::Cell;

thread_local! {
    static OFFLINE_CHANGED: ArcTrigger = ArcTrigger::new();
    /// A game is interrupted once at most.
    static WAS_OFFERED: Cell<bool> = const { Cell::new(false) };
}

pub fn follow_offline_copy() {
    device::listen("offlinechange", || {
        OFFLINE_CHANGED.with(|changed| changed.notify());
        if device::has_update() && matches!(untrack(route::current), Route::Game(_)) && !WAS_OFFERED.replace(true) {
            notices::offer("A new version is ready. It can wait, and your game is saved.".into(), "Update now", update);
        }
    });
}

/// Updating reloads the page, which would lose whatever is held only in memory.
fn update() {
    match untrack(storage::is_failing) {
        true => notices::say("Save a file first: an update reloads the app, and your game is not being saved."),
        false => device::take_update(),
    }
}

/// Reactive.
pub fn offline_words() -> &'static str {
    OFFLINE_CHANGED.with(|changed| changed.track());
    match device::is_ready_offline() {
        Some(true) => "Ready to play offline.",
        Some(false) => "Not yet ready to play offline.",
        None => "Offline play needs an https address.",
    }
}

fn banner(words: &'static str, action: AnyView) -> AnyView {
    view! {
        <aside class="banner" aria-label=words>
            <p role="alert">{words}</p>
            {action}
        </aside>
    }
    .into_any()
}

#[component]
pub fn Banners() -> impl IntoView {
    let unsaved = live(|| {
        when(storage::is_failing(), || {
            let save = view! { <Button label="Save a file" on_tap=keep::save_backup /> };
            banner(
                "This is not being saved: the browser's storage is full or blocked. You can play on.",
                save.into_any(),
            )
        })
    });
    let framed = when(device::is_framed(), || {
        let out = view! {
            <a class="button" href=Route::Home.address() target="_blank" rel="noopener">
                "Open it in its own tab"
            </a>
        };
        banner("Inside another site's page, your games may be erased.", out.into_any())
    });
    let update = live(|| {
        OFFLINE_CHANGED.with(|changed| changed.track());
        when(device::has_update() && route::current() == Route::Home, || {
            banner(
                "A new version is ready. Your games are kept.",
                view! { <Button label="Update now" on_tap=update /> }.into_any(),
            )
        })
    });
    view! {
        {unsaved}
        {framed}
        {update}
    }
}
