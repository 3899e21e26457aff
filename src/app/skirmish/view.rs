//! The table as the umpire's screens are given it.

use super::Skirmish;
use crate::app::state::watched::watched;
use leptos::prelude::*;
use one_sitting::skirmish::FigureId;
use one_sitting::skirmish::views::{TurnView, UmpiresFigure, UmpiresView};

pub fn provide(game: Skirmish) {
    provide_context(watched(move || game.with_log(UmpiresView::of)));
    provide_context(part(|view| view.turn.clone()));
}

pub fn part<T: PartialEq + Send + Sync + 'static>(
    pick: impl Fn(&UmpiresView) -> T + Send + Sync + 'static,
) -> ReadSignal<T> {
    let view = expect_context::<ReadSignal<UmpiresView>>();
    watched(move || pick(&view.read()))
}

pub fn turn() -> ReadSignal<TurnView> {
    expect_context()
}

/// Undo can take a figure away a moment before its tile goes.
pub fn figure(id: FigureId) -> ReadSignal<UmpiresFigure> {
    let first = expect_context::<ReadSignal<UmpiresView>>().read_untracked().figures[usize::from(id.0)].clone();
    part(move |view| view.figures.get(usize::from(id.0)).unwrap_or(&first).clone())
}

/// Reactive to that name alone.
pub fn name(id: FigureId) -> ReadSignal<String> {
    let figure = figure(id);
    watched(move || figure.read().known_as.clone())
}
