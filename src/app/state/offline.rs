//! Whether the app can be played offline, and whether it has an update.

use super::notices;
use crate::app::browser::{offline, storage};
use leptos::prelude::*;
use one_sitting::tr;
use std::sync::LazyLock;

#[derive(Clone, Copy, Default)]
struct OfflineCopy {
    is_whole: bool,
    has_update: bool,
}

static COPY: LazyLock<ArcRwSignal<OfflineCopy>> = LazyLock::new(ArcRwSignal::default);

pub fn start() {
    offline::start(|is_whole, has_update| COPY.set(OfflineCopy { is_whole, has_update }));
}

/// Reactive.
pub fn has_update() -> bool {
    COPY.get().has_update
}

/// The copy is looked at again whenever a page says this.
pub fn readiness() -> Signal<String> {
    offline::check_cache();
    Signal::derive(|| match (offline::is_possible(), COPY.get().is_whole) {
        (false, _) => tr!("Offline play needs an https address."),
        (true, false) => tr!("Not yet ready to play offline."),
        (true, true) => tr!("Ready to play offline."),
    })
}

/// Updating reloads the page, which would lose whatever is held only in memory.
pub fn take_update() {
    if untrack(storage::is_failing) {
        notices::say(tr!("Save a file first: an update reloads the app, and your game is not being saved."));
    } else {
        offline::take_update();
    }
}

/// A game is interrupted once at most.
pub fn offer_update_once() {
    Effect::new(|was_offered: Option<bool>| {
        if has_update() && was_offered != Some(true) {
            let text = tr!("A new version is ready. It can wait until after the game.");
            notices::offer(text, tr!("Update now"), take_update);
        }
        has_update() || was_offered == Some(true)
    });
}
