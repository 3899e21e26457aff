//! Where the user is. It lives in the address's fragment, so that Back and reload work on any static host.

use super::browser::device;
use leptos::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Dice,
    Scripts,
    Script(String),
    Seats(String),
    Game(String),
    Unknown,
}

/// Something laid over a page. Back closes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Rules,
    Story,
    Pause,
    Table,
    Sheet(u16),
}

impl Route {
    fn parse(path: &str) -> Route {
        match path.trim_matches('/').split('/').collect::<Vec<_>>()[..] {
            [""] => Route::Home,
            ["dice"] => Route::Dice,
            ["one-by-one"] => Route::Scripts,
            ["script", id] => Route::Script(id.into()),
            ["script", id, "seats"] => Route::Seats(id.into()),
            ["game", id] => Route::Game(id.into()),
            _ => Route::Unknown,
        }
    }

    pub fn path(&self) -> String {
        match self {
            Route::Home | Route::Unknown => "/".into(),
            Route::Dice => "/dice".into(),
            Route::Scripts => "/one-by-one".into(),
            Route::Script(id) => format!("/script/{id}"),
            Route::Seats(id) => format!("/script/{id}/seats"),
            Route::Game(id) => format!("/game/{id}"),
        }
    }

    pub fn go(&self) {
        device::shield();
        device::navigate(&self.path(), false);
    }

    /// Goes there in place of this page, which Back would have no use for.
    pub fn replace(&self) {
        device::shield();
        device::navigate(&self.path(), true);
    }
}

impl Overlay {
    const NAMED: [(Overlay, &str); 4] =
        [(Overlay::Rules, "rules"), (Overlay::Story, "story"), (Overlay::Pause, "pause"), (Overlay::Table, "table")];

    fn parse(query: &str) -> Option<Overlay> {
        match query.split_once('=') {
            Some(("sheet", number)) => number.parse().ok().map(Overlay::Sheet),
            _ => Self::NAMED.into_iter().find(|(_, name)| *name == query).map(|(overlay, _)| overlay),
        }
    }

    fn query(self) -> String {
        match self {
            Overlay::Sheet(number) => format!("sheet={number}"),
            named => Self::NAMED.into_iter().find(|(overlay, _)| *overlay == named).map_or("", |found| found.1).into(),
        }
    }

    pub fn open(self) {
        let (path, query) = address();
        device::shield();
        device::navigate(&format!("{path}?{}", self.query()), !query.is_empty());
    }

    pub fn close() {
        device::shield();
        device::return_to(&address().0);
    }
}

fn address() -> (String, String) {
    let fragment = device::fragment();
    let (path, query) = fragment.split_once('?').unwrap_or((&fragment, ""));
    (path.into(), query.into())
}

thread_local! {
    static PATH: ArcRwSignal<String> = ArcRwSignal::new(address().0);
    static QUERY: ArcRwSignal<String> = ArcRwSignal::new(address().1);
}

pub fn follow_address() {
    device::listen("hashchange", || {
        let (path, query) = address();
        for (signal, part) in [(&PATH, path), (&QUERY, query)] {
            signal.with(|signal| signal.maybe_update(|known| std::mem::replace(known, part.clone()) != part));
        }
    });
}

/// Reactive.
pub fn current() -> Route {
    Route::parse(&PATH.with(|path| path.get()))
}

/// Reactive.
pub fn overlay() -> Option<Overlay> {
    Overlay::parse(&QUERY.with(|query| query.get()))
}
