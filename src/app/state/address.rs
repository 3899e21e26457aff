//! Where the user is, and going somewhere else.

use super::notices;
use super::route::{Overlay, Route};
use crate::app::browser::history;
use leptos::ev;
use leptos::prelude::*;
use std::sync::LazyLock;

#[derive(Default)]
struct Address {
    path: String,
    query: String,
    /// Whether the page without its overlay is one step back in history.
    is_over_its_page: bool,
}

static ADDRESS: LazyLock<ArcRwSignal<Address>> = LazyLock::new(ArcRwSignal::default);

fn read_address() {
    let fragment = history::fragment();
    let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
    if path != ADDRESS.read_untracked().path {
        notices::drop_passing();
    }
    ADDRESS.maybe_update(|known| {
        let is_new = (path, query) != (&known.path, &known.query);
        if is_new {
            *known = Address { path: path.into(), query: query.into(), is_over_its_page: false };
        }
        is_new
    });
}

pub fn follow() {
    read_address();
    window_event_listener(ev::hashchange, |_| read_address());
}

/// Reactive.
pub fn route() -> Route {
    Route::parse(&ADDRESS.read().path)
}

/// Reactive.
pub fn overlay() -> Option<Overlay> {
    Overlay::parse(&ADDRESS.read().query)
}

impl Route {
    /// The whole address, to give to another device.
    pub fn address(&self) -> String {
        history::site() + &self.href()
    }

    pub fn go(&self) {
        history::push(&self.path());
        read_address();
    }

    /// Goes there in place of this page, which Back would have no use for.
    pub fn replace(&self) {
        history::replace(&self.path());
        read_address();
    }
}

impl Overlay {
    /// Reactive.
    pub fn is_open(self) -> bool {
        overlay() == Some(self)
    }

    pub fn open(self) {
        let (fragment, is_first, was_over_its_page) = ADDRESS.with_untracked(|known| {
            (format!("{}?{}", known.path, self.query()), known.query.is_empty(), known.is_over_its_page)
        });
        if is_first {
            history::push(&fragment)
        } else {
            history::replace(&fragment)
        }
        read_address();
        ADDRESS.write().is_over_its_page = is_first || was_over_its_page;
    }

    pub fn close() {
        if std::mem::take(&mut ADDRESS.write().is_over_its_page) {
            history::back();
        } else {
            untrack(route).replace();
        }
    }
}
