//! Maps that people bring, and the pictures that files carry.

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use one_sitting::picture::{Picture, unpack};
use one_sitting::save::{Contents, Kind};
use one_sitting::skirmish::map_file::{Format, UniversalVtt};
use one_sitting::skirmish::*;
use serde_json::{Value, json};

pub const TWO_ROOMS: &str = include_str!("../fixtures/maps/two-rooms.dd2vtt");

fn changed(change: impl FnOnce(&mut Value)) -> Result<UniversalVtt, String> {
    let mut file: Value = TWO_ROOMS.parse().unwrap();
    change(&mut file);
    UniversalVtt::read(file.to_string().as_bytes()).map_err(|problem| problem.to_string())
}

fn sees(map: &Map, [x1, y1, x2, y2]: [f64; 4]) -> bool {
    Survey::of(map.clone()).sees(Point::new(x1, y1), Point::new(x2, y2))
}

fn way(map: &Map, [x1, y1, x2, y2]: [f64; 4]) -> Option<f64> {
    Some(Survey::of(map.clone()).route(Point::new(x1, y1), Point::new(x2, y2), Pace::Walk)?.length().get())
}

fn points(all: &[[f64; 2]]) -> Vec<Point> {
    all.iter().map(|&[x, y]| Point::new(x, y)).collect()
}

#[test]
fn walls_objects_and_doors_are_measured_from_the_pictures_corner() {
    let UniversalVtt { map, image, warnings } = changed(|_| {}).unwrap();
    assert_eq!((map.size().map(Inches::get), warnings), ([20.0, 10.0], vec![]));
    assert!(image.unwrap().starts_with(b"\x89PNG"));
    let (wall, object, shut, open) =
        ([8.0, 2.0, 12.0, 2.0], [4.5, 0.3, 4.5, 4.0], [8.0, 4.5, 12.0, 4.5], [8.0, 8.5, 12.0, 8.5]);
    assert_eq!([wall, object, shut, open].map(|line| sees(&map, line)), [false, false, false, true]);
    assert_eq!(way(&map, shut), Some(4.0));
    assert!(way(&map, wall).unwrap() > 5.5);
}

#[test]
fn what_lies_outside_a_cropped_picture_is_left_out() {
    let map = changed(|_| {}).unwrap().map;
    assert_eq!(map.features.len(), 6);
    let corners = map.features.iter().flat_map(|it| it.shape.points());
    assert!(corners.into_iter().all(|&at| map.within(at).distance(at).get() < 0.3));
}

#[test]
fn a_square_is_an_inch_unless_no_map_could_be_that_size() {
    let sized = |x: f64, y: f64| {
        changed(|file| file["resolution"]["map_size"] = json!({"x": x, "y": y}))
            .map(|it| it.map.size().map(Inches::get))
    };
    assert_eq!([sized(8.0, 8.0), sized(100.0, 100.0)], [Ok([8.0; 2]), Ok([100.0; 2])]);
    assert_eq!([sized(288.0, 100.0), sized(2.0, 3.0)], [Ok([144.0, 50.0]), Ok([4.0, 6.0])]);
    for [x, y] in [[0.0, 0.0], [-5.0, -5.0], [1e300, 1.0], [10.0, 0.0]] {
        assert!(sized(x, y).unwrap_err().starts_with("resolution.map_size"));
    }
}

#[test]
fn a_town_whose_every_wall_is_a_line_of_its_own_fits() {
    let (mut walls, mut doors) = (Vec::new(), Vec::new());
    for (x, y) in (0..16).flat_map(|x| (0..16).map(move |y| (11 + 6 * x, 21 + 6 * y))) {
        let at = |[east, south]: [i32; 2]| json!({"x": x + east, "y": y + south});
        let round = (1..4).map(|it| [it, 0]).chain((0..4).map(|it| [4, it])).chain((1..5).rev().map(|it| [it, 4]));
        let round: Vec<_> = round.chain((0..5).rev().map(|it| [0, it])).map(at).collect();
        walls.extend(round.windows(2).map(|side| json!(side)));
        doors.push(json!({"bounds": [at([0, 0]), at([1, 0])], "closed": true}));
    }
    let town = changed(|file| {
        file["resolution"]["map_size"] = json!({"x": 100, "y": 100});
        (file["line_of_sight"], file["portals"]) = (walls.into(), doors.into());
    });
    let map = town.unwrap().map;
    assert_eq!(map.features.len(), 2 * 256 + 1);
    assert!(!sees(&map, [93.0, 93.0, 93.0, 96.0]) && way(&map, [93.0, 93.0, 3.0, 3.0]).is_some());
}

#[test]
fn too_many_objects_are_given_up_with_a_warning_and_too_many_walls_are_refused() {
    let post =
        |at: u32| {
            json!([0.0, 0.15].map(
                |it| json!({"x": 10.0 + f64::from(at % 95) / 5.0, "y": 20.0 + f64::from(at / 95) / 5.0 + it / 2.0})
            ))
        };
    let posts = || Value::from_iter((0..4_500).map(post));
    let read = changed(|file| file["objects_line_of_sight"] = posts()).unwrap();
    assert_eq!((read.map.features.len(), read.warnings.len()), (5, 1));
    assert_eq!(
        changed(|file| file["line_of_sight"] = posts()).err().unwrap(),
        "line_of_sight: A map may have 4000 shapes."
    );
}

