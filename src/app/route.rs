//! Where the user is. It lives in the address's fragment, so that Back and reload work on any static host.

use super::browser::device;
use leptos::prelude::*;
use one_sitting::save::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Dice,
    Keep,
    BlankSheets,
    Scripts,
    Scenarios,
    /// A script's or a scenario's own page.
    Read(Kind, String),
    Edit(Kind, String),
    Share(Kind, String),
    Seats(String),
    Tables(String),
    Game(String),
    /// A link that carries something.
    Open(String),
    Unknown,
}

/// Something laid over a page. Back closes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Overlay {
    Rules,
    Story,
    Pause,
    Options,
    Tables,
    Log,
    Notes,
    Add,
    Sheet(u16),
}

impl Route {
    fn parse(path: &str) -> Route {
        if let Some(code) = path.strip_prefix("/open") {
            return Route::Open(code.trim_start_matches('/').into());
        }
        let parts: Vec<&str> = path.trim_matches(['/', '.']).split('/').collect();
        let kind = Kind::ALL.into_iter().find(|kind| kind.word() == parts[0]);
        match (kind, &parts[..]) {
            (_, [""]) => Route::Home,
            (_, ["dice"]) => Route::Dice,
            (_, ["files"]) => Route::Keep,
            (_, ["blank-sheets"]) => Route::BlankSheets,
            (_, ["one-by-one"]) => Route::Scripts,
            (_, ["skirmish"]) => Route::Scenarios,
            (Some(kind), &[_, id]) => Route::to(kind, id.into()),
            (Some(kind), &[_, id, "share"]) => Route::Share(kind, id.into()),
            (Some(kind @ (Kind::Script | Kind::Scenario)), &[_, id, "edit"]) => Route::Edit(kind, id.into()),
            (Some(Kind::Script), &[_, id, "seats"]) => Route::Seats(id.into()),
            (Some(Kind::Script), &[_, id, "tables"]) => Route::Tables(id.into()),
            _ => Route::Unknown,
        }
    }

    pub fn path(&self) -> String {
        let under = |kind: &Kind, id: &str, page: &str| format!("/{}/{id}{page}", kind.word());
        match self {
            Route::Home | Route::Unknown => "/".into(),
            Route::Dice => "/dice".into(),
            Route::Keep => "/files".into(),
            Route::BlankSheets => "/blank-sheets".into(),
            Route::Scripts => "/one-by-one".into(),
            Route::Scenarios => "/skirmish".into(),
            Route::Read(kind, id) => under(kind, id, ""),
            Route::Edit(kind, id) => under(kind, id, "/edit"),
            Route::Share(kind, id) => under(kind, id, "/share"),
            Route::Seats(id) => under(&Kind::Script, id, "/seats"),
            Route::Tables(id) => under(&Kind::Script, id, "/tables"),
            Route::Game(id) => under(&Kind::Game, id, ""),
            Route::Open(code) => format!("/open/{code}"),
        }
    }

    /// The page of something that is kept.
    pub fn to(kind: Kind, id: String) -> Route {
        if kind == Kind::Game { Route::Game(id) } else { Route::Read(kind, id) }
    }

    /// Where things of this kind are listed.
    pub fn library(kind: Kind) -> Route {
        match kind {
            Kind::Game => Route::Home,
            Kind::Script => Route::Scripts,
            Kind::Scenario => Route::Scenarios,
        }
    }

    pub fn needs_our_content(&self) -> bool {
        match self {
            Route::Scripts | Route::Scenarios => true,
            Route::Read(_, id) | Route::Edit(_, id) | Route::Share(_, id) | Route::Seats(id) | Route::Tables(id) => {
                super::content::is_ours(id)
            }
            _ => false,
        }
    }

    /// The whole address, to give to another device.
    pub fn address(&self) -> String {
        format!("{}#{}", device::site(), self.path())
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
    const NAMED: [(Overlay, &str); 8] = [
        (Overlay::Rules, "rules"),
        (Overlay::Story, "story"),
        (Overlay::Pause, "pause"),
        (Overlay::Options, "options"),
        (Overlay::Tables, "tables"),
        (Overlay::Log, "log"),
        (Overlay::Notes, "notes"),
        (Overlay::Add, "add"),
    ];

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
