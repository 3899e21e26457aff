//! The table as the players may see it: on the tablet, or on a second screen.

use crate::app::skirmish::map::marks::Marks;
use crate::app::skirmish::map::plan::Plan;
use crate::app::skirmish::map::tokens::{StillTokens, tokens_of};
use crate::app::skirmish::table::log;
use crate::app::skirmish::table::summary::{FigureSummary, Summary};
use crate::app::skirmish::{narration, open_game, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::Map;
use one_sitting::skirmish::{FigureId, Game, PlayersView, Side, Working};
use one_sitting::tr;
use std::rc::Rc;

const REPORTS_SHOWN: usize = 6;

#[component]
pub fn SeenTable() -> impl IntoView {
    let game = open_game();
    let seen = move || Rc::new(game.state().as_seen());
    let figures = Memo::new(move |_| {
        game.with_log(|log| PlayersView::of(log, 0).figures.iter().map(|it| it.id).collect::<Vec<_>>())
    });
    let summaries = Memo::new(move |_| {
        let seen = seen();
        seen.figures().map(|figure| Summary::seen(&seen, figure)).collect::<Vec<_>>()
    });
    let is_player = move |id: &FigureId| game.state().find(*id).is_some_and(|figure| figure.side == Side::Player);
    let players = move || figures.get().into_iter().filter(is_player).collect::<Vec<_>>();
    let others = move || figures.get().into_iter().filter(|id| !is_player(id)).collect::<Vec<_>>();
    let tile = move |id: FigureId| {
        let summary = Memo::new(move |_| summaries.read().get(usize::from(id.0)).cloned().unwrap_or_default());
        view! { <div class=move || format!("figure {}", summary.read().look)><FigureSummary summary /></div> }
    };
    let tokens = Signal::derive(move || {
        let seen = seen();
        tokens_of(
            &seen,
            figures.get().into_iter().filter_map(|id| seen.find(id)).filter(|_| seen.is_on_screen()),
            Summary::seen,
        )
    });
    let map = move || seen().map().cloned().unwrap_or_else(Map::blank);
    let reports = move || {
        let seen = seen();
        game.with_log(|log| each(&PlayersView::of(log, REPORTS_SHOWN).reports, |report| log::entry(&seen, report)))
    };
    view! {
        <div class="row spread">
            <Heading kicker=game.state().scenario().title.clone() title=move || title(&game.state()) />
            <p class="public-counters">{move || counters(&game.state())}</p>
        </div>
        <div class=format!("players-view {}", words::paper(game.state().scenario().genre))>
            <When is=move || game.state().map().is_some()>
                <Plan map run=words::run(&game.state())><Marks game=seen /><StillTokens tokens /></Plan>
            </When>
            <div class="stack">
                <Latest />
                <div class="seen"><Each of=players children=tile /></div>
                <When is=move || !game.state().is_on_screen()>
                    <div class="seen"><Each of=others children=tile /></div>
                </When>
                <ol class="log">{reports}</ol>
            </div>
        </div>
    }
}

fn title(game: &Game) -> String {
    if game.turn() == 0 { tr!("Getting ready") } else { words::turn(game.turn()) }
}

fn counters(game: &Game) -> String {
    let public = game.counters().filter(|(_, counter, _)| counter.is_public());
    words::facts(public.map(|(_, it, value)| words::counter(it, value)))
}

/// Who is called, and the last dice that the players saw.
#[component]
fn Latest() -> impl IntoView {
    let game = open_game();
    let called = move || {
        let called = game.with_log(PlayersView::called);
        (!called.is_empty()).then(|| tr!("Your move: {names}", names = words::names(&game.state().as_seen(), &called)))
    };
    let last_roll = move || {
        let report = game.with_log(|log| PlayersView::of(log, 1).reports.pop())?;
        report.working.iter().find_map(|line| match line {
            Working::Rolled { faces, .. } => Some((*faces, narration::outcome(&game.state().as_seen(), &report, line))),
            _ => None,
        })
    };
    view! {
        <p class="called-now">{called}</p>
        <Each of=last_roll let:roll>
            <div class="tray">
                {each(roll.0, |face| view! { <Pips face size=Size::Huge /> })}
                {text("title", roll.1)}
            </div>
        </Each>
    }
}
