//! Sight, cover and ways, on ground with each preset.

use one_sitting::skirmish::*;
use serde_json::{Value, json};

pub fn map(features: Value) -> Map {
    serde_json::from_value(json!({ "width": 40, "height": 40, "features": features })).unwrap()
}

/// A box with a preset's properties.
pub fn block(preset: Preset, [x, y, width, height]: [f64; 4]) -> Value {
    with(preset, json!({ "kind": "wall", "x": x, "y": y, "width": width, "height": height }))
}

pub fn with(preset: Preset, mut feature: Value) -> Value {
    let properties = serde_json::to_value(preset.properties()).unwrap();
    feature.as_object_mut().unwrap().extend(properties.as_object().unwrap().clone());
    feature
}

fn wall(points: Value) -> Value {
    with(Preset::Solid, json!({ "kind": "wall", "shape": "line", "points": points }))
}

fn survey<const N: usize>(features: [Value; N]) -> Survey {
    Survey::of(map(features.to_vec().into()))
}

/// The cover of the second against the first. `None` if it is out of sight.
fn seen(survey: &Survey, [x1, y1, x2, y2]: [f64; 4]) -> Option<Option<Cover>> {
    let (firer, target) = (Point::new(x1, y1), Point::new(x2, y2));
    survey.sees(firer, target).then(|| survey.cover(firer, target))
}

fn way(survey: &Survey, pace: Pace, [x1, y1, x2, y2]: [f64; 4]) -> Option<f64> {
    survey.route(Point::new(x1, y1), Point::new(x2, y2), pace).map(|route| route.length().get())
}

#[test]
fn a_solid_blocks_sight_gives_a_corner_and_is_gone_round() {
    let shed = survey([block(Preset::Solid, [20.0, 20.0, 4.0, 8.0])]);
    assert_eq!(seen(&shed, [10.0, 20.0, 30.0, 20.0]), None);
    assert_eq!(seen(&shed, [10.0, 10.0, 30.0, 10.0]), Some(None));
    // Its north side is at 16. Whoever hugs the corner has it, and a firer who leans round it gives none away.
    assert_eq!(seen(&shed, [2.0, 15.0, 22.6, 16.2]), Some(Some(Cover::Corner)));
    assert_eq!(seen(&shed, [22.6, 16.2, 2.0, 15.0]), Some(None));
    // Two legs of 8 by 4 and one of 4, each a little longer for keeping clear of the wall.
    assert_eq!(way(&shed, Pace::Walk, [10.0, 20.0, 30.0, 20.0]), Some(22.0));
}

#[test]
fn a_line_that_grazes_a_corner_or_runs_along_a_wall_is_blocked_and_the_base_beside_it_is_not() {
    let shed = survey([block(Preset::Solid, [20.0, 20.0, 4.0, 8.0])]);
    for line in [[10.0, 16.0, 30.0, 16.0], [14.0, 20.0, 22.0, 12.0]] {
        assert_eq!(seen(&shed, line), Some(Some(Cover::Corner)), "{line:?}");
    }
    let terrace = survey([[20.0, 16.0, 4.0, 8.0], [20.0, 24.0, 4.0, 8.0]].map(|it| block(Preset::Solid, it)));
    assert_eq!(seen(&terrace, [10.0, 20.0, 30.0, 20.0]), None);
    let chequered = survey([[18.0, 18.0, 4.0, 4.0], [22.0, 22.0, 4.0, 4.0]].map(|it| block(Preset::Solid, it)));
    assert_eq!(seen(&chequered, [17.0, 23.0, 23.0, 17.0]), None);
    assert!(way(&chequered, Pace::Walk, [19.0, 21.0, 21.0, 19.0]) > Some(14.0));
}

#[test]
fn a_base_that_overlaps_a_thin_wall_sees_nothing_through_it() {
    assert_eq!(seen(&survey([wall(json!([[20, 0], [20, 40]]))]), [19.8, 10.0, 20.3, 30.0]), None);
}

#[test]
fn a_low_wall_covers_only_whoever_is_just_behind_it_and_is_crossed_at_a_walk() {
    let yard = survey([block(Preset::Low, [20.0, 20.0, 0.5, 10.0])]);
    assert_eq!(seen(&yard, [10.0, 20.0, 21.0, 20.0]), Some(Some(Cover::Low)));
    for line in [[21.0, 20.0, 10.0, 20.0], [10.0, 20.0, 24.0, 20.0], [30.0, 20.0, 21.0, 20.0]] {
        assert_eq!(seen(&yard, line), Some(None), "{line:?}");
    }
    assert_eq!(way(&yard, Pace::Walk, [18.0, 20.0, 22.0, 20.0]), Some(4.0));
    assert!(way(&yard, Pace::Run, [18.0, 20.0, 22.0, 20.0]) > Some(11.0));
}

