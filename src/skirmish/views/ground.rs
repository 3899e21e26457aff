//! A map as it is drawn: what each feature looks like, and nothing of what it does or hides.

use crate::log::Log;
use crate::picture::Picture;
use crate::skirmish::figure::Side;
use crate::skirmish::state::{Game, Phase};
use crate::skirmish::terrain::{Door, Feature, Inches, Map, Point, Shape, Sight, Terrain};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    pub kind: Terrain,
    pub shape: Shape,
    pub blocks_sight: bool,
    pub is_hollow: bool,
    pub is_open: bool,
    pub label: String,
    /// A lorry on a ferry hides the ferry's name, and a train that is yet to come has none.
    pub is_label_covered: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ground {
    pub size: [Inches; 2],
    /// Whether sight has a limit.
    pub is_dark: bool,
    pub picture: Option<Picture>,
    /// In the order of the map's features.
    pub landmarks: Vec<Landmark>,
}

impl Ground {
    pub fn of(map: &Map) -> Self {
        let landmark = |(at, feature): (usize, &Feature)| Landmark {
            kind: feature.kind,
            shape: feature.shape.clone(),
            blocks_sight: feature.properties.sight == Sight::Blocked,
            is_hollow: feature.properties.hollow,
            is_open: feature.properties.door == Some(Door::Open),
            label: feature.label.clone(),
            is_label_covered: !feature.label.is_empty() && is_covered(map, at),
        };
        Ground {
            size: map.size(),
            picture: map.picture,
            is_dark: map.sight_limit.is_some(),
            landmarks: map.features.iter().enumerate().map(landmark).collect(),
        }
    }
}

pub(super) fn is_covered(map: &Map, index: usize) -> bool {
    let (feature, middle) = (&map.features[index], map.features[index].shape.middle());
    let is_named_and_over = |it: &Feature| it.moves && !it.label.is_empty() && it.holds(middle);
    feature.moves && map.within(middle) != middle || map.features[index + 1..].iter().any(is_named_and_over)
}

/// What the players' figures have seen from everywhere that they have been, as outlines. `None` if nothing is veiled.
pub fn unveiled(log: &Log<Game>) -> Option<Vec<Vec<Point>>> {
    let game = log.state();
    let survey = game.survey().filter(|_| game.scenario.veiled && game.phase == Phase::Play)?;
    let moves = log.events().flat_map(|report| &report.moves).filter(|it| game.figure(it.figure).side == Side::Player);
    let mut eyes: Vec<Point> =
        moves.flat_map(|it| it.way.clone()).chain(game.players().filter_map(|it| it.at)).collect();
    eyes.sort_by_key(|at| (at.x(), at.y()));
    eyes.dedup();
    Some(eyes.into_iter().map(|eye| survey.field_of_view(eye)).collect())
}
