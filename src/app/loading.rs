//! The page for the address. Its code and text are fetched when it needs them, and all the rest soon after.
//!
//! A tab that has loaded every part needs the site again only for an older format, so an update does not stop it.

use super::browser;
use super::browser::page::{self, Theme};
use super::pages::{Fetching, Home};
use super::state::content::{self, Shelf, read_ahead};
use super::state::route::Route;
use super::state::saved::{self, Slot};
use super::state::{address, cover, language, offline, older, on_demand};
use super::widgets::{Switch, When};
use super::{one_by_one, pages, skirmish};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::log::GameKind;
use one_sitting::one_by_one::script::Script;
use one_sitting::save::{Kind, SaveFile};
use std::sync::{LazyLock, Once};
use std::time::Duration;

/// Long enough for the first page to have been painted, and to have its fonts on the way.
const REST_FETCHED_AFTER: Duration = Duration::from_millis(300);

/// A part's pages, and any work that it can do before they are asked for.
#[derive(Clone, Copy)]
struct Code {
    draw: fn(Route) -> AnyView,
    prepare: fn(),
}

on_demand!(
    scripts,
    Code,
    Code { draw: one_by_one::script_page, prepare: || read_ahead(Kind::Script, content::script) }
);
on_demand!(evening, Code, Code { draw: one_by_one::game_page, prepare: || _ = Script::general() });
on_demand!(umpire, Code, Code { draw: skirmish::page, prepare: || read_ahead(Kind::Scenario, content::scenario) });
on_demand!(sheet, Code, Code { draw: link_page, prepare: || {} });
on_demand!(editors, Code, Code { draw: editor_or_file_page, prepare: || {} });

/// A player's sheet needs little code, and any other link needs every reader.
fn link_page(route: Route) -> AnyView {
    let sheet = if let Route::Import(code) = &route { pages::own_sheet_page(code) } else { None };
    sheet.unwrap_or_else(|| view! { <OnDemand route part=Some(Part::Editors) /> }.into_any())
}

/// The user's own posters, and the ways to write a script, join ours when their code and text have come.
fn posters() -> AnyView {
    let shelf = Shelf::of(Kind::Script);
    spawn_local(async move { _ = futures::future::join(Part::Scripts.load(), shelf.fetch()).await });
    let own = || Part::Scripts.loaded().map(|code| (code.draw)(Route::Scripts));
    let is_here = move || Part::Scripts.loaded().is_some() && shelf.has_arrived();
    view! { <one_by_one::Library><When is=is_here>{own()}</When></one_by_one::Library> }.into_any()
}

