//! What holds on any ground. Most places are on a half-inch grid, so that lines often graze corners and walls.

use crate::terrain::{map, with};
use fastrand::Rng;
use one_sitting::skirmish::*;
use serde_json::{Value, json};

const SEEDS: u64 = 60;
/// Takes a place on the map to the same on a turned or mirrored one.
type Change = fn([f64; 2]) -> [f64; 2];

fn place(rng: &mut Rng) -> [f64; 2] {
    let steps = if rng.u8(..4) == 0 { 10 } else { 2 };
    [(); 2].map(|()| f64::from(rng.u32(8 * steps..32 * steps)) / f64::from(steps))
}

/// The same seed gives the same ground, under a change that adds so many degrees, and may mirror it first.
fn ground(seed: u64, change: Change, degrees: i32, is_mirrored: bool) -> Map {
    let rng = &mut Rng::with_seed(seed);
    let feature = |_| {
        let ([x, y], turn) = (place(rng), if rng.bool() { 0 } else { 15 * rng.i32(0..12) });
        let near = |rng: &mut Rng| change([x, y].map(|at| at + f64::from(rng.i8(-5..=5))));
        let ([x, y], turn) = (change([x, y]), degrees + if is_mirrored { -turn } else { turn });
        let shape = match rng.choice(["box", "box", "oval", "line", "polygon"]).unwrap() {
            shape @ ("box" | "oval") => {
                json!({ "shape": shape, "x": x, "y": y, "width": rng.u8(1..8), "height": rng.u8(1..8), "turn": turn })
            }
            shape => json!({ "shape": shape, "points": [near(rng), near(rng), near(rng), near(rng)] }),
        };
        let mut feature = with(if rng.bool() { Preset::Solid } else { rng.choice(Preset::ALL).unwrap() }, shape);
        feature["kind"] = json!("wall");
        feature
    };
    map((0..12).map(feature).collect::<Value>())
}

fn pairs(seed: u64) -> impl Iterator<Item = [[f64; 2]; 2]> {
    let mut rng = Rng::with_seed(seed + SEEDS);
    (0..40).map(move |_| [place(&mut rng), place(&mut rng)])
}

fn point([x, y]: [f64; 2]) -> Point {
    Point::new(x, y)
}

fn path(survey: &Survey, [from, to]: [Point; 2]) -> Option<Route> {
    survey.route(from, to, Pace::Walk).filter(|_| [from, to].iter().all(|&at| survey.has_room_at(at, Pace::Walk)))
}

fn is_as_long(one: Option<Route>, other: Option<Route>) -> bool {
    match [one, other].map(|route| route.map(|it| it.length().tenths())) {
        [Some(one), Some(other)] => (one - other).abs() <= 1,
        [one, other] => one == other,
    }
}

#[test]
fn sight_is_mutual_and_a_way_is_as_long_there_as_back() {
    let mut seen = [0, 0];
    for seed in 0..SEEDS {
        let survey = Survey::of(ground(seed, |at| at, 0, false));
        for [one, other] in pairs(seed).map(|pair| pair.map(point)) {
            assert_eq!(survey.sees(one, other), survey.sees(other, one), "seed {seed}: {one:?} {other:?}");
            let [there, back] = [[one, other], [other, one]].map(|ends| path(&survey, ends));
            assert!(is_as_long(there.clone(), back.clone()), "seed {seed}: {there:?} {back:?}");
            seen[usize::from(survey.sees(one, other))] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 300), "{seen:?}");
}

/// Going by the shapes themselves, and not by anything that the survey has worked out.
fn is_blocked(map: &Map, at: Point) -> bool {
    let blocks = |it: &Feature| it.properties.going == Going::Blocked || it.properties.door == Some(Door::Locked);
    // Well inside, since an oval is taken as a polygon and a place is rounded. A room is left to its own test.
    let is_inside =
        |it: &Feature| [[0.1, 0.0], [-0.1, 0.0], [0.0, 0.1], [0.0, -0.1]].iter().all(|&way| it.holds(at.shifted(way)));
    let is_opening = |it: &&Feature| it.properties.opening && it.shape.is_within(at, 0.3);
    let mut uncovered = map.features.iter().rev().take_while(|it| !is_opening(it));
    uncovered.any(|it| blocks(it) && !it.properties.hollow && is_inside(it))
}

#[test]
fn no_way_crosses_what_blocks_it_and_a_clear_one_is_straight() {
    let mut bent = 0;
    for seed in 0..SEEDS {
        let survey = Survey::of(ground(seed, |at| at, 0, false));
        for ends in pairs(seed).map(|pair| pair.map(point)) {
            let Some(route) = path(&survey, ends) else { continue };
            assert!(route.end() == ends[1] && route.length() >= ends[0].distance(ends[1]), "seed {seed}: {route:?}");
            let steps = (0..route.length().tenths()).map(|tenths| route.cut((f64::from(tenths) / 10.0).into()).end());
            assert_eq!(steps.clone().find(|&at| is_blocked(survey.map(), at)), None, "seed {seed}: {route:?}");
            bent += usize::from(route.points().len() > 2);
        }
    }
    assert!(bent > 300, "{bent}");
}

