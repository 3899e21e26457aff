//! How far a move on the map gets, and by which way.

use crate::skirmish::figure::{Figure, FigureId, Flag, Gait};
use crate::skirmish::state::{Game, Move, Refusal, Stride};
use crate::skirmish::terrain::{BASE, Inches, Pace, Point, Route, Survey};

/// How far from its leader a follower ends at most, in inches, if it gets that far.
const FOLLOWING: f64 = 3.0;

impl Game {
    /// Where a follower makes for: the same side of its leader as now, unless a wall is between.
    pub(crate) fn place_beside(&self, leader: FigureId, follower: FigureId, to: Point) -> Point {
        let Some((own, its)) = self.token(leader).zip(self.token(follower)).filter(|(own, its)| own != its) else {
            return to;
        };
        let place = to.towards(to.shifted(own.way_to(its)), own.distance(its).get().min(FOLLOWING));
        let is_with_it = |survey: &Survey| {
            survey.has_room_at(place, Pace::Walk)
                && survey.route(to, place, Pace::Walk).is_some_and(|way| way.points().len() <= 2)
        };
        if self.survey().is_none_or(is_with_it) { place } else { to }
    }

    /// Whether a figure that has anywhere to go could run there. After a snap shot there is time only for a walk.
    pub(crate) fn may_run(&self, id: FigureId) -> bool {
        let has_time = !self.figure(id).is(Flag::Acted) || self.figure(id).follow_on.is_none();
        let has_footing = |survey: &Survey| self.token(id).is_some_and(|at| survey.has_room_at(at, Pace::Run));
        has_time
            && self.reach_of(id, Gait::Run) > self.reach_of(id, Gait::Walk)
            && self.survey().is_none_or(has_footing)
    }

    /// How far a figure goes. One with its own speed goes that far at a walk, and no faster.
    pub fn reach_of(&self, id: FigureId, gait: Gait) -> Inches {
        let speed = self.find(id).and_then(|figure| figure.sheet.nature.speed());
        speed.map_or_else(|| self.scenario.reach(gait), |speed| f64::from(speed).into())
    }

    /// A walk if that is enough, and otherwise whichever of a walk and a run gets nearer.
    pub fn stride(&self, id: FigureId, to: Point) -> Result<Stride, Refusal> {
        let (from, map) = self.token(id).zip(self.map()).ok_or(Refusal::NotNow)?;
        let (to, [walk, run]) = (map.within(to), [Gait::Walk, Gait::Run].map(|gait| self.reach_of(id, gait)));
        let Some(survey) = self.survey() else { return self.straight_stride(id, to) };
        let walking = survey.route(from, to, Pace::Walk).ok_or(Refusal::NoWay)?;
        let left = |route: &Route, reach: Inches| {
            (route.length().tenths() - reach.tenths()).max(0) + route.end().distance(walking.end()).tenths()
        };
        let running =
            (walking.length() > walk && self.may_run(id)).then(|| survey.route(from, to, Pace::Run)).flatten();
        match running.filter(|running| left(running, run) < left(&walking, walk)) {
            Some(running) => self.stride_along(survey, id, &running, Gait::Run),
            None => self.stride_along(survey, id, &walking, Gait::Walk),
        }
    }

    /// Over ground that has no rules: a walk if that is enough, and otherwise a run, which may fall short.
    pub(crate) fn straight_stride(&self, id: FigureId, to: Point) -> Result<Stride, Refusal> {
        let (from, map) = self.token(id).zip(self.map()).ok_or(Refusal::NotNow)?;
        let [walk, run] = [Gait::Walk, Gait::Run].map(|gait| self.reach_of(id, gait));
        let gait = if from.distance(map.within(to)) <= walk || walk == run { Gait::Walk } else { Gait::Run };
        Ok(Stride::straight(gait, self.as_far_as(id, to, self.reach_of(id, gait)).unwrap_or(from)))
    }

    /// Where a figure ends that is too winded to run. It stays put if there is no room on the way.
    fn winded_stride(&self, survey: &Survey, id: FigureId, to: Point) -> Option<Stride> {
        let from = self.token(id)?;
        let walk = self.stride_along(survey, id, &survey.route(from, survey.map().within(to), Pace::Walk)?, Gait::Walk);
        Some(walk.unwrap_or(Stride::straight(Gait::Walk, from)))
    }

    /// With where a second run would end instead.
    pub(crate) fn move_for(&self, survey: &Survey, figure: FigureId, to: Point) -> Result<Move, Refusal> {
        let stride = self.stride(figure, to)?;
        let may_be_winded = stride.gait == Gait::Run && self.figure(figure).is(Flag::Ran);
        Ok(Move { figure, stride, winded: may_be_winded.then(|| self.winded_stride(survey, figure, to)).flatten() })
    }

    /// It may pass other figures, and stops short rather than stand on one.
    fn stride_along(&self, survey: &Survey, id: FigureId, route: &Route, gait: Gait) -> Result<Stride, Refusal> {
        let most = route.length().min(self.reach_of(id, gait)).tenths();
        let mut cuts = (1..=most).rev().map(|tenths| route.cut((f64::from(tenths) / 10.0).into()));
        let has_room = |at: Point| self.is_vacant(id, at) && survey.has_room_at(at, Pace::Walk);
        let whole = Some(route.clone()).filter(|route| route.length().tenths() == most && has_room(route.end()));
        let route = whole.or_else(|| cuts.find(|cut| has_room(cut.end()))).ok_or(Refusal::NoRoom)?;
        let points = route.points();
        let turns = points.get(1..points.len() - 1).unwrap_or_default().to_vec();
        // A door that swung open by itself would give a hidden figure away.
        let doors = if self.figure(id).is(Flag::Hidden) { Vec::new() } else { survey.doors_on(&route) };
        Ok(Stride { gait, turns, end: route.end(), doors })
    }

    /// Whether a figure would stand on no other there. One in sight takes no notice of the hidden.
    pub(crate) fn is_vacant(&self, id: FigureId, at: Point) -> bool {
        let counts = |it: &&Figure| !it.is(Flag::Hidden) || self.figure(id).is(Flag::Hidden);
        let mut others = self.figures().filter(|it| it.id != id && it.is_in_play()).filter(counts);
        others.all(|other| other.at.is_none_or(|its| its.distance(at) >= BASE))
    }
}