/// The editors, the quick battle and the pages for files. Code that two parts share becomes a further file, so there
/// are few parts.
fn editor_or_file_page(route: Route) -> AnyView {
    match route {
        Route::Battle => skirmish::battle_page(),
        Route::Edit(Kind::Scenario, _) => skirmish::editor_page(route),
        Route::Edit(..) => one_by_one::editor_page(route),
        _ => pages::page(route),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Scripts,
    OneByOne,
    Skirmish,
    Sheet,
    Editors,
}

static LOADED: LazyLock<ArcRwSignal<Vec<(Part, Code)>>> = LazyLock::new(ArcRwSignal::default);

impl Part {
    const ALL: [Part; 5] = [Self::Scripts, Self::OneByOne, Self::Skirmish, Self::Sheet, Self::Editors];

    /// `None` for the home screen and our posters, which are there from the start.
    fn of(route: &Route) -> Option<Part> {
        Some(match route {
            Route::Home => return None,
            Route::Scripts if untrack(|| saved::slots(Kind::Script)).is_empty() => return None,
            Route::Scenarios | Route::Read(Kind::Scenario, _) | Route::SecondScreen(_) => Part::Skirmish,
            Route::Scripts | Route::MakeItOurs | Route::Read(..) | Route::Tables(_) => Part::Scripts,
            Route::Game(id) if is_skirmish(id) => Part::Skirmish,
            Route::Game(_) | Route::Seats(_) => Part::OneByOne,
            Route::Import(_) => Part::Sheet,
            _ => Part::Editors,
        })
    }

    /// Reactive.
    fn loaded(self) -> Option<Code> {
        LOADED.read().iter().find(|loaded| loaded.0 == self).map(|loaded| loaded.1)
    }

    /// False if it could not be fetched. It can be tried again.
    async fn load(self) -> bool {
        if untrack(|| self.loaded()).is_some() {
            return true;
        }
        let code = match self {
            Part::Scripts => scripts().await,
            Part::OneByOne => evening().await,
            Part::Skirmish => umpire().await,
            Part::Sheet => sheet().await,
            Part::Editors => editors().await,
        };
        code.map(|code| LOADED.write().push((self, code))).is_ok()
    }
}

fn is_skirmish(id: &str) -> bool {
    let head = Slot::new(Kind::Game, id).head().unwrap_or_default();
    cover::game_id().is_some() || SaveFile::read(&head).is_ok_and(|file| file.kind == GameKind::Skirmish)
}

/// Which of our own scripts or scenarios a page shows.
fn content_of(route: &Route) -> Option<Shelf> {
    match route {
        Route::MakeItOurs => Some(Shelf::of(Kind::Script)),
        Route::Scenarios => Some(Shelf::of(Kind::Scenario)),
        Route::Read(_, id) | Route::Edit(_, id) | Route::Share(_, id) | Route::Seats(id) | Route::Tables(id) => {
            Shelf::holding(id)
        }
        _ => None,
    }
}

/// The service worker comes last, so that its downloads do not share a slow connection with ours.
async fn fetch_the_rest() {
    for kind in [Kind::Script, Kind::Scenario] {
        untrack(|| Shelf::of(kind)).fetch().await;
    }
    for part in Part::ALL {
        part.load().await;
        untrack(|| part.loaded()).inspect(|code| (code.prepare)());
    }
    content::fetch_deck().await;
    browser::language::prepare();
    offline::start();
}

#[component]
pub fn CurrentPage() -> impl IntoView {
    // While the players hold the tablet, the address counts for nothing, unless it is their own window's.
    let route = || match (cover::game_id(), address::route()) {
        (Some(id), route) if !matches!(route, Route::SecondScreen(_)) => Route::Game(id),
        (_, route) => route,
    };
    let page = |(route, _): (Route, &str)| {
        saved::refresh();
        let part = Part::of(&route);
        let is_field = part == Some(Part::Skirmish)
            || matches!(route, Route::Battle | Route::Edit(Kind::Scenario, _) | Route::Share(Kind::Scenario, _));
        page::set_theme(if is_field { Theme::Field } else { Theme::Night });
        page::clear_marks();
        page::set_title("One Sitting");
        view! { <OnDemand route part /> }
    };
    // Words are put in as a page is built, so another language builds it again.
    view! { <Switch on=move || (route(), language::current()) children=page /> }
}

#[component]
fn OnDemand(route: Route, part: Option<Part>) -> impl IntoView {
    static FIRST_PAGE: Once = Once::new();
    let (content, is_old) = (content_of(&route), older::is_met_at(&route));
    let is_here = move || {
        part.is_none_or(|part| part.loaded().is_some())
            && content.is_none_or(Shelf::has_arrived)
            && (!is_old || older::is_loaded())
    };
    let fetch = move || async move {
        let code = async { if let Some(part) = part { part.load().await } else { true } };
        let text = async { if let Some(shelf) = content { shelf.fetch().await } else { true } };
        futures::future::join3(code, text, async { !is_old || older::load().await }).await == (true, true, true)
    };
    let draw = move || {
        FIRST_PAGE.call_once(|| set_timeout(|| spawn_local(fetch_the_rest()), REST_FETCHED_AFTER));
        if is_old {
            older::upgrade_drafts(&route);
        }
        match (&route, part.and_then(Part::loaded)) {
            (Route::Scripts, _) => posters(),
            (_, Some(code)) => (code.draw)(route.clone()),
            (_, None) => Home().into_any(),
        }
    };
    view! { <When is=is_here otherwise=move || view! { <Fetching fetch /> }>{draw()}</When> }
}
