//! Terrain, drawn as a battle plan is: flat tints, a few hatchings, and the heaviest line for what blocks sight.
//! The colours are the stylesheet's.

mod nature;
mod pen;
mod things;

use one_sitting::skirmish::views::{Ground, Landmark};
use one_sitting::skirmish::{Shape, Terrain};
use pen::Patch;
use things::laid_in;

/// Each one's name, the size of its tile, and the path on it.
const HATCHINGS: [(&str, [u8; 2], &str); 7] = [
    (
        "grass",
        [110, 90],
        "M12 20l-1-3M14 20v-4M16 20l1-3M70 12l-1-3M72 12l1-3\
         M48 56l-1-3M50 56v-4M52 56l1-3M94 70l-1-3M96 70l1-3M22 80h.1M88 38h.1",
    ),
    ("waves", [44, 30], "M3 8q3-2.5 6 0t6 0M25 23q3-2.5 6 0t6 0"),
    ("stones", [19, 17], "M2 4l2-2 2 2M11 12l2-2.5 2.5 2.500M13 3h.1M4 12h.1M8 8h.1M17 16h.1"),
    ("furrows", [7, 6], "M0 5h7M2 4.500l-.8-2.500M3 4.500l.8-2.5"),
    ("flags", [20, 20], "M0 .5h20M0 10.500h20M5 .5v10M15 10.500v10"),
    ("boards", [40, 10], "M0 .5h40M0 5.500h40M8 .5v5M28 5.500v5"),
    ("slates", [6, 4], "M0 .5h6"),
];
/// On one map.
const MOST_CROWNS: usize = 1_500;

struct Drawing {
    /// Tells its hatchings from those of the page's other plans.
    plan: usize,
    crowns_each: usize,
}

fn patch(Landmark { kind, shape, .. }: &Landmark) -> Patch {
    match kind {
        Terrain::Road | Terrain::Railway => Patch::strip(shape).rounded(25.0),
        Terrain::Hedge | Terrain::Fence => Patch::strip(shape),
        Terrain::Water | Terrain::Rough | Terrain::Pit | Terrain::Trees | Terrain::Smoke => {
            Patch::of(shape).rounded(8.0)
        }
        _ => Patch::of(shape),
    }
}

/// Drawn for all of a run of like features before any is filled, so that roads and walls join.
fn casing(feature: &Landmark) -> String {
    let (patch, weight) = (patch(feature), if feature.blocks_sight { 1.2 } else { 0.6 });
    match feature.kind {
        _ if feature.is_hollow => String::new(),
        Terrain::Building | Terrain::Rock => patch.coat("cast", weight) + &patch.coat("ink", weight),
        Terrain::Road | Terrain::Water | Terrain::Wall | Terrain::Furniture | Terrain::Paving => {
            patch.coat("ink", weight)
        }
        Terrain::Railway => patch.coat("tint", 0.0),
        Terrain::Vehicle | Terrain::Train => patch.coat("cast", 0.0),
        _ => String::new(),
    }
}

impl Drawing {
    fn hatching(&self, name: &str) -> String {
        format!("{name}-{}", self.plan)
    }

