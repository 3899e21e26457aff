//! Things that move on the map, and whoever is aboard them.

use crate::log::Edition;
use crate::skirmish::figure::Flag;
use crate::skirmish::state::{Game, Piece, Refusal};
use crate::skirmish::terrain::{Feature, Map, Point};

fn area(feature: &Feature) -> i32 {
    feature.shape.frame().size().iter().map(|side| side.tenths()).product()
}

impl Game {
    /// Records what a piece that has just been put down is aboard: the smallest vehicle there that can take it.
    pub(crate) fn board(&mut self, piece: Piece) {
        let Some((map, at)) = self.map().zip(self.position(piece)) else { return };
        let (own_area, is_secret) = match piece {
            Piece::Figure(id) => (0, self.figure(id).is(Flag::Hidden)),
            Piece::Feature(index) => map.feature(index).map_or((0, false), |it| (area(it), it.secret)),
        };
        let vehicles = map.vehicles_at(at).filter(|(_, it)| area(it) > own_area && (is_secret || !it.secret));
        let vehicle = vehicles.min_by_key(|(_, it)| area(it)).map(|(index, _)| index);
        self.aboard.retain(|rider| rider.0 != piece);
        self.aboard.extend(vehicle.map(|vehicle| (piece, vehicle)));
    }

    /// On a new map, each thing that moves is aboard whatever it is drawn on.
    pub(crate) fn board_features(&mut self) {
        let moving: Vec<u16> = self.map().into_iter().flat_map(Map::moving).map(|(index, _)| index).collect();
        self.aboard.clear();
        moving.into_iter().for_each(|index| self.board(Piece::Feature(index)));
    }

    /// The vehicle that a piece is aboard, by its index on the map.
    pub fn vehicle_of(&self, piece: Piece) -> Option<u16> {
        self.aboard.iter().find(|rider| rider.0 == piece).map(|rider| rider.1)
    }

    /// Before the fifth edition, a vehicle took along whatever it overlapped.
    fn is_carried(&self, map: &Map, piece: Piece, by: u16) -> bool {
        if self.edition >= Edition::Fifth {
            let next = |&vehicle: &u16| self.vehicle_of(Piece::Feature(vehicle));
            return std::iter::successors(self.vehicle_of(piece), next).any(|vehicle| vehicle == by);
        }
        let vehicle = &map.features[usize::from(by)];
        let is_small_enough = match piece {
            Piece::Figure(_) => true,
            Piece::Feature(index) => map.feature(index).is_some_and(|it| area(it) < area(vehicle)),
        };
        vehicle.kind.is_a_vehicle() && is_small_enough && self.position(piece).is_some_and(|at| vehicle.holds(at))
    }

    pub(crate) fn move_feature(&mut self, index: u16, to: Point) -> Result<(), Refusal> {
        let mut map = self.map().ok_or(Refusal::NotNow)?.clone();
        let moved = map.feature(index).filter(|it| it.moves).ok_or(Refusal::NotNow)?;
        let way = moved.centre().way_to(to);
        let pieces = map.moving().map(|(index, _)| Piece::Feature(index)).chain(self.ids().map(Piece::Figure));
        let carried = pieces.filter(|&piece| self.is_carried(&map, piece, index));
        let places: Vec<_> = carried.filter_map(|it| Some((it, map.within(self.position(it)?.shifted(way))))).collect();
        for (piece, at) in places.into_iter().chain([(Piece::Feature(index), to)]) {
            match piece {
                Piece::Figure(id) => self.figure_mut(id).at = Some(at),
                Piece::Feature(index) => map.features[usize::from(index)].shape.move_to(at),
            }
        }
        self.map = self.map.as_ref().map(|survey| survey.of_moved(map).into());
        self.board(Piece::Feature(index));
        Ok(())
    }

    /// A secret vehicle is seen as soon as someone in it is.
    pub(crate) fn show_vehicles_of_revealed(&mut self, before: &Game) {
        let revealed = before.figures().filter(|it| it.is(Flag::Hidden) && !self.figure(it.id).is(Flag::Hidden));
        let places: Vec<Point> = revealed.filter_map(|it| self.figure(it.id).at).collect();
        let is_shown = |it: &Feature| it.secret && it.kind.is_a_vehicle() && places.iter().any(|&at| it.holds(at));
        if let Some(mut map) = self.map().filter(|map| !places.is_empty() && map.features.iter().any(is_shown)).cloned()
        {
            map.features.iter_mut().filter(|it| is_shown(it)).for_each(|vehicle| vehicle.secret = false);
            self.set_map(map);
        }
    }
}
