//! From JSON to a map.

use super::json_fields::Fields;
use crate::skirmish::scenario::contents::{LIST_LIMIT, MAX_FIGURES};
use crate::skirmish::terrain::{Feature, Inches, Map, REACH, Shape, Start, Terrain};

pub(crate) fn read_map(fields: &mut Fields) -> Map {
    let [width, height] = ["width", "height"].map(|side| fields.inches(side, Map::SIDES));
    let features = fields.objects("features", LIST_LIMIT, feature);
    Map { width, height, features, starts: fields.objects("starts", MAX_FIGURES, start) }
}

fn feature(fields: &mut Fields) -> Feature {
    let [x, y] = ["x", "y"].map(|key| fields.inches(key, REACH));
    let [width, height] = ["width", "height"].map(|key| fields.inches(key, 0..=*REACH.end()).max(Inches(1)));
    let shape = if fields.has("shape") {
        [Shape::Box, Shape::Oval][fields.choice("shape", &["box", "oval"])]
    } else {
        Shape::Box
    };
    let counter = fields.text("counter");
    Feature {
        kind: Terrain::ALL[fields.choice("kind", &Terrain::ALL.map(Terrain::word))],
        label: fields.text("label"),
        shape,
        x,
        y,
        width,
        height,
        turn: fields.number("turn", Map::DEGREES, Some(0)) as i16,
        moves: fields.flag("moves", false) || !counter.is_empty(),
        secret: fields.flag("secret", false),
        counter,
        stops: fields.points("stops", LIST_LIMIT),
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