    fn feature(&self, feature: &Landmark) -> String {
        let (patch, shape) = (patch(feature), &feature.shape);
        let (tint, hatched) = (patch.coat("tint", 0.0), |name| patch.hatched(&self.hatching(name)));
        let frame = if let Shape::Box(frame) | Shape::Oval(frame) = shape { Some(*frame) } else { None };
        let frame = frame.or_else(|| shape.as_a_bar().filter(|_| feature.kind == Terrain::Door));
        let is_round = matches!(shape, Shape::Oval(_));
        match (feature.kind, frame, patch.width) {
            (kind, _, None) if feature.is_hollow => {
                let floor = if kind == Terrain::Building { "boards" } else { "flags" };
                patch.line("cast", 3.5) + &patch.coat("floor", 0.0) + &hatched(floor) + &patch.line("walls", 3.5)
            }
            (Terrain::Road, _, Some(width)) => {
                tint + &[-0.18, 0.18].map(|side| patch.beside(width * side).line("ruts", 0.6)).concat()
            }
            (Terrain::Railway, _, Some(width)) => {
                let rails = [-0.2, 0.2].map(|side| patch.beside(width * side).line("rails", 1.1));
                patch.line("sleepers", width * 0.7) + &rails.concat()
            }
            (Terrain::Hedge, _, Some(width)) => {
                let width = width.max(5.0);
                patch.line("leaves cast", width + 2.5)
                    + &patch.line("leaves ink", width + 2.5)
                    + &patch.line("leaves tint", width + 1.0)
                    + &patch.line("sprigs", width * 0.4)
            }
            (Terrain::Fence, ..) => patch.line("ink", 0.9) + &patch.line("posts ink", 3.0),
            (Terrain::Wall, _, Some(width)) => tint + &patch.line("joints", width),
            (Terrain::Pit, _, Some(width)) => {
                tint + &patch.line("hachures", width) + &patch.line("bottom", width * 0.35)
            }
            (Terrain::Pit, _, None) => tint + &patch.inset(2.5).line("hachures", 5.0) + &patch.line("ink", 1.0),
            (Terrain::Water, _, None) => tint + &patch.inset(3.0).line("shallows", 1.2) + &hatched("waves"),
            (Terrain::Water, ..) => tint + &hatched("waves"),
            (Terrain::Rough, ..) => tint + &hatched("stones"),
            (Terrain::Crops, ..) => tint + &hatched("furrows"),
            (Terrain::Paving, ..) => tint + &hatched("flags"),
            (Terrain::Trees | Terrain::Smoke | Terrain::Hedge, ..) => tint + &nature::crowns(shape, self.crowns_each),
            (Terrain::Rock, _, None) => tint + &nature::facets(&patch),
            (Terrain::Building, Some(frame), _) if !is_round => {
                tint + &laid_in(frame, |half| things::roof(half, &self.hatching("slates")))
            }
            (Terrain::Building, _, None) => tint + &hatched("slates") + &nature::facets(&patch),
            (Terrain::Furniture, _, None) => tint + &patch.inset(2.5).line("ink", 0.4),
            (Terrain::Door, Some(frame), _) => laid_in(frame, |half| things::door(half, feature.is_open)),
            (Terrain::Window, Some(frame), _) => laid_in(frame, things::window),
            (Terrain::Vehicle, Some(frame), _) => laid_in(frame, things::lorry),
            (Terrain::Train, Some(frame), _) => laid_in(frame, things::train),
            (Terrain::Boat, Some(frame), _) if is_round => laid_in(frame, things::hull),
            (Terrain::Boat, None, None) => {
                tint + &hatched("boards") + &patch.inset(2.5).line("ink", 0.5) + &patch.line("ink", 1.6)
            }
            (Terrain::Boat | Terrain::Bridge, Some(frame), _) => laid_in(frame, things::deck),
            (Terrain::Mark, ..) => tint + &patch.line("ink", 0.8),
            _ => tint,
        }
    }
}

pub fn outline(class: &str, shape: &Shape) -> String {
    pen::path(class, &Patch::of(shape).course())
}

/// With the places of any secret features, and a number that no other plan on the page has.
pub fn terrain(ground: &Ground, secrets: &[usize], plan: usize) -> String {
    let woods =
        ground.landmarks.iter().filter(|it| matches!(it.kind, Terrain::Trees | Terrain::Smoke | Terrain::Hedge));
    let drawing = Drawing { plan, crowns_each: (MOST_CROWNS / woods.count().max(1)).max(1) };
    let pattern = |(name, [width, height], path): (&str, [u8; 2], &str)| {
        let (id, path) = (drawing.hatching(name), pen::path(&format!("hatching {name}"), path));
        format!(
            r#"<pattern id="{id}" width="{width}" height="{height}" patternUnits="userSpaceOnUse">{path}</pattern>"#
        )
    };
    let mut shapes = HATCHINGS.map(pattern).concat();
    if ground.picture.is_none() {
        shapes += &format!(r#"<rect width="100%" height="100%" fill="url(#{})"/>"#, drawing.hatching("grass"));
    }
    let classes = |(at, it): (usize, &Landmark)| {
        let states = [(secrets.contains(&at), " secret"), (it.blocks_sight, " opaque"), (it.is_open, " open")];
        it.kind.word().to_owned() + &states.iter().filter(|it| it.0).map(|it| it.1).collect::<String>()
    };
    let features: Vec<(String, &Landmark)> =
        ground.landmarks.iter().enumerate().map(|it| (classes(it), it.1)).collect();
    let joins = |it: &Landmark| {
        matches!(it.kind, Terrain::Road | Terrain::Railway | Terrain::Water | Terrain::Wall | Terrain::Paving)
    };
    for alike in features.chunk_by(|one, other| one.0 == other.0 && joins(one.1)) {
        let casings: String = alike.iter().map(|it| casing(it.1)).collect();
        let fillings: String =
            alike.iter().map(|it| format!(r#"<g class="feature">{}</g>"#, drawing.feature(it.1))).collect();
        shapes += &format!(r#"<g class="{}">{casings}{fillings}</g>"#, alike[0].0);
    }
    if ground.is_dark {
        shapes += r#"<rect class="dusk" width="100%" height="100%"/>"#;
    }
    shapes + &secrets.iter().map(|&at| outline("unseen-by-players", &ground.landmarks[at].shape)).collect::<String>()
}
