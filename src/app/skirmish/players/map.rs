//! The players' table when the game is played on the screen. The map has as much room as the umpire's.

use super::table::{Called, Title, figure, ids};
use crate::app::skirmish::map::gesture::Step;
use crate::app::skirmish::map::marks;
use crate::app::skirmish::map::plan::ground_plan;
use crate::app::skirmish::map::replay::Replay;
use crate::app::skirmish::map::surface::{MapWindow, Surface};
use crate::app::skirmish::map::tokens::{self, Still, Token, name_class, place_of};
use crate::app::skirmish::table::log;
use crate::app::skirmish::table::summary::{brief, look};
use crate::app::skirmish::words;
use crate::app::state::draft::Key;
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, Pips, each, text};
use leptos::prelude::*;
use one_sitting::skirmish::views::{Allegiance, Ground, PlayersView};
use one_sitting::skirmish::{FigureId, Map};
use one_sitting::tr;

/// It is given nothing else of the game. Its children go in its bar.
#[component]
pub fn SeenMap(seen: ReadSignal<PlayersView>, zoom: Key, children: Children) -> impl IntoView {
    let ground = watched(move || (seen.get().ground.unwrap_or_else(|| Ground::of(&Map::blank())), Vec::new()));
    let size = Signal::derive(move || ground.read().0.size);
    let surface = Surface::new(move || size.get(), zoom, true);
    let places = tokens::places(surface, move || seen.read().figures.iter().filter_map(tokens::standing).collect());
    let token = move |id: FigureId| {
        let figure = figure(seen, id);
        let token = watched(move || {
            let role = if seen.read().called.iter().any(|called| called.0 == id) { " actor" } else { "" };
            let token = figure.get().and_then(|it| Token::of(&it, &(look(&it) + role))).unwrap_or_default();
            let Some(place) = place_of(&places.read(), id) else { return token };
            Token { at: place.at, class: token.class + name_class(place.named), ..token }
        });
        view! { <Still token id /> }
    };
    let chip = move |id: FigureId| {
        let figure = figure(seen, id);
        move || figure.get().map(|it| view! { <div class=format!("figure {}", look(&it))>{brief(&it)}</div> })
    };
    let (everyone, players) = (ids(seen, |_| true), ids(seen, |it| it.allegiance == Allegiance::Friend));
    let over = view! {
        {marks::veil(size, move || seen.read().unveiled.clone())}
        {marks::layer(size, move || seen.read().throw.clone().map(marks::grenade).unwrap_or_default())}
        <Each of=move || everyone.get() children=token />
        <Replay happening=watched(move || seen.read().happening.clone()) size />
    };
    let (run, entries) = (seen.read().run, watched(move || seen.read().log.clone()));
    let told = watched(move || {
        seen.with(|it| it.last_roll.clone().map(|roll| roll.1).or(it.log.first().map(|it| it.told.clone())))
    });
    view! {
        <div class="map-bar">
            <h1><Title seen /></h1>
            <p class="public-counters">{watched(move || words::facts(seen.read().counters.clone()))}</p>
            {children()}
        </div>
        <div class="map-table players-view">
            <div class="board">
                <MapWindow surface piece_at=|_| None on_step={|_: Step<()>| {}}>
                    {ground_plan(ground, run, Some(over.into_any()))}
                </MapWindow>
            </div>
            <div class="map-strip">
                <div class="crew" role="group" aria-label=tr!("Players")>
                    <Each of=move || players.get() children=chip />
                </div>
                <Called seen />
                <div class="last-told">
                    <Each of=move || seen.read().last_roll.clone() let:roll>
                        {each(roll.0, |face| view! { <Pips face /> })}
                    </Each>
                    {text("title", told)}
                </div>
                <ol class="log">{move || each(entries.get(), log::entry)}</ol>
            </div>
        </div>
    }
}
