//! The page for the address. Its code and text are fetched when it needs them, and all the rest soon after.
//!
//! A tab that has loaded every part never needs the site again, so an update cannot take its files away.

use super::browser::page::{self, Theme};
use super::pages::{Home, Message};
use super::state::content::{self, Shelf};
use super::state::route::Route;
use super::state::saved::{self, Slot};
use super::state::{address, cover, language, offline};
use super::widgets::*;
use super::{one_by_one, pages, skirmish};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::save::{GameKind, Kind, SaveFile};
use one_sitting::tr;
use std::sync::LazyLock;
use std::time::Duration;
use wasm_split_helpers::SplitLoaderError;

/// Long enough for the first page to have been painted, and to have its fonts on the way.
const REST_FETCHED_AFTER: Duration = Duration::from_millis(300);

type Draw = fn(Route) -> AnyView;

/// With the `split` feature, all that only `$draw` uses goes in a wasm file of its own.
macro_rules! on_demand {
    ($name:ident, $draw:path) => {
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($name, fallible)]
        fn $name() -> Result<Draw, SplitLoaderError> {
            Ok($draw)
        }

        #[cfg(not(feature = "split"))]
        async fn $name() -> Result<Draw, SplitLoaderError> {
            Ok($draw)
        }
    };
}

on_demand!(scripts, one_by_one::script_page);
on_demand!(evening, one_by_one::game_page);
on_demand!(umpire, skirmish::page);
on_demand!(editors, editor_or_file_page);

/// The editors, and the pages for files. Code that two parts share becomes a further file, so there are few parts.
fn editor_or_file_page(route: Route) -> AnyView {
    match route {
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
    Editors,
}

static LOADED: LazyLock<ArcRwSignal<Vec<(Part, Draw)>>> = LazyLock::new(ArcRwSignal::default);

impl Part {
    const ALL: [Part; 4] = [Self::Scripts, Self::OneByOne, Self::Skirmish, Self::Editors];

    /// `None` for the home screen, which is there from the start.
    fn of(route: &Route) -> Option<Part> {
        Some(match route {
            Route::Home => return None,
            Route::Scenarios | Route::Read(Kind::Scenario, _) | Route::SecondScreen(_) => Part::Skirmish,
            Route::Scripts | Route::Read(..) | Route::Tables(_) => Part::Scripts,
            Route::Game(id) if is_skirmish(id) => Part::Skirmish,
            Route::Game(_) | Route::Seats(_) => Part::OneByOne,
            _ => Part::Editors,
        })
    }

    /// Reactive.
    fn loaded(self) -> Option<Draw> {
        LOADED.read().iter().find(|loaded| loaded.0 == self).map(|loaded| loaded.1)
    }

    /// False if it could not be fetched. It can be tried again.
    async fn load(self) -> bool {
        if untrack(|| self.loaded()).is_some() {
            return true;
        }
        let draw = match self {
            Part::Scripts => scripts().await,
            Part::OneByOne => evening().await,
            Part::Skirmish => umpire().await,
            Part::Editors => editors().await,
        };
        draw.map(|draw| LOADED.write().push((self, draw))).is_ok()
    }
}

fn is_skirmish(id: &str) -> bool {
    let head = Slot::new(Kind::Game, id).head().unwrap_or_default();
    cover::game_id().is_some() || SaveFile::read(&head).is_ok_and(|file| file.kind == GameKind::Skirmish)
}

/// Which of our own scripts or scenarios a page shows.
fn content_of(route: &Route) -> Option<Shelf> {
    match route {
        Route::Scripts => Some(Shelf::of(Kind::Script)),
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
        content::fetch_soon(untrack(|| Shelf::of(kind)));
    }
    for part in Part::ALL {
        part.load().await;
    }
    offline::start();
}

#[component]
pub fn CurrentPage() -> impl IntoView {
    let is_first = StoredValue::new(true);
    let arrived = move || {
        if std::mem::take(&mut *is_first.write_value()) {
            set_timeout(|| spawn_local(fetch_the_rest()), REST_FETCHED_AFTER);
        }
    };
    // While the players hold the tablet, the address counts for nothing, unless it is their own window's.
    let route = || match (cover::game_id(), address::route()) {
        (Some(id), route) if !matches!(route, Route::SecondScreen(_)) => Route::Game(id),
        (_, route) => route,
    };
    // Words are put in as a page is built, so another language builds it again.
    view! {
        <Switch on=move || (route(), language::current()) let:shown>
            <OnDemand route=shown.0 on_arrival=Callback::new(move |()| arrived()) />
        </Switch>
    }
}

#[component]
fn OnDemand(route: Route, on_arrival: Callback<()>) -> impl IntoView {
    let (part, content) = (Part::of(&route), content_of(&route));
    let is_field = part == Some(Part::Skirmish)
        || matches!(route, Route::Edit(Kind::Scenario, _) | Route::Share(Kind::Scenario, _));
    page::set_theme(if is_field { Theme::Field } else { Theme::Night });
    page::set_title("One Sitting");
    saved::refresh();

    let is_here = move || part.is_none_or(|part| part.loaded().is_some()) && content.is_none_or(Shelf::has_arrived);
    let draw = move || {
        on_arrival.run(());
        match part.and_then(Part::loaded) {
            Some(draw) => draw(route.clone()),
            None => view! { <Home /> }.into_any(),
        }
    };
    view! { <When is=is_here otherwise=move || view! { <Fetching part content /> }>{draw()}</When> }
}

#[component]
fn Fetching(part: Option<Part>, content: Option<Shelf>) -> impl IntoView {
    let has_failed = RwSignal::new(false);
    let note = move |has_arrived: bool| _ = has_failed.try_update(|failed| *failed |= !has_arrived);
    let fetch = move || {
        has_failed.set(false);
        if let Some(part) = part {
            spawn_local(async move { note(part.load().await) });
        }
        if let Some(shelf) = content {
            spawn_local(async move { note(shelf.fetch().await) });
        }
    };
    fetch();
    let waiting =
        || view! { <Screen class="narrow middle" name="loading"><Heading title=tr!("One moment") /></Screen> };
    let hint = || tr!("It needs a connection until the app is ready to play offline. Your games are safe.");
    view! {
        <When is=has_failed otherwise=waiting>
            <Message title=tr!("This page did not arrive") hint=hint()>
                <div class="row">
                    <Button look=Look::Primary on_tap=fetch>{tr!("Try again")}</Button>
                    <Button on_tap=offline::take_update>{tr!("Reload the app")}</Button>
                </div>
            </Message>
        </When>
    }
}
