//! The table as the players may see it: on the tablet, or on a second screen.

use crate::app::skirmish::map::marks;
use crate::app::skirmish::map::plan::ground_plan;
use crate::app::skirmish::map::tokens::{Token, still};
use crate::app::skirmish::table::log;
use crate::app::skirmish::table::summary::{look, summary};
use crate::app::skirmish::{Skirmish, words};
use crate::app::state::settings;
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, Heading, Pips, Size, When, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::FigureId;
use one_sitting::skirmish::views::{Allegiance, FigureView, Ground, PlayersView};
use one_sitting::tr;

pub fn players_view(game: Skirmish) -> ReadSignal<PlayersView> {
    watched(move || game.with_log(|log| PlayersView::of(log, settings::units())))
}

fn figure(seen: ReadSignal<PlayersView>, id: FigureId) -> ReadSignal<Option<FigureView>> {
    watched(move || seen.read().figures.iter().find(|figure| figure.id == id).cloned())
}

fn ids(
    seen: ReadSignal<PlayersView>,
    is_wanted: impl Fn(&PlayersView, &FigureView) -> bool + Send + Sync + 'static,
) -> ReadSignal<Vec<FigureId>> {
    watched(move || seen.with(|seen| seen.figures.iter().filter(|it| is_wanted(seen, it)).map(|it| it.id).collect()))
}

/// It is given nothing else of the game.
#[component]
pub fn SeenTable(seen: ReadSignal<PlayersView>) -> impl IntoView {
    let (kicker, turn) = (seen.read().title.clone(), watched(move || seen.read().turn));
    let title = move || if turn.get() == 0 { tr!("Getting ready") } else { words::turn(turn.get()) };
    let tile = move |id: FigureId| {
        let figure = figure(seen, id);
        move || figure.get().map(|it| view! { <div class=format!("figure {}", look(&it))>{summary(&it)}</div> })
    };
    let tiles = move |are_players: bool| {
        let ids = ids(seen, move |_, figure| (figure.allegiance == Allegiance::Friend) == are_players);
        view! { <div class="seen"><Each of=move || ids.get() children=tile /></div> }
    };
    let (ground, entries) = (move || seen.read().ground.clone(), watched(move || seen.read().log.clone()));
    let called = watched(move || {
        let names = Some(seen.read().called.clone()).filter(|names| !names.is_empty())?;
        Some(tr!("Your move: {names}", names = words::list(names)))
    });
    view! {
        <div class="row spread">
            <Heading kicker title />
            <p class="public-counters">{watched(move || words::facts(seen.read().counters.clone()))}</p>
        </div>
        <div class="players-view">
            <When is=move || seen.read().ground.is_some()>{ground().map(|ground| plan(seen, ground))}</When>
            <div class="stack">
                <p class="called-now">{called}</p>
                <Each of=move || seen.read().last_roll.clone() let:roll>
                    <div class="tray">
                        {each(roll.0, |face| view! { <Pips face size=Size::Huge /> })}
                        {text("title", roll.1)}
                    </div>
                </Each>
                {tiles(true)}
                <When is=move || !seen.read().is_on_screen>{tiles(false)}</When>
                <ol class="log">{move || each(entries.get(), log::entry)}</ol>
            </div>
        </div>
    }
}

fn plan(seen: ReadSignal<PlayersView>, first: Ground) -> AnyView {
    let ground = watched(move || (seen.read().ground.as_ref().unwrap_or(&first).clone(), Vec::new()));
    let grenade = move || seen.read().throw.clone().map(marks::grenade).unwrap_or_default();
    let token = move |id| {
        let figure = figure(seen, id);
        move || figure.get().and_then(|it| Token::of(&it, &look(&it))).map(still)
    };
    let on_screen = ids(seen, |seen, _| seen.is_on_screen);
    let over = view! {
        {marks::layer(Signal::derive(move || ground.read().0.size), grenade)}
        <Each of=move || on_screen.get() children=token />
    };
    let run = seen.read().run;
    ground_plan(ground, run, Some(over.into_any()))
}
