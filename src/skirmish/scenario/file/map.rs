//! From JSON to a map.

use super::json_fields::Fields;
use crate::picture::Picture;
use crate::skirmish::scenario::contents::{LIST_LIMIT, MAX_FIGURES};
use crate::skirmish::terrain::{Cover, Door, Feature, Frame, Going, Inches, Map, Outline, Properties, REACH, Shape};
use crate::skirmish::terrain::{Sight, Start, Terrain, in_reach};
use crate::tr;

pub(crate) fn read_map(fields: &mut Fields) -> Map {
    let [width, height] = ["width", "height"].map(|side| fields.inches(side, Map::SIDES));
    let sight_limit = fields.has("sight_limit").then(|| fields.inches("sight_limit", Map::SIGHT_LIMITS));
    let features = fields.objects("features", Map::MOST_FEATURES, feature);
    let picture = fields.has("picture").then(|| picture(fields)).flatten();
    let map =
        Map { width, height, sight_limit, picture, features, starts: fields.objects("starts", MAX_FIGURES, start) };
    map.excess().into_iter().for_each(|excess| fields.fault("features", excess));
    map
}

fn picture(fields: &mut Fields) -> Option<Picture> {
    let picture = Picture::named(&fields.text("picture"));
    if picture.is_none() {
        fields
            .fault("picture", tr!("This is not the name of a picture. Remove it, and add the picture in the editor."));
    }
    picture
}

fn feature(fields: &mut Fields) -> Feature {
    let (shape, counter) = (shape(fields), fields.text("counter"));
    Feature {
        kind: Terrain::ALL[fields.choice("kind", &Terrain::ALL.map(Terrain::word))],
        label: fields.text("label"),
        shape,
        properties: properties(fields),
        moves: fields.flag("moves", false) || !counter.is_empty(),
        secret: fields.flag("secret", false),
        counter,
        stops: fields.points("stops", LIST_LIMIT),
    }
}

/// An optional field that holds one of some words.
fn one_of<T: Copy>(fields: &mut Fields, key: &str, words: &[&str], meanings: &[T]) -> Option<T> {
    fields.has(key).then(|| meanings[fields.choice(key, words)])
}

fn shape(fields: &mut Fields) -> Shape {
    let has_points = fields.has("points");
    let outline = one_of(fields, "shape", &["box", "oval", "line", "polygon"], &Outline::ALL).unwrap_or(Outline::Box);
    // A line or a polygon that is given as a box takes its points from that.
    let is_framed = matches!(outline, Outline::Box | Outline::Oval) || !has_points && fields.has("x");
    if is_framed {
        let [x, y] = ["x", "y"].map(|key| fields.inches(key, REACH));
        let [width, height] = ["width", "height"].map(|key| fields.inches(key, 0..=*REACH.end()).max(Inches(1)));
        let frame = Frame { x, y, width, height, turn: fields.number("turn", Map::DEGREES, Some(0)) as i16 };
        return Shape::Box(frame).redrawn(outline);
    }
    let (points, least) = (fields.points("points", Map::MOST_SEGMENTS + 1), outline.fewest_points());
    if points.len() < least || points.iter().any(|&point| in_reach(point) != point) {
        let (low, high) = REACH.into_inner();
        fields.fault("points", tr!("Give {least} places or more, each from {low} to {high} inches.", least, low, high));
    }
    let points = points.into_iter().map(in_reach).collect();
    if outline == Outline::Polygon {
        return Shape::Polygon { points };
    }
    let thickness = fields.has("thickness").then(|| fields.inches("thickness", 0..=12).max(Inches(1)));
    Shape::Line { points, thickness: thickness.unwrap_or(Shape::THICKNESS) }
}

fn properties(fields: &mut Fields) -> Properties {
    let sight = one_of(fields, "sight", &["clear", "dim", "blocked"], &[Sight::Clear, Sight::Dim, Sight::Blocked]);
    let going = one_of(fields, "going", &["free", "slow", "blocked"], &[Going::Free, Going::Slow, Going::Blocked]);
    let door = one_of(fields, "door", &["open", "shut", "locked"], &[Door::Open, Door::Shut, Door::Locked]);
    Properties {
        sight: sight.unwrap_or_default(),
        cover: one_of(fields, "cover", &["low", "foliage", "window", "ditch", "foxhole"], &Cover::GIVEN),
        going: going.unwrap_or_default(),
        door,
        hollow: fields.flag("hollow", false),
        opening: fields.flag("opening", false) || door.is_some(),
    }
}

fn start(fields: &mut Fields) -> Start {
    Start { who: fields.text("who"), at: fields.points("at", MAX_FIGURES) }
}

impl TryFrom<serde_json::Value> for Map {
    type Error = &'static str;

    fn try_from(value: serde_json::Value) -> Result<Self, Self::Error> {
        let mut problems = Vec::new();
        let map = Fields::read(&value, String::new(), &mut problems, read_map);
        if problems.is_empty() { Ok(map) } else { Err("not a map") }
    }
}
