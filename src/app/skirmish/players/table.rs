//! The table as the players may see it.

use crate::app::skirmish::table::log;
use crate::app::skirmish::table::tiles::{Face, FigureFace};
use crate::app::skirmish::{open_game, words};
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::{FigureId, PlayersView, Side};

const REPORTS_SHOWN: usize = 8;

#[component]
pub fn SeenTable() -> impl IntoView {
    let game = open_game();
    let side = move |is_players: bool| {
        game.with_log(|log| {
            let seen = PlayersView::of(log, 0).figures.into_iter();
            seen.filter(|figure| (figure.side == Side::Player) == is_players)
                .map(|figure| figure.id)
                .collect::<Vec<_>>()
        })
    };
    let faces =
        Memo::new(move |_| game.state().as_seen().figures().map(|it| (it.id, Face::of(it))).collect::<Vec<_>>());
    let tile = move |id: FigureId| {
        let face = Memo::new(move |_| {
            faces.read().iter().find(|seen| seen.0 == id).map(|seen| seen.1.clone()).unwrap_or_default()
        });
        view! { <div class=move || face.read().class><FigureFace face /></div> }
    };
    let reports = move || {
        let seen = game.state().as_seen();
        game.with_log(|log| each(&PlayersView::of(log, REPORTS_SHOWN).reports, |report| log::entry(&seen, report)))
    };
    view! {
        <Heading kicker=game.state().scenario().title.clone() title=move || words::turn(game.state().turn()) />
        <div class="seen"><Each of=move || side(true) children=tile /></div>
        <div class="seen"><Each of=move || side(false) children=tile /></div>
        <ol class="log">{reports}</ol>
    }
}