#[test]
fn a_damaged_file_is_refused_with_its_place() {
    let said = |text: &str| UniversalVtt::read(text.as_bytes()).err().unwrap().to_string();
    assert!(said(&TWO_ROOMS[..900]).contains("cut off"));
    assert!(said(&TWO_ROOMS.replacen("20,", "\"wide\",", 1)).starts_with("Line 9: This Universal VTT file is damaged"));
}

#[test]
fn a_file_is_known_by_its_start_and_one_that_cannot_be_used_is_named() {
    let png = changed(|_| {}).unwrap().image.unwrap();
    assert_eq!(Format::of("map", &png, 60 << 20), Ok(Some(Format::Picture)));
    assert_eq!(Format::of("map.json", TWO_ROOMS.as_bytes(), 60 << 20), Ok(Some(Format::UniversalVtt)));
    for text in ["BM and other stories\n## Background", "GIF89a is the name\n", "Name,Agility\n", ""] {
        assert_eq!(Format::of("script.txt", text.as_bytes(), 99), Ok(None));
    }
    let of_size = |side: u32| [&png[..16], &side.to_be_bytes(), &side.to_be_bytes(), &png[24..]].concat();
    assert_eq!(Format::of("map.png", &of_size(10_000), 99), Ok(Some(Format::Picture)));
    let refused: [(&[u8], u64, &str); 6] = [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", 99, "HEIC"),
        (b"<?xml version=\"1.0\"?>\n<svg></svg>", 99, "SVG"),
        (b"%PDF-1.7", 99, "PDF"),
        (b"not a picture at all", 99, "damaged"),
        (&of_size(11_000), 99, "11000 by 11000 pixels"),
        (&png, 81 << 20, "81 MB"),
    ];
    for (head, bytes, cause) in refused {
        assert!(Format::of("map.PNG", head, bytes).unwrap_err().message.contains(cause), "{cause}");
    }
}

#[test]
fn a_shaky_ring_becomes_a_room_and_a_door_opens_it_even_after_more_is_traced() {
    let mut map = Map::of_picture([400, 300]).unwrap();
    let ring = [[5.0, 5.0], [8.0, 5.1], [12.0, 5.0], [12.1, 8.0], [12.0, 12.0], [5.0, 12.0], [5.1, 5.4]];
    map.trace(Tracing::Wall, &points(&ring), 0.6).unwrap();
    let through = [8.0, 8.0, 8.0, 15.0];
    assert_eq!((map.features[0].shape.points().len(), way(&map, through)), (5, None));
    map.trace(Tracing::Door, &points(&[[7.0, 12.4], [9.0, 11.6]]), 0.6).unwrap();
    map.trace(Tracing::Wall, &points(&[[3.0, 12.0], [14.0, 12.0]]), 0.6).unwrap();
    assert_eq!((way(&map, through), sees(&map, through)), (Some(7.0), false));
    map.rub_out(Point::new(8.0, 12.0), 0.6);
    assert_eq!(way(&map, through), None);
}

#[test]
fn at_any_scale_a_shut_door_leaves_no_crack() {
    for times in [0.5, 1.5, 3.0, 7.0] {
        let mut map = changed(|file| file["portals"][1]["closed"] = true.into()).unwrap().map;
        map.scale(times);
        assert_eq!(map.size()[0].get(), 20.0 * times);
        let across = |tenths: u32| [8.0 * times, f64::from(tenths) / 10.0, 12.0 * times, f64::from(tenths) / 10.0];
        let survey = Survey::of(map.clone());
        let is_open = |[x1, y1, x2, y2]: [f64; 4]| survey.sees(Point::new(x1, y1), Point::new(x2, y2));
        assert!(!(10..(90.0 * times) as u32).map(across).any(is_open), "{times}");
        assert!(way(&map, across(10)).is_some(), "{times}");
    }
}

#[test]
fn a_file_gives_up_its_pictures_and_keeps_its_text_even_if_one_is_damaged() {
    let (picture, code) = (Picture::of(b"bytes"), STANDARD.encode(b"bytes"));
    let text = format!(r#"{{"picture":"{picture}","notes":"picture-perfect: {picture}"}}"#);
    let file = text.replacen(&picture.to_string(), &format!("{picture}:{code}"), 1);
    let [whole, damaged] = [file.clone(), file.replace(&code, "AAAA")].map(|file| unpack(&file));
    assert_eq!((whole.text, whole.pictures), (text.clone(), vec![(picture, b"bytes".to_vec())]));
    assert_eq!((damaged.text, damaged.pictures, damaged.damaged), (text, vec![], 1));
}

#[test]
fn a_backup_of_version_3_opens_with_its_picture() {
    let unpacked = unpack(include_str!("../fixtures/version-3/backup.json"));
    let Ok(Contents::Backup(items)) = Contents::read(&unpacked.text) else { panic!("not a backup") };
    assert_eq!(items.iter().map(|it| it.kind).collect::<Vec<_>>(), [Kind::Game, Kind::Scenario]);
    assert!(matches!(Contents::read(&items[0].text), Ok(Contents::Game { damage: None, .. })));
    let map = scenario::read(&items[1].text).unwrap().map.unwrap();
    assert_eq!([map.picture.unwrap()], *unpacked.pictures.iter().map(|it| it.0).collect::<Vec<_>>());
}
