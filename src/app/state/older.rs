//! What older releases stored. The code that reads it is fetched only when some is met.

use super::cover::{self, Showing};
use super::draft::Key;
use super::on_demand;
use super::route::Route;
use super::saved::Slot;
use crate::app::browser::storage::drafts;
use leptos::prelude::*;
use one_sitting::log::GameKind;
use one_sitting::one_by_one::script::Script;
use one_sitting::save::formats::{self, NewDraft, Page};
use one_sitting::save::{Kind, OpenError, SaveFile};
use serde::Deserialize;
use serde_json::Value;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
struct Formats {
    game: fn(&str) -> Result<String, OpenError>,
    drafts: fn(Page, &OldDrafts) -> Vec<NewDraft>,
    roll: fn(GameKind, Value) -> Value,
    script: fn(&str) -> Option<Script>,
}

type OldDrafts = [(String, String)];

on_demand!(
    formats,
    Formats,
    Formats {
        game: formats::upgraded,
        drafts: formats::upgraded_drafts,
        roll: formats::upgraded_roll,
        script: formats::script_as_it_was_read
    }
);

static FORMATS: LazyLock<ArcRwSignal<Option<Formats>>> = LazyLock::new(ArcRwSignal::default);

/// False if it could not be fetched.
pub async fn load() -> bool {
    formats().await.map(|formats| FORMATS.set(Some(formats))).is_ok()
}

pub fn load_soon() {
    leptos::task::spawn_local(async { _ = load().await });
}

/// Reactive.
pub fn is_loaded() -> bool {
    FORMATS.read().is_some()
}

/// A saved game in today's format. An older one stays as it is stored until it is next played.
pub fn upgraded(text: String) -> Result<String, OpenError> {
    if SaveFile::read(&text)?.is_older() {
        (FORMATS.get_untracked().ok_or(OpenError::Older)?.game)(&text)
    } else {
        Ok(text)
    }
}

/// A script as it could be played before today's reader. Reactive to that code arriving.
pub fn script(source: &str) -> Option<Script> {
    (FORMATS.get()?.script)(source)
}

/// The kind of the game that a page opens, if it is in an older format.
fn older_game(route: &Route) -> Option<(Slot, GameKind)> {
    let (Route::Game(id) | Route::SecondScreen(id)) = route else { return None };
    let slot = Slot::new(Kind::Game, id);
    let kind = SaveFile::read(&slot.head()?).ok().filter(SaveFile::is_older)?.kind;
    Some((slot, kind))
}

/// A page's drafts of version 1, and the name that they are under.
fn old_drafts(route: &Route) -> Option<(&str, Vec<(String, String)>)> {
    let name = match route {
        Route::Game(id) | Route::Edit(_, id) => id,
        Route::Seats(_) => "seats",
        Route::Files => "keep",
        Route::Dice => "tray",
        _ => return None,
    };
    Some((name, Vec::deserialize(&drafts::load(name)?).ok()?))
}

pub fn is_met_at(route: &Route) -> bool {
    older_game(route).is_some() || old_drafts(route).is_some()
}

/// Rewrites a page's drafts before it opens.
pub fn upgrade_drafts(route: &Route) -> Option<()> {
    let formats = FORMATS.get_untracked()?;
    if let Some((slot, kind)) = older_game(route) {
        Key::new(slot.draft("roll")).rewrite(|roll| (formats.roll)(kind, roll));
    }
    let (name, entries) = old_drafts(route)?;
    let game;
    let (page, has_a_slot) = match route {
        Route::Game(id) => {
            game = upgraded(Slot::new(Kind::Game, id).read()?).ok()?;
            (Page::Game(&game), true)
        }
        Route::Edit(Kind::Scenario, _) => (Page::ScenarioEditor, true),
        Route::Edit(..) => (Page::ScriptEditor, true),
        Route::Seats(_) => (Page::Seats, false),
        Route::Files => (Page::Files, false),
        _ => (Page::DiceTray, false),
    };
    for NewDraft { name: own, moment, draft } in (formats.drafts)(page, &entries) {
        let key = Key::new(if has_a_slot { format!("{name}:{own}") } else { own.clone() });
        match (Showing::deserialize(&draft), moment) {
            (Ok(showing), _) if own == "cover" => untrack(|| cover::raise(name.into(), showing)),
            (_, Some(moment)) => key.at(moment).store(&draft),
            (_, None) => key.store(&draft),
        }
    }
    drafts::remove(name);
    Some(())
}
