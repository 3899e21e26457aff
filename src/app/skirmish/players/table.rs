//! The table as the players may see it, when they play with miniatures.

use crate::app::skirmish::map::plan::ground_plan;
use crate::app::skirmish::table::log;
use crate::app::skirmish::table::summary::{look, summary};
use crate::app::skirmish::{Skirmish, words};
use crate::app::state::settings;
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, Pips, Size, Switch, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::FigureId;
use one_sitting::skirmish::views::{Allegiance, FigureView, Ground, PlayersView};
use one_sitting::tr;

pub fn players_view(game: Skirmish) -> ReadSignal<PlayersView> {
    watched(move || game.with_log(|log| PlayersView::of(log, settings::units())))
}

pub fn figure(seen: ReadSignal<PlayersView>, id: FigureId) -> ReadSignal<Option<FigureView>> {
    watched(move || seen.read().figures.iter().find(|figure| figure.id == id).cloned())
}

pub fn ids(seen: ReadSignal<PlayersView>, is_wanted: fn(&FigureView) -> bool) -> ReadSignal<Vec<FigureId>> {
    watched(move || seen.read().figures.iter().filter(|it| is_wanted(it)).map(|it| it.id).collect())
}

#[component]
pub fn Title(seen: ReadSignal<PlayersView>) -> impl IntoView {
    let turn = watched(move || seen.read().turn);
    move || if turn.get() == 0 { tr!("Getting ready") } else { words::turn(turn.get()) }
}

#[component]
pub fn Called(seen: ReadSignal<PlayersView>) -> impl IntoView {
    let called = watched(move || {
        let called = Some(seen.read().called.clone()).filter(|called| !called.is_empty())?;
        Some(tr!("Your move: {names}", names = words::list(called.into_iter().map(|it| it.1))))
    });
    view! { <p class="called-now">{called}</p> }
}

/// It is given nothing else of the game.
#[component]
pub fn SeenTable(seen: ReadSignal<PlayersView>) -> impl IntoView {
    let tile = move |id: FigureId| {
        let figure = figure(seen, id);
        move || figure.get().map(|it| view! { <div class=format!("figure {}", look(&it))>{summary(&it)}</div> })
    };
    let tiles = move |is_wanted| {
        let ids = ids(seen, is_wanted);
        view! { <div class="seen"><Each of=move || ids.get() children=tile /></div> }
    };
    let plan = move |ground: Ground| ground_plan(watched(move || (ground.clone(), Vec::new())), seen.read().run, None);
    let (kicker, entries) = (seen.read().title.clone(), watched(move || seen.read().log.clone()));
    view! {
        <div class="row spread">
            <div class="heading"><p class="kicker">{kicker}</p><h1><Title seen /></h1></div>
            <p class="public-counters">{watched(move || words::facts(seen.read().counters.clone()))}</p>
        </div>
        <div class="players-view">
            <Switch on=move || seen.read().ground.clone() let:ground>{ground.map(plan)}</Switch>
            <div class="stack">
                <Called seen />
                <Each of=move || seen.read().last_roll.clone() let:roll>
                    <div class="tray">
                        {each(roll.0, |face| view! { <Pips face size=Size::Huge /> })}
                        {text("title", roll.1)}
                    </div>
                </Each>
                {tiles(|it| it.allegiance == Allegiance::Friend)}
                {tiles(|it| it.allegiance != Allegiance::Friend)}
                <ol class="log">{move || each(entries.get(), log::entry)}</ol>
            </div>
        </div>
    }
}
