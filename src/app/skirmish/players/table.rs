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
use one_sitting::skirmish::views::{Allegiance, FigureView, Ground, PlayersView};
use one_sitting::tr;

pub fn players_view(game: Skirmish) -> ReadSignal<PlayersView> {
    watched(move || game.with_log(|log| PlayersView::of(log, settings::units())))
}

/// It is given nothing else of the game.
#[component]
pub fn SeenTable(seen: ReadSignal<PlayersView>) -> impl IntoView {
    let kicker = seen.read().title.clone();
    let title = move || if seen.read().turn == 0 { tr!("Getting ready") } else { words::turn(seen.read().turn) };
    let tiles = move |are_players: bool| {
        let seen = seen.read();
        let figures = seen.figures.iter().filter(|it| (it.allegiance == Allegiance::Friend) == are_players);
        each(figures, |figure| view! { <div class=format!("figure {}", look(figure))>{summary(figure)}</div> })
    };
    let ground = move || seen.read().ground.clone();
    let called = move || {
        let names = Some(seen.read().called.clone()).filter(|names| !names.is_empty())?;
        Some(tr!("Your move: {names}", names = words::list(names)))
    };
    view! {
        <div class="row spread">
            <Heading kicker title />
            <p class="public-counters">{move || words::facts(seen.read().counters.clone())}</p>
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
                <div class="seen">{move || tiles(true)}</div>
                <When is=move || !seen.read().is_on_screen><div class="seen">{move || tiles(false)}</div></When>
                <ol class="log">{move || each(seen.read().log.clone(), log::entry)}</ol>
            </div>
        </div>
    }
}

fn plan(seen: ReadSignal<PlayersView>, first: Ground) -> AnyView {
    let ground = watched(move || (seen.read().ground.as_ref().unwrap_or(&first).clone(), Vec::new()));
    let grenade = move || seen.read().throw.map(marks::grenade).unwrap_or_default();
    let token = move |id| {
        let token = |figure: &FigureView| Token::of(figure, &look(figure));
        let token = watched(move || seen.read().figures.iter().find(|figure| figure.id == id).and_then(token));
        move || token.get().map(still)
    };
    let on_screen =
        move || seen.with(|seen| seen.figures.iter().filter(|_| seen.is_on_screen).map(|it| it.id).collect::<Vec<_>>());
    let over = view! {
        {marks::layer(Signal::derive(move || ground.read().0.size), grenade)}
        <Each of=on_screen children=token />
    };
    let run = seen.read().run;
    ground_plan(ground, run, Some(over.into_any()))
}
