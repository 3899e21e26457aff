//! Where everything is, in a game that is played on the screen.

use crate::log::Edition;
use crate::skirmish::figure::Figure;
use crate::skirmish::figure::{FigureId, Flag, Gait, Range, Side};
use crate::skirmish::state::{Game, Phase, Piece, Refusal, Throw};
use crate::skirmish::terrain::Newcomer;
use crate::skirmish::terrain::{Feature, Inches, Map, Point, Survey};
use std::rc::Rc;

impl Game {
    /// With whatever moves where it now is.
    pub fn map(&self) -> Option<&Map> {
        self.map.as_deref().map(Survey::map)
    }

    pub(crate) fn set_map(&mut self, map: Map) {
        self.map = Some(Rc::new(Survey::of(map)));
    }

    /// `None` where the umpire judges the ground: with miniatures, or on a map that has no rules. With no umpire,
    /// that is open ground.
    pub fn survey(&self) -> Option<&Survey> {
        self.map.as_deref().filter(|survey| self.is_on_screen && (!self.has_umpire() || survey.map().has_rules()))
    }

    pub fn is_on_screen(&self) -> bool {
        self.is_on_screen
    }

    /// With miniatures, it is where the piece started. `None` if there is no map.
    pub fn position(&self, piece: Piece) -> Option<Point> {
        match piece {
            Piece::Figure(id) => self.find(id)?.at,
            Piece::Feature(index) => Some(self.map()?.feature(index)?.centre()),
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

    /// How far towards a point a figure can throw.
    pub fn aim(&self, id: FigureId, at: Point) -> Option<Point> {
        self.as_far_as(id, at, self.scenario.reach(Gait::Run))
    }

    pub fn thrown(&self) -> Option<Throw> {
        self.throw.clone().filter(|_| self.grenade.is_some())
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
            self.set_map(Map::blank());
        }
    }

    pub(crate) fn set_field(&mut self, map: &Map) -> Result<(), Refusal> {
        self.during(Phase::Muster)?;
        if self.scenario.map.as_ref().is_some() {
            return Err(Refusal::NotNow);
        }
        self.set_map(map.clone());
        self.ids().for_each(|id| self.figure_mut(id).at = None);
        self.board_features();
        Ok(())
    }

    /// Gives each figure that has no place the one that the map names for it, or else one along its own side's edge.
    pub(crate) fn place_newcomers(&mut self) {
        let Some(survey) = self.map.clone() else { return };
        let map = survey.map();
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
            self.board(Piece::Figure(id));
        }
    }

    /// Those that the umpire can move. One that follows a counter goes only where that says.
    pub fn loose_features(&self) -> impl Iterator<Item = (u16, &Feature)> {
        let moving = self.map().into_iter().flat_map(Map::moving);
        moving.filter(|(_, feature)| {
            self.has_umpire() && (self.edition < Edition::Fifth || self.stop_of(feature).is_none())
        })
    }

    pub(crate) fn place(&mut self, piece: Piece, at: Point) -> Result<(), Refusal> {
        let map = self.map().filter(|_| self.is_on_screen).ok_or(Refusal::NotNow)?;
        match piece {
            Piece::Figure(id) => {
                self.figure_mut(id).at = Some(map.within(at));
                self.board(piece);
                Ok(())
            }
            Piece::Feature(index) => match map.feature(index).filter(|it| self.stop_of(it).is_some()) {
                Some(led) if self.edition >= Edition::Fifth => Err(Refusal::FollowsCounter(led.counter.clone())),
                _ => self.move_feature(index, map.within(at)),
            },
        }
    }
}
