//! Where everything is, in a game that is played on the screen. The map measures, and never judges sight or cover.

use crate::log::Edition;
use crate::skirmish::figure::Figure;
use crate::skirmish::figure::{FigureId, Flag, Gait, Range, Side};
use crate::skirmish::state::{Game, Phase, Piece, Refusal, Throw};
use crate::skirmish::terrain::Newcomer;
use crate::skirmish::terrain::{Inches, Map, Point, Terrain};
use std::rc::Rc;

/// What a move towards a point comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stride {
    pub gait: Gait,
    pub end: Point,
}

impl Game {
    /// With whatever moves where it now is.
    pub fn map(&self) -> Option<&Map> {
        self.map.as_deref()
    }

    pub fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    /// With miniatures, it is where the piece started. `None` if there is no map.
    pub fn position(&self, piece: Piece) -> Option<Point> {
        match piece {
            Piece::Figure(id) => self.find(id)?.at,
            Piece::Feature(index) => Some(self.map()?.features.get(usize::from(index))?.centre()),
        }
    }

    /// `None` with miniatures, which the umpire measures.
    pub fn distance(&self, one: FigureId, other: FigureId) -> Option<Inches> {
        Some(self.token(one)?.distance(self.token(other)?))
    }

    pub fn range(&self, firer: FigureId, target: FigureId) -> Option<Range> {
        let (_, gun) = self.gun_in_hand(self.find(firer)?)?;
        Some(if self.distance(firer, target)? <= self.scenario.runs(gun.close_runs) {
            Range::Close
        } else {
            Range::Long
        })
    }

    /// How far a figure goes. One with its own speed goes that far at a walk, and no faster.
    pub fn reach_of(&self, id: FigureId, gait: Gait) -> Inches {
        let speed = self.find(id).and_then(|figure| figure.sheet.nature.speed());
        speed.map_or_else(|| self.scenario.reach(gait), |speed| f64::from(speed).into())
    }

    /// A walk if that is enough, and otherwise a run, which may fall short.
    pub fn stride(&self, id: FigureId, to: Point) -> Option<Stride> {
        let [walk, run] = [Gait::Walk, Gait::Run].map(|gait| self.reach_of(id, gait));
        let is_enough = self.token(id)?.distance(self.map()?.within(to)) <= walk || walk == run;
        let gait = if is_enough { Gait::Walk } else { Gait::Run };
        Some(Stride { gait, end: self.as_far_as(id, to, self.reach_of(id, gait))? })
    }

    /// How far towards a point a figure can throw.
    pub fn aim(&self, id: FigureId, at: Point) -> Option<Point> {
        self.as_far_as(id, at, self.scenario.reach(Gait::Run))
    }

    pub fn thrown(&self) -> Option<Throw> {
        self.throw.filter(|_| self.grenade.is_some())
    }

    pub(crate) fn token(&self, id: FigureId) -> Option<Point> {
        self.find(id)?.at.filter(|_| self.is_on_screen)
    }

    pub(crate) fn as_far_as(&self, id: FigureId, to: Point, reach: Inches) -> Option<Point> {
        let (from, to) = (self.token(id)?, self.map()?.within(to));
        Some(if from.distance(to) <= reach { to } else { from.towards(to, reach.get()) })
    }

    pub(crate) fn use_screen(&mut self, is_on: bool) {
        self.is_on_screen = is_on;
        if is_on && self.map.is_none() {
            self.map = Some(Rc::new(Map::blank()));
        }
    }

    pub(crate) fn set_field(&mut self, map: &Map) -> Result<(), Refusal> {
        self.during(Phase::Muster)?;
        if self.scenario.map.as_ref().is_some() {
            return Err(Refusal::NotNow);
        }
        self.map = Some(Rc::new(map.clone()));
        self.ids().for_each(|id| self.figure_mut(id).at = None);
        Ok(())
    }

    /// Gives each figure that has no place the one that the map names for it, or else one along its own side's edge.
    pub(crate) fn place_newcomers(&mut self) {
        let Some(map) = self.map.clone() else { return };
        for id in self.ids() {
            let Some(figure) = self.find(id).filter(|figure| figure.at.is_none()) else { continue };
            let name = &figure.first_sheet.name;
            let namesakes = self.figures().take(id.0.into()).filter(|other| other.first_sheet.name == *name).count();
            let is_hidden = |figure: &Figure| figure.is(Flag::Hidden) && self.edition >= Edition::Fifth;
            let newcomer = match figure.side {
                Side::Player => Newcomer::Player,
                Side::Enemy(_) if is_hidden(figure) => Newcomer::Hidden(name),
                Side::Enemy(_) => Newcomer::Enemy,
            };
            let in_the_way = self.figures().filter(|other| newcomer.avoids(is_hidden(other)));
            let taken: Vec<Point> = in_the_way.filter_map(|other| other.at).collect();
            let at = map.start(name, namesakes).unwrap_or_else(|| map.free_place(newcomer, &taken));
            self.figure_mut(id).at = Some(at);
        }
    }

    pub(crate) fn place(&mut self, piece: Piece, at: Point) -> Result<(), Refusal> {
        let map = self.map.clone().filter(|_| self.is_on_screen).ok_or(Refusal::NotNow)?;
        match piece {
            Piece::Figure(id) => self.figure_mut(id).at = Some(map.within(at)),
            Piece::Feature(index) => self.move_feature(&map, index.into(), map.within(at))?,
        }
        Ok(())
    }

    fn move_feature(&mut self, before: &Map, index: usize, to: Point) -> Result<(), Refusal> {
        let moved = before.features.get(index).filter(|feature| feature.moves).ok_or(Refusal::NotNow)?;
        let way = moved.centre().way_to(to);
        let carried = |point: Point| {
            (moved.kind == Terrain::Vehicle && moved.holds(point)).then(|| before.within(point.shifted(way)))
        };
        let area = |[width, height]: [Inches; 2]| width.tenths() * height.tenths();
        let mut after = before.clone();
        for feature in after.features.iter_mut().filter(|it| it.moves && area(it.size()) < area(moved.size())) {
            feature.move_to(carried(feature.centre()).unwrap_or(feature.centre()));
        }
        after.features[index].move_to(to);
        for id in self.ids() {
            if let Some(at) = self.figure(id).at.and_then(carried) {
                self.figure_mut(id).at = Some(at);
            }
        }
        self.map = Some(Rc::new(after));
        Ok(())
    }

    /// A secret vehicle is seen as soon as someone in it is.
    pub(crate) fn show_vehicles_of_revealed(&mut self, before: &Game) {
        for was in before.figures().filter(|figure| figure.is(Flag::Hidden)) {
            let figure = self.figure(was.id);
            if let Some((at, map)) = figure.at.filter(|_| !figure.is(Flag::Hidden)).zip(self.map.as_mut()) {
                let vehicles = Rc::make_mut(map).features.iter_mut().filter(|it| it.kind == Terrain::Vehicle);
                vehicles.filter(|vehicle| vehicle.holds(at)).for_each(|vehicle| vehicle.secret = false);
            }
        }
    }
}
