//! What is measured on the map: a walk and a run, the line of a shot, and a grenade's aim and scatter.

use super::plan::{drawing, pair};
use crate::app::state::watched::watched;
use leptos::prelude::*;
use one_sitting::skirmish::{FigureId, Gait, Game, Piece, Throw};
use one_sitting::skirmish::{Inches, Point};

fn ring(class: &str, centre: Point, radius: Inches) -> String {
    format!(r#"<circle class="{class}" transform="translate({})" r="{}"/>"#, pair(centre), radius.tenths())
}

fn line(class: &str, from: Point, to: Point) -> String {
    path(class, &[from, to])
}

pub fn reach(game: &Game, id: FigureId) -> String {
    let rings = |at| ring("run", at, game.reach_of(id, Gait::Run)) + &ring("walk", at, game.reach_of(id, Gait::Walk));
    game.position(Piece::Figure(id)).map(rings).unwrap_or_default()
}

pub fn lines_of_fire(game: &Game, firers: &[FigureId], targets: &[FigureId]) -> String {
    let at = |id: &FigureId| game.position(Piece::Figure(*id));
    firers
        .iter()
        .filter_map(at)
        .flat_map(|from| targets.iter().filter_map(at).map(move |to| line("fire", from, to)))
        .collect()
}

fn path(class: &str, points: &[Point]) -> String {
    format!(r#"<path class="{class}" d="M{}"/>"#, points.iter().map(|&point| pair(point)).collect::<Vec<_>>().join("L"))
}

pub fn way(points: Option<&[Point]>) -> String {
    points.map(|points| path("way", points)).unwrap_or_default()
}

/// Where one was aimed, and where it has landed.
pub fn grenade(Throw { from, aim, bounces, landing, ring: blast }: Throw) -> String {
    let dot = Inches::from(0.7);
    let flight = match bounces.first() {
        Some(&wall) => line("fire", from, wall) + &path("scatter", &[&bounces[..], &[landing]].concat()),
        None => line("fire", from, aim) + &line("scatter", aim, landing),
    };
    let blast = blast.map(|radius| ring("blast", landing, radius)).unwrap_or_default();
    [flight, ring("aim", aim, dot), blast, ring("landing", landing, dot)].concat()
}

pub fn layer(size: Signal<[Inches; 2]>, shapes: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    view! { <div class="layer marks" inner_html=watched(move || drawing(size.get(), &shapes()))></div> }.into_any()
}
