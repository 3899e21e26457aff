//! A map drawn flat, with its labels, north and a scale. Its units are tenths of an inch.

use super::ink;
use crate::app::browser::pictures;
use crate::app::skirmish::words;
use crate::app::state::watched::watched;
use crate::app::widgets::{Each, each, svg};
use leptos::prelude::*;
use leptos::task::spawn_local;
use one_sitting::picture::Picture;
use one_sitting::skirmish::views::{Ground, Landmark};
use one_sitting::skirmish::{Inches, Map, Point, Shape, Terrain};
use one_sitting::tr;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A page may have several plans, and a hatching in a hidden one would not show in the others.
static PLANS_DRAWN: AtomicUsize = AtomicUsize::new(0);
/// In inches. A label would hide a thing that is no longer than this, and goes under it.
const SMALL: f64 = 3.5;
/// In thousandths of the map.
const NEAR_AN_EDGE: i32 = 65;

pub(super) fn pair(point: Point) -> String {
    format!("{} {}", point.x().tenths(), point.y().tenths())
}

/// A line round one of its features, and a dot at each of its stops.
pub fn chosen_outline(map: &Map, feature: Option<usize>) -> String {
    let feature = feature.and_then(|at| map.features.get(at));
    let stops = feature.into_iter().flat_map(|it| &it.stops);
    let stops = stops.map(|&stop| format!(r#"<circle class="stop" transform="translate({})" r="5"/>"#, pair(stop)));
    drawing(
        map.size(),
        &feature.map(|it| ink::outline("chosen", &it.shape)).into_iter().chain(stops).collect::<String>(),
    )
}

/// Shapes in the map's own units.
pub fn drawing(size: [Inches; 2], shapes: &str) -> String {
    svg(&format!("0 0 {} {}", size[0].tenths(), size[1].tenths()), shapes)
}

/// Words for a layer of labels, so many lines under a point. They keep their size and stay upright as the map turns.
pub(super) fn label(size: [Inches; 2], (at, lines): (Point, f64), class: &'static str, words: String) -> AnyView {
    let shares = [(at.x(), size[0]), (at.y(), size[1])].map(|(at, side)| 1000 * at.tenths() / side.tenths());
    let edges = [
        (shares[0], "by-west"),
        (1000 - shares[0], "by-east"),
        (shares[1], "by-north"),
        (1000 - shares[1], "by-south"),
    ];
    let edges = edges.iter().filter(|edge| edge.0 < NEAR_AN_EDGE).map(|edge| edge.1);
    let class = edges.chain([class]).collect::<Vec<_>>().join(" ");
    let [x, y] = shares.map(|share| share.clamp(25, 975)).map(|share| format!("{}.{}%", share / 10, share % 10));
    let down = format!("{}e-1em", (lines * 11.0) as i32);
    view! { <svg x=x y=y><text class=class y=down>{words}</text></svg> }.into_any()
}

/// Where a shape's label goes: a point, and so many lines under it.
pub(super) fn label_place(shape: &Shape) -> (Point, f64) {
    let [across, down] = shape.frame().size().map(Inches::get);
    (shape.middle(), if (0.2..=SMALL).contains(&across.max(down)) { 0.55 + down / 2.0 } else { 0.0 })
}

fn labels(ground: &Ground, secrets: &[usize]) -> Vec<AnyView> {
    let draw = |(at, Landmark { shape, kind, label: words, .. }): (usize, &Landmark)| {
        let class = match kind {
            _ if secrets.contains(&at) => "secret",
            Terrain::Water => "of-water",
            _ => "",
        };
        label(ground.size, label_place(shape), class, words.clone())
    };
    each(ground.landmarks.iter().enumerate().filter(|(_, it)| !it.label.is_empty() && !it.is_label_covered), draw)
}

#[component]
fn Backdrop(picture: Picture) -> impl IntoView {
    let found = RwSignal::new(None);
    spawn_local(async move { _ = found.try_set(Some(pictures::address(picture).await)) });
    let missing = || tr!("The picture is not on this device, as after a link. Opening its file brings it back.");
    move || {
        found.get().map(|address| match address {
            Some(address) => view! { <img class="layer picture" src=address alt="" draggable="false" /> }.into_any(),
            None => view! { <p class="no-picture">{missing()}</p> }.into_any(),
        })
    }
}

/// A whole map, with its secret features marked.
#[component]
pub fn Plan(#[prop(into)] map: Signal<Map>, run: Inches, #[prop(optional)] children: Option<Children>) -> AnyView {
    let secrets = move || (0..).zip(&map.read().features).filter(|it| it.1.secret).map(|it| it.0).collect();
    ground_plan(watched(move || (Ground::of(&map.read()), secrets())), run, children.map(|children| children()))
}

/// With the places of any secret features. The scale bar is one run long.
pub fn ground_plan(ground: ReadSignal<(Ground, Vec<usize>)>, run: Inches, over: Option<AnyView>) -> AnyView {
    let plan = PLANS_DRAWN.fetch_add(1, Ordering::Relaxed);
    let side = move |at: usize| move || ground.read().0.size[at].tenths().to_string();
    let name = move || {
        let (ground, _) = &*ground.read();
        let ([width, height], places) =
            (ground.size.map(words::length), ground.landmarks.iter().map(|it| it.label.clone()));
        words::facts([tr!("A map, {width} by {height}", width, height)].into_iter().chain(places))
    };
    let terrain = move || ground.with(|(ground, secrets)| drawing(ground.size, &ink::terrain(ground, secrets, plan)));
    view! {
        <div class="plan" style:--across=side(0) style:--down=side(1)>
            <Each of=move || ground.read().0.picture let:picture><Backdrop picture /></Each>
            <div class="layer terrain" role="img" aria-label=name inner_html=terrain></div>
            <svg class="layer labels" aria-hidden="true">
                {move || ground.with(|(ground, secrets)| labels(ground, secrets))}
            </svg>
            <span class="north" aria-hidden="true"><span>{tr!("north" => "N")}</span></span>
            <span class="scale" style:--length=run.tenths().to_string()>{move || words::short_length(run)}</span>
            {over}
        </div>
    }
    .into_any()
}
