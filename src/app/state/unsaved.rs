//! What could not be stored: trying again, warning before it is lost, and saying so afterwards if it was.

use super::route::Route;
use super::{address, notices, saved};
use crate::app::browser::storage::{self, drafts::Reserved};
use leptos::ev;
use leptos::prelude::*;
use one_sitting::tr;
use std::time::Duration;

const RETRY_EVERY: Duration = Duration::from_secs(3);
/// Stored for as long as some tab holds something that is not.
const MARK: Reserved = Reserved("unsaved");

pub fn watch() {
    if MARK.load().is_some() && !storage::is_failing() {
        notices::say(tr!("Storage was full, so the latest play in another or an earlier tab is not saved here."));
    }
    set_interval(storage::retry, RETRY_EVERY);
    storage::on_change_elsewhere(storage::retry);
    window_event_listener(ev::beforeunload, |event| {
        if storage::is_failing() {
            event.prevent_default();
        }
    });
    let is_failing = Memo::new(|_| storage::is_failing());
    Effect::new(move || if is_failing.get() { MARK.save("true") } else { MARK.clear() });
    Effect::new(|| {
        if let Some(moved) = storage::last_moved() {
            untrack(|| follow(&moved));
        }
    });
}

/// Stays with this tab's own play or writing, which has been given a new slot.
fn follow(keys: &[String; 2]) {
    let [old, new] = keys.each_ref().map(|key| format!("/{}", key.replace(':', "/")));
    if let Some(rest) = address::route().path().strip_prefix(&old) {
        Route::parse(&format!("{new}{rest}")).replace();
    }
    saved::refresh();
    notices::say(tr!("Another tab changed this while storage was full. This tab's version is now a separate copy."));
}
