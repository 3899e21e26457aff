//! A map drawn flat, in ink and a few tints. Its units are tenths of an inch.

use crate::app::skirmish::words;
use crate::app::state::watched::watched;
use crate::app::widgets::{each, svg};
use leptos::prelude::*;
use one_sitting::skirmish::views::{Ground, Landmark};
use one_sitting::skirmish::{Inches, Map, Point, Shape, Terrain};
use one_sitting::tr;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Each kind's hatching: the side of its tile, and the path on it.
const HATCHES: [(Terrain, u8, &str); 4] = [
    (Terrain::Water, 24, "M2 7q2.5-3 5 0t5 0M14 19q2.5-3 5 0t5 0"),
    (Terrain::Trees, 20, "M2 5a3 3 0 1 1 6 0M12 15a3 3 0 1 1 6 0"),
    (Terrain::Rough, 12, "M2 3h1M8 9h1M9 2h.5"),
    (Terrain::Pit, 6, "M0 0l6 6M6 0L0 6"),
];

/// A page may have several plans, and a hatching in a hidden one would not show in the others.
static PLANS_DRAWN: AtomicUsize = AtomicUsize::new(0);

fn outline(feature: &Landmark, attributes: &str) -> String {
    let frame = feature.shape.frame();
    let ([width, height], place) = (frame.size().map(Inches::tenths), format!("translate({})", pair(frame.centre())));
    let (across, down, turned) = (width / 2, height / 2, format!(r#"transform="{place} rotate({})""#, frame.turn));
    let points = feature.shape.points().iter().map(|&point| pair(point)).collect::<Vec<_>>().join(" ");
    let shape = match feature.shape {
        Shape::Box(_) => format!(r#"rect x="-{across}" y="-{down}" width="{width}" height="{height}" {turned}"#),
        Shape::Oval(_) => format!(r#"ellipse rx="{across}" ry="{down}" {turned}"#),
        Shape::Polygon { .. } => format!(r#"polygon points="{points}""#),
        Shape::Line { thickness, .. } => format!(r#"polyline points="{points}" stroke-width="{}""#, thickness.tenths()),
    };
    format!("<{shape} {attributes}/>")
}

pub(super) fn pair(point: Point) -> String {
    format!("{} {}", point.x().tenths(), point.y().tenths())
}

fn terrain(ground: &Ground, secrets: &[usize], plan: usize) -> String {
    let mut shapes = String::new();
    for (kind, side, path) in HATCHES.map(|(kind, side, path)| (kind.word(), side, path)) {
        let tile = format!(r#"width="{side}" height="{side}" patternUnits="userSpaceOnUse""#);
        shapes += &format!(r#"<pattern id="{kind}-{plan}" {tile}><path class="on-{kind}" d="{path}"/></pattern>"#);
    }
    for (at, feature) in ground.landmarks.iter().enumerate() {
        let states = [(secrets.contains(&at), " secret"), (feature.is_hollow, " hollow"), (feature.is_open, " open")];
        let (kind, states) = (feature.kind.word(), states.iter().filter(|it| it.0).map(|it| it.1).collect::<String>());
        shapes += &outline(feature, &format!(r#"class="{kind}{states}""#));
        if HATCHES.iter().any(|hatch| hatch.0 == feature.kind) && !matches!(feature.shape, Shape::Line { .. }) {
            shapes += &outline(feature, &format!(r#"fill="url(#{kind}-{plan})""#));
        }
    }
    drawing(ground.size, &shapes)
}

/// A line round one of its features, and a dot at each of its stops.
pub fn chosen_outline(map: &Map, feature: Option<usize>) -> String {
    let outline = |at: usize| Some(outline(Ground::of(map).landmarks.get(at)?, r#"class="chosen""#));
    let stops = feature.and_then(|at| map.features.get(at)).into_iter().flat_map(|it| &it.stops);
    let stops = stops.map(|&stop| format!(r#"<circle class="stop" transform="translate({})" r="5"/>"#, pair(stop)));
    drawing(map.size(), &feature.and_then(outline).into_iter().chain(stops).collect::<String>())
}

/// Shapes in the map's own units.
pub fn drawing(size: [Inches; 2], shapes: &str) -> String {
    svg(&format!("0 0 {} {}", size[0].tenths(), size[1].tenths()), shapes)
}

/// Placed by per cent, so that they keep their size when the map is zoomed.
fn labels(ground: &Ground, secrets: &[usize]) -> Vec<AnyView> {
    let [width, height] = ground.size.map(Inches::tenths);
    let label = |(at, feature): (usize, &Landmark)| {
        let centre = feature.shape.frame().centre();
        let [x, y] = [(centre.x(), width), (centre.y(), height)]
            .map(|(at, side)| (1000 * at.tenths() / side).clamp(40, 960))
            .map(|share| format!("{}.{}%", share / 10, share % 10));
        view! { <text x=x y=y class:secret=secrets.contains(&at)>{feature.label.clone()}</text> }
    };
    each(ground.landmarks.iter().enumerate().filter(|(_, it)| !it.label.is_empty() && !it.is_label_covered), label)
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
    let terrain = move || ground.with(|(ground, secrets)| terrain(ground, secrets, plan));
    view! {
        <div class="plan" style:--across=side(0) style:--down=side(1)>
            <div class="layer terrain" role="img" aria-label=name inner_html=terrain></div>
            <svg class="layer labels" aria-hidden="true">
                {move || ground.with(|(ground, secrets)| labels(ground, secrets))}
            </svg>
            <span class="north" aria-hidden="true">{tr!("north" => "N")}</span>
            <span class="scale" style:--length=run.tenths().to_string()>{move || words::short_length(run)}</span>
            {over}
        </div>
    }
    .into_any()
}
