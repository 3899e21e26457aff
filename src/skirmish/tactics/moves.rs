//! Choosing where to go: towards a goal by the best cover, to a better place to fight from, or away.

use super::mind::Mind;
use crate::skirmish::figure::{FigureId, Flag, Gait};
use crate::skirmish::state::Action;
use crate::skirmish::terrain::{Cover, Inches, Pace, Point};
use std::f64::consts::TAU;

/// Only so many of the nearest foes bear on a choice of place.
const THREATS: usize = 3;
/// Of the places that look best, so many have their way found.
const TRIED: usize = 4;
/// How far from its way, in inches, a figure looks for cover.
const ASIDE: f64 = 2.0;

/// That two dice come to no more than this.
fn odds(needs: i32) -> f64 {
    f64::from([0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36][needs.clamp(0, 12) as usize]) / 36.0
}

fn ring(centre: Point, radius: f64, count: u8) -> impl Iterator<Item = Point> {
    (0..count).map(move |at| {
        centre.shifted(<[f64; 2]>::from((TAU * f64::from(at) / f64::from(count)).sin_cos()).map(|way| way * radius))
    })
}

impl Mind<'_> {
    /// Roughly, that one figure would hit another.
    fn shot_between(&self, firer: FigureId, from: Point, to: Point) -> f64 {
        let far = from.distance(to);
        let Some((_, gun)) = self.game.gun_in_hand(self.game.figure(firer)) else {
            return if far.get() <= 2.0 { 0.5 } else { 0.0 };
        };
        let range = if far <= self.game.scenario.runs(gun.close_runs) { gun.close } else { gun.long };
        odds(7 - i32::from(range) - self.survey.cover(from, to).map_or(0, Cover::amount))
    }

    /// Its best shot from a place, and all the shots at it there.
    fn prospects(&self, at: Point) -> [f64; 2] {
        let seen = self.foes.iter().take(THREATS).filter(|foe| self.survey.sees(at, foe.1));
        seen.fold([0.0; 2], |[shot, danger], &(foe, its)| {
            [shot.max(self.shot_between(self.me.id, at, its)), danger + self.shot_between(foe.id, its, at)]
        })
    }

    /// In inches that it would be worth going out of its way.
    fn worth(&self, at: Point, [for_a_shot, for_safety]: [f64; 2]) -> f64 {
        let ([shot, danger], beside) =
            (self.prospects(at), self.friends().filter(|it| it.distance(at).get() <= 2.0).count());
        for_a_shot * shot - for_safety * (danger + 0.15 * beside as f64)
    }

    fn reach(&self) -> f64 {
        // A second run may leave it tired for the rest of the fight.
        let is_fresh = !self.me.is(Flag::Ran) || self.in_sight().next().is_none();
        self.game
            .reach_of(self.me.id, if self.game.may_run(self.me.id) && is_fresh { Gait::Run } else { Gait::Walk })
            .get()
    }

    /// Whether it would end its move beside a place.
    pub fn is_a_move_away(&self, goal: Point) -> bool {
        self.survey.route(self.at, goal, Pace::Walk).is_some_and(|way| way.length().get() <= self.reach() + 1.5)
    }

    /// The best of some places that it gets to, if that is better than `least`.
    fn best_of(&self, places: impl Iterator<Item = Point>, least: f64, worth: impl Fn(Point) -> f64) -> Option<Action> {
        let has_room = |&at: &Point| self.game.is_vacant(self.me.id, at) && self.survey.has_room_at(at, Pace::Walk);
        let places = places.map(|at| self.survey.map().within(at)).filter(has_room);
        let mut places: Vec<(f64, Point)> = places.map(|at| (worth(at), at)).filter(|place| place.0 > least).collect();
        places.sort_by(|one, other| other.0.total_cmp(&one.0));
        let gets_there =
            |&to: &Point| self.game.stride(self.me.id, to).is_ok_and(|stride| stride.end.distance(to).get() < 0.3);
        self.if_allowed(Action::move_to(
            self.me.id,
            places.into_iter().take(TRIED).map(|place| place.1).find(gets_there)?,
        ))
    }

    /// As far as it can, by the shortest way.
    pub fn rush(&self, goal: Point) -> Option<Action> {
        // The goal itself may be taken, with no room on the way to it.
        let mut ends = [goal].into_iter().chain(ring(goal, 1.2, 6));
        let gets_on = |&to: &Point| {
            self.game.stride(self.me.id, to).is_ok_and(|stride| stride.end.distance(self.at).get() >= 0.5)
        };
        self.if_allowed(Action::move_to(self.me.id, ends.find(gets_on)?))
    }

    /// Along the same way, ending in what cover there is beside it.
    pub fn advance(&self, goal: Point) -> Option<Action> {
        let (way, reach) = (self.survey.route(self.at, goal, Pace::Walk)?, self.reach());
        if self.foes.is_empty() || way.length().get() <= reach {
            return self.rush(goal);
        }
        let [near, far, ahead] = [0.6, 0.98, 1.5].map(|share| way.cut((reach * share).into()).end());
        let beside =
            |on: Point| ring(on, ASIDE, 6).filter(move |&at| self.survey.is_within(on, at, Inches::from(2.0 * ASIDE)));
        let places = [near, far].into_iter().flat_map(|on| [on].into_iter().chain(beside(on)));
        let gain = |at: Point| self.at.distance(ahead).get() - at.distance(ahead).get();
        let places = places.filter(|&at| at.distance(self.at).get() <= reach && (gain(at) > reach * 0.3 || at == far));
        self.best_of(places, f64::MIN, |at| gain(at) + self.worth(at, [4.0, 5.0])).or_else(|| self.rush(goal))
    }

    /// To where it would fight better than here, such as on a foe's flank.
    pub fn shift(&self, is_allowed: impl Fn(Point) -> bool) -> Option<Action> {
        self.foes.first()?;
        let (reach, weights) = (self.reach(), [10.0, 4.0]);
        let places = ring(self.at, reach * 0.95, 10).chain(ring(self.at, reach * 0.45, 8)).filter(|&at| is_allowed(at));
        self.best_of(places, self.worth(self.at, weights) + 0.8, |at| self.worth(at, weights))
    }

    pub fn run_away(&self) -> Option<Action> {
        let (nearest, reach) = (self.foes.first()?.1, self.reach());
        let worth = |at: Point| at.distance(nearest).get() + self.worth(at, [0.0, 10.0]);
        self.best_of(ring(self.at, reach * 0.95, 12).chain(ring(self.at, reach * 0.45, 8)), worth(self.at) + 1.0, worth)
    }
}
