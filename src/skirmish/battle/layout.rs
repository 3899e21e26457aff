//! Where everything is in a battle. Every distance is in runs and by the shortest way, so that any map plays alike.

use super::deck::{Complication, Hand, Objective};
use super::field::Field;
use super::random::Random;
use crate::skirmish::scenario::ScenarioDraft;
use crate::skirmish::terrain::{Cover, Feature, Frame, Pace, Point, Shape, Start, Terrain};
use serde::{Deserialize, Serialize};

/// Something that has been proposed, and can be put elsewhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pin {
    Goal,
    Second,
    Prize,
    /// By its place among the scenario's starts.
    Figure(usize),
}

pub(super) struct Layout {
    pub goal: Point,
    pub second: Point,
    pub prize: Point,
    /// Where the players come from, or the first attack if they hold the goal.
    pub start: Point,
    pub reserve: Point,
    /// On the way from the start to the goal.
    pub danger: Point,
    /// The share of that way from which the goal is seen.
    pub in_view: f64,
}

impl Layout {
    pub fn propose(field: &Field, hand: &Hand, heart: Point, random: &mut Random) -> Option<Self> {
        let (run, objective) = (field.run, hand.mission.objective);
        // In runs, to the goal from the start and from where the reserve comes on. A battle is balanced for these.
        let [approach, relief] = if objective == Objective::HoldOut { [1.6, 1.3] } else { [2.0, 1.8] };
        let far_from = |places: &[Point], runs: f64, at: Point| {
            places.iter().map(|other| other.distance(at).get()).fold(runs * run, f64::min)
        };
        let outskirts = |at: Point| -0.4 * field.inland(at).min(run);
        let anchors = |stray: f64| {
            // An escape goes from the middle to the edge, by a road if there is one. The rest go inwards.
            let is_outward = objective == Objective::Escape;
            let off = |at: Point| match is_outward {
                true => (field.inland(at) - run / 3.0).abs() + if field.is_on_a_road(at) { 0.0 } else { run / 3.0 },
                false => (at.distance(heart).get() - stray * run).abs(),
            };
            let goal = field.choose(random, |at| -off(at), |at| Some(field.openness(at) - off(at) / 2.0))?;
            let liking = |at: Point| if is_outward { -0.4 * at.distance(heart).get() } else { outskirts(at) };
            let start = field.runs_from(goal, approach, random, liking)?;
            Some(((field.way(start, goal)? / run - approach).abs(), goal, start))
        };
        // On a small map, the goal must be to one side for the start to be far enough from it.
        let mut tried = Vec::new();
        for found in [0.2, 0.7, 1.2].into_iter().filter_map(anchors) {
            tried.push(found);
            if found.0 < 0.15 {
                break;
            }
        }
        let (_, goal, start) = tried.into_iter().min_by(|one, other| one.0.total_cmp(&other.0))?;

        let from_the_start = |runs: f64, at: Point| -(at.distance(start).get() - runs * run).abs();
        let second = match objective {
            Objective::Sabotage => field.runs_from(goal, 1.1, random, |at| from_the_start(1.9, at))?,
            Objective::Rescue => {
                field.runs_from(goal, 1.5, random, |at| from_the_start(0.9, at) / 2.0 + outskirts(at))?
            }
            Objective::Hunt => {
                field.runs_from(goal, 1.8, random, |at| from_the_start(2.8, at) / 2.0 + outskirts(at))?
            }
            _ => goal,
        };
        let is_from_behind = objective == Objective::Escape || hand.complication == Complication::Ambush;
        let reserve = match is_from_behind && objective != Objective::HoldOut {
            true => field.runs_from(goal, 2.0, random, |at| from_the_start(0.5, at))?,
            false => field
                .runs_from(goal, relief, random, |at| far_from(&[start], 2.5, at) + far_from(&[second], 1.0, at))?,
        };
        let prize = field.runs_from(goal, 1.0, random, |at| {
            from_the_start(1.5, at) / 2.0 + 2.0 * far_from(&[goal, second, start, reserve], 0.8, at)
        })?;
        let way = field.survey.route(goal, start, Pace::Walk)?;
        let along = |runs: f64| way.cut((runs * run).into()).end();
        let seen = (1..=8).filter(|&step| field.survey.sees(goal, along(approach * f64::from(step) / 8.0))).count();
        Some(Layout { goal, second, prize, start, reserve, danger: along(0.6), in_view: seen as f64 / 8.0 })
    }

    pub fn put(&mut self, pin: Pin, at: Point) {
        match pin {
            Pin::Goal => self.goal = at,
            Pin::Second => self.second = at,
            Pin::Prize => self.prize = at,
            Pin::Figure(_) => {}
        }
    }

    /// Where each character and each enemy starts.
    pub fn starts(
        &self,
        field: &Field,
        hand: &Hand,
        scenario: &ScenarioDraft,
        random: &mut Random,
    ) -> Option<Vec<Start>> {
        let (Hand { mission, foe, .. }, mut taken, mut starts) = (hand, Vec::new(), Vec::new());
        let is_defence = mission.objective == Objective::HoldOut;
        let [ours, theirs] = if is_defence { [self.goal, self.start] } else { [self.start, self.goal] };
        let mut post = |who: &str, centre: Point, count: usize, facing: Point| {
            let (ring, is_at_a_mark) = (field.run / 3.0, [self.goal, self.second].contains(&centre));
            let liking = |at: Point| {
                let [east, south] = centre.way_to(at);
                // A guard stands back from a mark, and leaves its label to be read.
                let manners = match east.abs() < ring && (-ring / 2.0..ring).contains(&south) {
                    _ if !is_at_a_mark => 0.0,
                    true => -3.0,
                    false => centre.distance(at).get().min(ring),
                };
                let cover = field.survey.cover(facing, at).map_or(0, Cover::amount).min(2);
                match mission.objective {
                    Objective::Rescue if who == mission.person => -south.max(-1.5) * 1.5,
                    Objective::Hunt if who == mission.person && !field.survey.sees(facing, at) => manners + 4.0,
                    _ => manners + f64::from(cover) * 0.7 + random.about(0.6),
                }
            };
            starts.push(Start { who: who.into(), at: field.gather(centre, count, &mut taken, liking)? });
            Some(())
        };
        let count =
            |name: &str| scenario.enemies.iter().find(|it| it.sheet.name == name).map_or(0, |it| it.count.into());
        post(&mission.person, self.goal, count(&mission.person), ours)?;
        scenario.characters.iter().try_for_each(|sheet| post(&sheet.name, ours, 1, theirs))?;
        let second_post = if mission.objective == Objective::Sabotage { self.second } else { theirs };
        post(&foe.leader, if is_defence { self.reserve } else { second_post }, 1, ours)?;
        post(&foe.guard, theirs, count(&foe.guard), ours)?;
        post(&foe.reserve, self.reserve, count(&foe.reserve), self.goal)?;
        starts.retain(|start| !start.at.is_empty());
        Some(starts)
    }
}

/// A ring on the map, so many inches across.
pub(super) fn mark(label: &str, at: Point, inches: f64) -> Feature {
    let shape = Shape::Oval(Frame::new(at, [inches.into(); 2]));
    Feature { label: label.into(), shape, ..Feature::new(Terrain::Mark, at) }
}
