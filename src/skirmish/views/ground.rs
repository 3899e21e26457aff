//! A map as it is drawn: what each feature looks like, and nothing of what it does or hides.

use crate::skirmish::terrain::{Door, Feature, Inches, Map, Shape, Sight, Terrain};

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
    /// In the order of the map's features.
    pub landmarks: Vec<Landmark>,
}

impl Ground {
    pub fn of(map: &Map) -> Self {
        let landmark = |(at, feature): (usize, &Feature)| {
            let is_named_and_over = |it: &Feature| it.moves && !it.label.is_empty() && it.holds(feature.centre());
            let is_away = feature.moves && map.within(feature.centre()) != feature.centre();
            Landmark {
                kind: feature.kind,
                shape: feature.shape.clone(),
                blocks_sight: feature.properties.sight == Sight::Blocked,
                is_hollow: feature.properties.hollow,
                is_open: feature.properties.door == Some(Door::Open),
                label: feature.label.clone(),
                is_label_covered: !feature.label.is_empty()
                    && (is_away || map.features[at + 1..].iter().any(is_named_and_over)),
            }
        };
        Ground { size: map.size(), landmarks: map.features.iter().enumerate().map(landmark).collect() }
    }
}