#[test]
fn a_room_is_seen_into_by_its_window_and_entered_by_its_door() {
    let house = |door: Preset| {
        let room = block(Preset::Room, [20.0, 20.0, 10.0, 10.0]);
        survey([room, block(Preset::Window, [15.0, 20.0, 0.6, 2.0]), block(door, [20.0, 25.0, 0.3, 0.6])])
    };
    let shut = house(Preset::Door);
    assert_eq!(seen(&shut, [5.0, 20.0, 16.0, 20.0]), Some(Some(Cover::Window)));
    assert_eq!(seen(&shut, [16.0, 20.0, 5.0, 20.0]), Some(None));
    assert_eq!(seen(&shut, [17.0, 17.0, 23.0, 23.0]), Some(None));
    assert_eq!(seen(&shut, [20.0, 30.0, 20.0, 22.0]), None);
    // The doorway is under a third of a base wide.
    assert_eq!(way(&shut, Pace::Run, [20.0, 30.0, 20.0, 22.0]), Some(8.0));
    assert!(way(&shut, Pace::Walk, [14.0, 20.0, 16.0, 20.0]) > Some(16.0));
    assert_eq!(way(&house(Preset::LockedDoor), Pace::Walk, [20.0, 30.0, 20.0, 22.0]), None);
}

#[test]
fn sight_reaches_two_inches_into_a_wood_or_smoke() {
    for (preset, run) in [(Preset::Wood, false), (Preset::Smoke, true)] {
        let wood = survey([block(preset, [20.0, 20.0, 10.0, 10.0])]);
        assert_eq!(seen(&wood, [5.0, 20.0, 17.0, 20.0]), Some(Some(Cover::Foliage)));
        assert_eq!(seen(&wood, [17.0, 20.0, 5.0, 20.0]), Some(None));
        assert_eq!(seen(&wood, [5.0, 20.0, 17.1, 20.0]), None);
        assert_eq!(way(&wood, Pace::Run, [10.0, 20.0, 30.0, 20.0]) == Some(20.0), run);
    }
}

#[test]
fn a_ditch_or_a_foxhole_covers_whoever_is_in_it_from_anyone_outside() {
    for (preset, cover) in [(Preset::Ditch, Cover::Ditch), (Preset::Foxhole, Cover::Foxhole)] {
        let dug = survey([block(preset, [20.0, 20.0, 12.0, 2.0])]);
        assert_eq!(seen(&dug, [20.0, 5.0, 20.0, 20.0]), Some(Some(cover)));
        assert_eq!([[20.0, 20.0, 20.0, 5.0], [15.0, 20.0, 25.0, 20.0]].map(|it| seen(&dug, it)), [Some(None); 2]);
    }
}

#[test]
fn deep_water_is_seen_across_and_crossed_only_by_a_bridge() {
    let (river, across) = (block(Preset::Barrier, [20.0, 20.0, 44.0, 4.0]), [20.0, 15.0, 20.0, 25.0]);
    let bridge = block(Preset::Deck, [20.0, 20.0, 2.0, 6.0]);
    assert_eq!(seen(&survey([river.clone()]), across), Some(None));
    assert_eq!(way(&survey([river.clone(), bridge.clone()]), Pace::Run, across), Some(10.0));
    // It opens only what is under it.
    assert_eq!(way(&survey([bridge, river]), Pace::Run, across), None);
}

#[test]
fn a_secret_shape_blocks_nothing_that_would_give_it_away() {
    let mut lorry = block(Preset::Solid, [20.0, 20.0, 4.0, 8.0]);
    lorry["secret"] = json!(true);
    let (yard, across) = (survey([lorry]), [10.0, 20.0, 30.0, 20.0]);
    assert_eq!((seen(&yard, across), way(&yard, Pace::Run, across)), (Some(None), Some(20.0)));
}

#[test]
fn at_night_sight_stops_at_its_limit() {
    let night = Survey::of(serde_json::from_value(json!({ "width": 40, "height": 40, "sight_limit": 8 })).unwrap());
    assert_eq!([13.0, 13.1].map(|x| seen(&night, [5.0, 5.0, x, 5.0])), [Some(None), None]);
}

#[test]
fn something_thrown_bounces_off_a_wall_and_goes_over_a_low_one() {
    let yard = survey([wall(json!([[20, 0], [20, 40]])), block(Preset::Low, [17.0, 20.0, 0.5, 40.0])]);
    let flight = yard.flight(Point::new(15.9, 10.0), Point::new(22.9, 17.0));
    assert_eq!((flight.len(), flight[1]), (2, Point::new(16.9, 17.0)));
}

#[test]
fn a_map_with_too_many_sides_is_refused() {
    let points: Vec<[f64; 2]> = (0..6_000).map(|at| [f64::from(at % 40), f64::from(at / 200)]).collect();
    let mut file: Value = serde_json::from_str(crate::table::FORD).unwrap();
    file["map"]["features"] = json!([wall(json!(points)), wall(json!(points))]);
    let problems = scenario::read(&file.to_string()).unwrap_err();
    assert_eq!(problems[0].message, "A map's shapes may have 10000 sides in all.");
}

#[test]
fn a_tangle_of_walls_is_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    let points: Vec<[u8; 2]> = (0..5_000).map(|_| [rng.u8(..40), rng.u8(..40)]).collect();
    let mut file: Value = serde_json::from_str(crate::table::FORD).unwrap();
    file["map"]["features"] = json!([wall(json!(points))]);
    assert!(scenario::read(&file.to_string()).unwrap_err()[0].message.contains("cross 20000 times"));
}