#[test]
fn turning_or_mirroring_the_whole_map_changes_no_answer() {
    let changes: [(Change, i32, bool); 3] = [
        (|[x, y]| [40.0 - y, x], 90, false),
        (|[x, y]| [40.0 - x, 40.0 - y], 180, false),
        (|[x, y]| [40.0 - x, y], 0, true),
    ];
    for seed in 0..SEEDS {
        let plain = Survey::of(ground(seed, |at| at, 0, false));
        for (change, degrees, is_mirrored) in changes {
            let changed = Survey::of(ground(seed, change, degrees, is_mirrored));
            for pair in pairs(seed) {
                let (ends, its_ends) = (pair.map(point), pair.map(change).map(point));
                let seen = |survey: &Survey, [one, other]: [Point; 2]| {
                    survey.sees(one, other).then(|| survey.cover(one, other))
                };
                assert_eq!(seen(&plain, ends), seen(&changed, its_ends), "seed {seed}, {degrees}: {pair:?}");
                let (own, its) = (path(&plain, ends), path(&changed, its_ends));
                assert!(is_as_long(own.clone(), its.clone()), "seed {seed}, {degrees}: {own:?} {its:?}");
            }
        }
    }
}

#[test]
fn among_many_crooked_walls_a_short_clear_step_is_a_way() {
    for seed in 0..SEEDS / 4 {
        let rng = &mut Rng::with_seed(seed);
        let wall = |_| {
            let (mut at, mut heading) = (Point::new(rng.f64() * 40.0, rng.f64() * 40.0), rng.f64() * 7.0);
            let step = |_| {
                heading += rng.f64() - 0.5;
                at = at.shifted([heading.cos() / 2.0, heading.sin() / 2.0]);
                at
            };
            with(
                Preset::Solid,
                json!({ "kind": "wall", "shape": "line", "points": (0..10).map(step).collect::<Vec<_>>() }),
            )
        };
        let survey = Survey::of(map((0..60).map(wall).collect::<Value>()));
        let is_clear = |at: &Point| survey.map().features.iter().all(|it| !it.shape.is_within(*at, 1.0));
        for [from, to] in pairs(seed).map(|pair| pair.map(point)) {
            assert!(is_as_long(path(&survey, [from, to]), path(&survey, [to, from])), "seed {seed}: {from:?} {to:?}");
            let step = path(&survey, [from, from.shifted([0.5, 0.0])]).map(|it| it.length().get());
            assert!(step == Some(0.5) || !is_clear(&from), "seed {seed}: {from:?}");
        }
    }
}

/// By the number of times that the outlines wind round it.
fn is_in(outlines: &[Vec<Point>], at: Point) -> bool {
    let winding = |[from, to]: [Point; 2]| {
        let ([x1, y1], [x2, y2]) = (at.way_to(from), at.way_to(to));
        (x1 * y2 - y1 * x2).atan2(x1 * x2 + y1 * y2)
    };
    let sides = outlines.iter().flat_map(|it| (0..it.len()).map(|at| [it[at], it[(at + 1) % it.len()]]));
    sides.map(winding).sum::<f64>().abs() > 3.0
}

#[test]
fn the_ground_that_is_tinted_is_that_which_a_way_reaches() {
    let (mut counts, mut wrong) = ([0; 3], 0);
    for seed in 0..SEEDS {
        let survey = Survey::of(ground(seed, |at| at, 0, false));
        for from in pairs(seed).take(4).map(|pair| point(pair[0])).filter(|&at| survey.has_room_at(at, Pace::Walk)) {
            let (outlines, rng) = (survey.reach(from, 8.into(), Pace::Walk), &mut Rng::with_seed(seed));
            for to in (0..40).map(|_| from.shifted([(); 2].map(|()| rng.f64() * 16.0 - 8.0))) {
                // An outline is rounded, so a place counts only if all round it is alike.
                let round =
                    [[0.0, -0.3], [0.3, -0.1], [0.2, 0.2], [-0.2, 0.2], [-0.3, -0.1]].map(|way| to.shifted(way));
                let reached = round.map(|at| path(&survey, [from, at]).is_some_and(|way| way.length() <= 8.into()));
                if reached == [reached[0]; 5] {
                    let tinted = round.iter().filter(|&&at| is_in(&outlines, at)).count();
                    wrong += usize::from((tinted > 2) != reached[0]);
                    counts[path(&survey, [from, to])
                        .filter(|_| reached[0])
                        .map_or(0, |way| way.points().len().clamp(2, 3) - 1)] += 1;
                }
            }
        }
    }
    // Where a place straddles a thin wall, the rounding can still tell.
    assert!(counts.iter().all(|&count| count > 200) && wrong * 1000 < counts.iter().sum(), "{wrong} of {counts:?}");
}
