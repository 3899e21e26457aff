//! From a Universal VTT file, which Dungeondraft and others export, to a map. Its lengths are in squares.

use crate::problem::Problem;
use crate::skirmish::terrain::{Door, Feature, Map, Point, Preset, Terrain};
use crate::{text, tr};
use base64::Engine as _;
use base64::engine::general_purpose::STANDARD;
use geo::{BooleanOps, Contains, Coord, LineString, MultiLineString, Rect, Simplify};
use serde::Deserialize;
use std::collections::HashMap;

/// In the file, with those outside the picture. Each is looked at, so more would take too long.
const MOST_CORNERS: usize = 500_000;
/// In inches, how far a wall may stray when its small bends are left out. The first that is enough is used.
const TOLERANCES: [f64; 3] = [0.04, 0.12, 0.25];

#[derive(Clone, Copy, Default, Deserialize)]
struct Pair {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct Resolution {
    #[serde(default)]
    map_origin: Pair,
    map_size: Pair,
}

#[derive(Deserialize)]
struct Portal {
    bounds: [Pair; 2],
    closed: Option<bool>,
}

#[derive(Deserialize)]
struct File {
    resolution: Resolution,
    line_of_sight: Option<Vec<Vec<Pair>>>,
    objects_line_of_sight: Option<Vec<Vec<Pair>>>,
    portals: Option<Vec<Portal>>,
    image: Option<String>,
}

pub struct UniversalVtt {
    /// With no picture yet.
    pub map: Map,
    /// The picture's file, if it has one.
    pub image: Option<Vec<u8>>,
    pub warnings: Vec<Problem>,
}

fn unreadable(error: serde_json::Error) -> Problem {
    let message = match error.is_eof() {
        true => tr!("The file is cut off: it ends in the middle. Get a whole copy."),
        false => {
            tr!("This Universal VTT file is damaged at column {column}. Export it again.", column = error.column())
        }
    };
    Problem::on_line(error.line().max(1), "", message)
}

/// Some programs give each side of a wall as a line of its own.
fn joined(lines: Vec<LineString>) -> Vec<LineString> {
    let (mut joined, mut ends) = (Vec::<LineString>::new(), HashMap::<Point, usize>::new());
    for line in lines {
        let (Some(&first), Some(&last)) = (line.0.first(), line.0.last()) else { continue };
        let at = ends.remove(&first.into()).unwrap_or_else(|| {
            joined.push(LineString::empty());
            joined.len() - 1
        });
        joined[at].0.extend(line.0);
        ends.insert(last.into(), at);
    }
    joined
}

impl UniversalVtt {
    /// A square is an inch, unless the map would then be too large or too small.
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let file: File = serde_json::from_str(&text::decode(bytes)?).map_err(unreadable)?;
        let Resolution { map_origin: origin, map_size: size } = file.resolution;
        let placed = |problem: Problem| Problem::in_field("resolution.map_size", problem.message);
        let (mut map, scale) = Map::fitting([size.x, size.y], 1.0).map_err(placed)?;
        let lists = [file.line_of_sight, file.objects_line_of_sight].map(Option::unwrap_or_default);
        if lists.iter().flatten().map(|line| line.len().max(1)).sum::<usize>() > MOST_CORNERS {
            let message = tr!("Its walls have more than {limit} corners, which is the limit.", limit = MOST_CORNERS);
            return Err(Problem::in_field("line_of_sight", message));
        }

        // A cropped export keeps the walls of the whole level. Those along the picture's edge stay.
        let sheet = Rect::new([-0.2, -0.2], [size.x * scale + 0.2, size.y * scale + 0.2]);
        let place = |at: &Pair| Coord::from([at.x - origin.x, at.y - origin.y].map(|it| (it * scale).clamp(-1e4, 1e4)));
        let cropped = |line: LineString| match line.0.iter().all(|at| sheet.contains(at)) {
            true => vec![line],
            false => sheet.to_polygon().clip(&MultiLineString(vec![line]), false).0,
        };
        let [walls, objects] =
            lists.map(|list| joined(list.iter().flat_map(|line| cropped(line.iter().map(place).collect())).collect()));
        let door = |portal: &Portal| {
            let ends =
                Some(portal.bounds.each_ref().map(place)).filter(|ends| ends.iter().any(|it| sheet.contains(it)));
            let mut door = Feature::door(ends?.map(|end| map.within(end.into())))?;
            door.properties.door = Some(if portal.closed == Some(false) { Door::Open } else { Door::Shut });
            Some(door)
        };
        let doors: Vec<Feature> = file.portals.iter().flatten().filter_map(door).collect();

        let mut fits = |objects: &[LineString], tolerance: f64| {
            let solid = |(kind, line): (Terrain, &LineString)| {
                Feature::line(kind, Preset::Solid, line.simplify(tolerance).into_iter().map(Point::from).collect())
            };
            let lines = walls.iter().map(|it| (Terrain::Wall, it));
            let lines = lines.chain(objects.iter().map(|it| (Terrain::Furniture, it)));
            map.features = lines.filter_map(solid).chain(doors.iter().cloned()).collect();
            map.excess().map_or(Ok(()), Err)
        };
        let mut warnings = Vec::new();
        if !TOLERANCES.iter().any(|&tolerance| fits(&objects, tolerance).is_ok()) {
            fits(&[], TOLERANCES[1]).map_err(|excess| Problem::in_field("line_of_sight", excess))?;
            let message = tr!("It has too many objects for them to block sight. Its walls and doors still do.");
            warnings.push(Problem::in_file(message).warning());
        }
        let image = file.image.filter(|it| !it.is_empty());
        let image = image.map(|it| STANDARD.decode(it.rsplit(',').next().unwrap_or_default()));
        Ok(UniversalVtt { map, image: image.map(Result::unwrap_or_default), warnings })
    }
}
