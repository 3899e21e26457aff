//! What is measured on the map: a walk and a run, the line of a shot, and a grenade's aim and scatter.

use super::plan::drawing;
use crate::app::state::watched::watched;
use leptos::prelude::*;
use one_sitting::skirmish::{FigureId, Gait, Game, Piece, Throw};
use one_sitting::skirmish::{Inches, Point};

fn pair(point: Point) -> String {
    format!("{} {}", point.x().tenths(), point.y().tenths())
}

fn ring(class: &str, centre: Point, radius: Inches) -> String {
    format!(r#"<circle class="{class}" transform="translate({})" r="{}"/>"#, pair(centre), radius.tenths())
}

fn line(class: &str, from: Point, to: Point) -> String {
    format!(r#"<path class="{class}" d="M{}L{}"/>"#, pair(from), pair(to))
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

/// Where one was aimed, and where it has landed.
pub fn grenade(Throw { from, aim, landing }: Throw) -> String {
    let dot = Inches::from(0.7);
    [line("fire", from, aim), ring("aim", aim, dot), line("scatter", aim, landing), ring("landing", landing, dot)]
        .concat()
}

pub fn layer(size: Signal<[Inches; 2]>, shapes: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    view! { <div class="layer marks" inner_html=watched(move || drawing(size.get(), &shapes()))></div> }.into_any()
}
