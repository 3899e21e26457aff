//! A map drawn flat, in ink and a few tints. Its units are tenths of an inch.

use crate::app::skirmish::words;
use crate::app::widgets::*;
use leptos::prelude::*;
use one_sitting::skirmish::scenario::{Feature, Inches, Map, Shape, Terrain};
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

fn outline(feature: &Feature, attributes: &str) -> String {
    let ([width, height], centre) = (feature.size().map(Inches::tenths), feature.centre());
    let (x, y, across, down) = (centre.x().tenths(), centre.y().tenths(), width / 2, height / 2);
    let shape = match feature.shape() {
        Shape::Box => format!(r#"rect x="-{across}" y="-{down}" width="{width}" height="{height}""#),
        Shape::Oval => format!(r#"ellipse rx="{across}" ry="{down}""#),
    };
    format!(r#"<{shape} transform="translate({x} {y}) rotate({})" {attributes}/>"#, feature.turn())
}

fn terrain(map: &Map, plan: usize) -> String {
    let mut shapes = String::new();
    for (kind, side, path) in HATCHES.map(|(kind, side, path)| (kind.word(), side, path)) {
        let tile = format!(r#"width="{side}" height="{side}" patternUnits="userSpaceOnUse""#);
        shapes += &format!(r#"<pattern id="{kind}-{plan}" {tile}><path class="on-{kind}" d="{path}"/></pattern>"#);
    }
    for feature in map.features() {
        let (kind, secret) = (feature.kind().word(), if feature.is_secret() { " secret" } else { "" });
        shapes += &outline(feature, &format!(r#"class="{kind}{secret}""#));
        if HATCHES.iter().any(|hatch| hatch.0 == feature.kind()) {
            shapes += &outline(feature, &format!(r#"fill="url(#{kind}-{plan})""#));
        }
    }
    drawing(map, &shapes)
}

/// A line round one of its features.
pub fn chosen_outline(map: &Map, feature: Option<usize>) -> String {
    let feature = feature.and_then(|at| map.features().get(at));
    drawing(map, &feature.map(|feature| outline(feature, r#"class="chosen""#)).unwrap_or_default())
}

/// Shapes in the map's own units.
pub fn drawing(map: &Map, shapes: &str) -> String {
    let [width, height] = map.size().map(Inches::tenths);
    svg(&format!("0 0 {width} {height}"), shapes)
}

/// Placed by per cent, so that they keep their size when the map is zoomed.
fn labels(map: &Map) -> Vec<AnyView> {
    let [width, height] = map.size().map(Inches::tenths);
    let label = |feature: &Feature| {
        let [x, y] = [(feature.centre().x(), width), (feature.centre().y(), height)]
            .map(|(at, side)| (1000 * at.tenths() / side).clamp(40, 960))
            .map(|share| format!("{}.{}%", share / 10, share % 10));
        view! { <text x=x y=y class:secret=feature.is_secret()>{feature.label().to_owned()}</text> }
    };
    // A lorry on a ferry hides the ferry's name.
    let is_under = |at: usize, feature: &Feature| {
        let is_named_and_over = |it: &Feature| it.moves() && !it.label().is_empty() && it.holds(feature.centre());
        map.features()[at + 1..].iter().any(is_named_and_over)
    };
    let named = map.features().iter().enumerate().filter(|(_, feature)| !feature.label().is_empty());
    each(named.filter(|&(at, feature)| !is_under(at, feature)).map(|(_, feature)| feature), label)
}

#[component]
pub fn Plan(
    #[prop(into)] map: Signal<Map>,
    /// The scale bar is one run long.
    run: Inches,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (map, plan) = (Memo::new(move |_| map.get()), PLANS_DRAWN.fetch_add(1, Ordering::Relaxed));
    let side = move |at: usize| move || map.read().size()[at].tenths().to_string();
    let name = move || {
        let (map, [width, height]) = (map.get(), map.read().size().map(words::length));
        let places = map.features().iter().map(|feature| feature.label().to_owned());
        words::facts([tr!("A map, {width} by {height}", width, height)].into_iter().chain(places))
    };
    view! {
        <div class="plan" style:--across=side(0) style:--down=side(1)>
            <div class="layer terrain" role="img" aria-label=name inner_html=move || terrain(&map.read(), plan)></div>
            <svg class="layer labels" aria-hidden="true">{move || labels(&map.read())}</svg>
            <span class="north" aria-hidden="true">{tr!("north" => "N")}</span>
            <span class="scale" style:--length=run.tenths().to_string()>{move || words::short_length(run)}</span>
            {children.map(|children| children())}
        </div>
    }
}
