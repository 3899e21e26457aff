//! Whether the players hold the tablet. While they do, every address shows their side and nothing else.
//!
//! It is stored apart from the game and the address, so that neither Back, a reload nor another tab lifts it.

use super::notices;
use super::route::Route;
use crate::app::browser::storage::drafts::Reserved;
use leptos::prelude::*;
use one_sitting::json::to_json;
use one_sitting::skirmish::FigureId;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

const STORED: Reserved = Reserved("cover");

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Showing {
    Table,
    Briefing(FigureId),
    /// Every briefing has been read.
    HandBack,
}

/// The game's id, and what of it the players are shown.
type Cover = (String, Showing);

static COVER: LazyLock<ArcRwSignal<Option<Cover>>> =
    LazyLock::new(|| ArcRwSignal::new(STORED.load().and_then(|stored| Cover::deserialize(&stored).ok())));

static IS_ANOTHER_TABS: AtomicBool = AtomicBool::new(false);

/// Reactive.
pub fn game_id() -> Option<String> {
    COVER.get().map(|(id, _)| id)
}

/// Reactive.
pub fn showing() -> Option<Showing> {
    COVER.get().map(|(_, showing)| showing)
}

/// So that it can be raised even after storage has filled up, and goes up in every tab at once.
pub fn prepare() {
    STORED.reserve();
    STORED.on_change_elsewhere(|| {
        let raised = STORED.load().and_then(|stored| Cover::deserialize(&stored).ok());
        if let Some((game_id, _)) = raised.filter(|_| COVER.read_untracked().is_none()) {
            notices::hush();
            STORED.save_here(&to_json(&(&game_id, Showing::Table)));
            IS_ANOTHER_TABS.store(true, Ordering::Relaxed);
            COVER.set(Some((game_id, Showing::Table)));
        }
    });
}

pub fn raise(game_id: String, showing: Showing) {
    // The last thing said aloud or shown may have named a hidden figure.
    notices::hush();
    STORED.save(&to_json(&(&game_id, showing)));
    COVER.set(Some((game_id, showing)));
}

pub fn lift() {
    if let Some(id) = untrack(game_id) {
        Route::Game(id).replace();
    }
    // The tab that raised it may be in the players' hands still, and must be covered if it is opened again.
    if IS_ANOTHER_TABS.swap(false, Ordering::Relaxed) {
        STORED.clear_here()
    } else {
        STORED.clear()
    }
    COVER.set(None);
}
