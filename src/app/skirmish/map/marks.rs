//! What is measured on the map: the ground in reach, a way, the line of a shot, and a grenade's aim and scatter.

use super::plan::{drawing, pair};
use leptos::prelude::*;
use one_sitting::skirmish::views::{Outlook, Prospects};
use one_sitting::skirmish::{FigureId, Game, Inches, Piece, Point, Throw};

pub fn ring(class: &str, centre: Point, radius: Inches) -> String {
    format!(r#"<circle class="{class}" transform="translate({})" r="{}"/>"#, pair(centre), radius.tenths())
}

fn course(points: &[Point]) -> String {
    format!("M{}", points.iter().map(|&point| pair(point)).collect::<Vec<_>>().join("L"))
}

pub fn path(class: &str, points: &[Point]) -> String {
    format!(r#"<path class="{class}" d="{}"/>"#, course(points))
}

pub fn reach(Prospects { walk, run, .. }: &Prospects) -> String {
    let ground = |(class, outlines): (&str, &Vec<Vec<Point>>)| {
        format!(r#"<path class="{class}" d="{}"/>"#, outlines.iter().map(|it| course(it) + "Z").collect::<String>())
    };
    [("run", run), ("walk", walk)].into_iter().filter(|it| !it.1.is_empty()).map(ground).collect()
}

pub fn lines_of_fire(game: &Game, firers: &[FigureId], targets: &[FigureId]) -> String {
    let at = |id: &FigureId| game.position(Piece::Figure(*id));
    let ends = firers.iter().filter_map(at).flat_map(|from| targets.iter().filter_map(at).map(move |to| [from, to]));
    ends.map(|ends| path("fire", &ends)).collect()
}

/// Each way and where it ends, and a line towards each who would see it there.
pub fn outlook(game: &Game, Outlook { ways, seen_by, blast, .. }: &Outlook, token: Inches) -> String {
    let Some(&end) = ways.first().and_then(|way| way.last()) else { return String::new() };
    let eyes = seen_by.iter().filter_map(|&id| game.position(Piece::Figure(id))).map(|eye| course(&[eye, end]));
    let way = |way: &Vec<Point>| path("way", way) + &ring("ghost", way[way.len() - 1], (token.get() / 2.0).into());
    format!(r#"<path class="watched" d="{}"/>"#, eyes.collect::<String>())
        + &ways.iter().map(way).chain(blast.map(|radius| ring("blast", end, radius))).collect::<String>()
}

/// Where one was aimed, and where it has landed.
pub fn grenade(Throw { from, aim, bounces, landing, ring: blast }: Throw) -> String {
    let dot = Inches::from(0.4);
    let flight = match bounces.first() {
        Some(&wall) => path("fire", &[from, wall]) + &path("scatter", &[&bounces[..], &[landing]].concat()),
        None => path("fire", &[from, aim]) + &path("scatter", &[aim, landing]),
    };
    let blast = blast.map(|radius| ring("blast", landing, radius)).unwrap_or_default();
    [flight, ring("aim", aim, dot), blast, ring("landing", landing, dot)].concat()
}

/// Covers all but some outlines, and so much round them that the walls which bound them show.
pub fn veil(size: Signal<[Inches; 2]>, seen: impl Fn() -> Option<Vec<Vec<Point>>> + Send + Sync + 'static) -> AnyView {
    const WHOLE: &str = r#"width="100%" height="100%""#;
    let seen = Memo::new(move |_| seen());
    let cover = move |outlines: &Vec<Vec<Point>>| {
        let holes: String = outlines.iter().map(|it| course(it) + "Z").collect();
        let mask = format!(r#"<mask id="seen"><rect {WHOLE}/><path d="{holes}"/></mask>"#);
        let cloth = format!(r#"{mask}<rect class="cloth" mask="url(#seen)" {WHOLE}/>"#);
        view! { <div class="layer veil" inner_html=drawing(size.get(), &cloth)></div> }
    };
    (move || seen.read().as_ref().map(cover)).into_any()
}

pub fn layer(size: Signal<[Inches; 2]>, shapes: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    let shapes = Memo::new(move |_| shapes());
    view! { <div class="layer marks" inner_html=move || drawing(size.get(), &shapes.read())></div> }.into_any()
}
