//! From a figure's orders to its next action.

use super::attacks::WORTH_A_TRY;
use super::mind::Mind;
use crate::skirmish::figure::{Figure, FigureId, Flag, Gait, Modifier, Posture, Side};
use crate::skirmish::scenario::NamedDeed;
use crate::skirmish::scenario::phrases::Conduct;
use crate::skirmish::state::{Action, Check, Deed, Game};
use crate::skirmish::terrain::{Pace, Point};

/// In per cent: the shot that one on its way stops for, and the shot that even one in a hurry does.
const FAIR: u32 = 25;
const GOOD: u32 = 50;
/// How far a guard strays from its place, in inches.
const POST: f64 = 3.0;

impl Game {
    /// The first of the scenario's that is for a figure, and whose condition holds.
    pub fn order_for(&self, id: FigureId) -> Option<u8> {
        let figure = self.find(id)?;
        let mut orders = (0..).zip(&self.scenario.orders);
        orders.find(|(_, order)| self.answers_to(figure, &order.who) && self.holds(&order.when)).map(|order| order.0)
    }

    /// That of its order. With none, a character makes for any deed that moves a counter, and the rest fight once
    /// their side has seen someone.
    pub fn conduct_of(&self, id: FigureId) -> Conduct {
        let figure = self.figure(id);
        let is_its_work = |(index, deed): &(u8, &NamedDeed)| {
            let is_useful = deed.change > 0 && !deed.counter.is_empty() && !deed.at.is_empty() && !deed.reaction;
            is_useful && self.counters_allow(deed).is_ok() && self.is_open_to(*index, figure)
        };
        let is_heavy = self.gun_in_hand(figure).is_some_and(|(_, gun)| gun.close_runs > 2);
        match (self.order_for(id), figure.side) {
            (Some(order), _) => self.scenario.orders[usize::from(order)].conduct.clone(),
            (_, Side::Player) if let Some((_, deed)) = (0..).zip(&self.scenario.deeds).find(is_its_work) => {
                Conduct::Try { deed: deed.name.clone() }
            }
            _ if figure.is_neutral() => Conduct::Wait,
            (_, Side::Enemy(_)) if is_heavy || self.players().all(|it| it.last_seen.is_none()) => Conduct::Hold,
            _ => Conduct::Hunt { at: String::new() },
        }
    }

    /// What a figure that is called would do next. `None` where the umpire judges the ground.
    pub fn plan_for(&self, id: FigureId) -> Option<Action> {
        let mind = Mind::of(self, id)?;
        let action = match mind.me {
            me if me.is_out() => Some(Action::SpurOn {
                figure: id,
                friend: self.players().filter(|it| it.is_in_play()).max_by_key(|it| it.is_standing())?.id,
            }),
            me if me.is(Flag::Down) => mind.act(Deed::Recover),
            me if me.is(Flag::Acted) => self.has_only_a_snap_shot(id).then(|| mind.attack_if(WORTH_A_TRY)).flatten(),
            _ => mind.follow(&self.conduct_of(id)),
        };
        Some(action.unwrap_or(Action::Act { figure: id, deed: Deed::Dither }))
    }
}

impl Mind<'_> {
    fn follow(&self, conduct: &Conduct) -> Option<Action> {
        match conduct {
            Conduct::Wait => None,
            Conduct::Hold => self.fight(WORTH_A_TRY).or_else(|| self.stand()),
            Conduct::Guard { at } | Conduct::Advance { at } | Conduct::Rush { at } if self.is_at(self.at, at) => {
                self.guard(at)
            }
            Conduct::Guard { at } => {
                self.fight(GOOD).or_else(|| self.advance(self.nearest(at)?)).or_else(|| self.guard(at))
            }
            Conduct::Advance { at } => {
                self.fight(FAIR).or_else(|| self.advance(self.nearest(at)?)).or_else(|| self.guard(at))
            }
            Conduct::Rush { at } => self.nearest(at).and_then(|goal| self.rush(goal)).or_else(|| self.guard(at)),
            Conduct::Hunt { at } => self.hunt(at),
            Conduct::Patrol { .. } if self.in_sight().next().is_some() => self.hunt(""),
            Conduct::Patrol { at } => self.patrol(at),
            Conduct::Flee { at } if at.is_empty() => self.run_away().or_else(|| self.fight(WORTH_A_TRY)),
            Conduct::Flee { at } => {
                self.nearest(at).and_then(|goal| self.rush(goal)).or_else(|| self.fight(WORTH_A_TRY))
            }
            Conduct::Try { deed } => self.try_deed(self.game.scenario.deed_named(deed)?),
        }
    }

    fn attack_if(&self, least: u32) -> Option<Action> {
        self.best_attack().filter(|attack| attack.0 >= least).map(|attack| attack.1)
    }

    /// A throw, an attack with at least this chance, or whatever makes one possible.
    fn fight(&self, least: u32) -> Option<Action> {
        // No move would give a better chance at one who is so near.
        let is_at_close_quarters = self.in_sight().next().is_some_and(|foe| foe.1.distance(self.at).get() <= POST);
        let least = if is_at_close_quarters { WORTH_A_TRY } else { least };
        let attack = self.best_attack();
        let chance = attack.as_ref().map_or(0, |attack| attack.0);
        let throw = (chance < GOOD).then(|| self.throw()).flatten();
        throw.or(attack.filter(|attack| attack.0 >= least).map(|attack| attack.1)).or_else(|| self.see_to_itself())
    }

    fn see_to_itself(&self) -> Option<Action> {
        let needs = [
            (self.me.is(Flag::Stoppage), Deed::ClearStoppage),
            (self.me.is(Flag::Unloaded), Deed::Reload),
            (self.me.needs_bandage() && self.me.hits_lost() > 1, Deed::Bandage { patient: self.me.id }),
        ];
        let is_worth_it = |action: &Action| {
            let checks = self.game.preview(&action.clone().planned(None)).unwrap_or_default();
            // Another try is so much harder that a turn is better spent on something else.
            let least = |check: &Check| if check.modifiers.contains(&Modifier::Retry) { FAIR } else { WORTH_A_TRY };
            checks.iter().all(|check| check.chance().percent() >= least(check))
        };
        needs.into_iter().filter(|need| need.0).filter_map(|need| self.act(need.1)).find(is_worth_it)
    }

    /// With no shot worth taking, and nowhere to go.
    fn stand(&self) -> Option<Action> {
        let is_exposed = |(_, at): (&Figure, Point)| self.survey.cover(at, self.at).is_none();
        let gait = match self.me.posture {
            _ if self.me.is(Flag::Tired) => Some(Gait::Rest),
            Posture::Open if self.has_working_gun() && self.in_sight().any(is_exposed) => Some(Gait::FallProne),
            _ => None,
        };
        self.aim().or_else(|| self.act(Deed::Move(gait?)))
    }

    /// The middles of the shapes that have a label, or else where those who have that name are thought to be.
    fn places(&self, name: &str) -> Vec<Point> {
        let figures = self.game.figures_as_a_place(name).filter(|it| it.id != self.me.id && it.is_in_play());
        let shapes = self.survey.map().labelled(name).map(|it| self.survey.map().within(it.shape.middle()));
        shapes.chain(figures.filter_map(|it| self.whereabouts(it))).collect()
    }

    fn nearest(&self, name: &str) -> Option<Point> {
        let shape = self.survey.map().labelled(name).min_by_key(|it| it.shape.middle().distance(self.at));
        let figure = || self.places(name).into_iter().min_by_key(|at| at.distance(self.at));
        shape.map(|it| self.survey.approach(self.at, it)).or_else(figure)
    }

    fn is_at(&self, at: Point, name: &str) -> bool {
        let is_beside = |place: Point| self.survey.is_within(at, place, POST.into());
        self.survey.map().labelled(name).any(|it| it.holds(at) || self.survey.reaches(at, it, (POST / 2.0).into()))
            || self.places(name).into_iter().any(is_beside)
    }

    fn guard(&self, place: &str) -> Option<Action> {
        let shift = || self.shift(|at| self.is_at(at, place));
        self.fight(FAIR).or_else(shift).or_else(|| self.attack_if(WORTH_A_TRY)).or_else(|| self.stand())
    }

    fn hunt(&self, quarry: &str) -> Option<Action> {
        let named = self.foes.iter().find(|foe| self.game.answers_to(foe.0, quarry));
        let known = named.map(|foe| foe.1).or_else(|| self.nearest(quarry)).or(self.foes.first().map(|foe| foe.1));
        // One that is no longer where it was seen must be looked for.
        let is_there = |at: Point| self.game.opponents(self.me.id).any(|id| self.game.token(id) == Some(at));
        let is_cold = |&at: &Point| {
            self.survey.is_within(self.at, at, POST.into()) && !is_there(at) && self.in_sight().next().is_none()
        };
        let is_anyone_left = self.game.opponents(self.me.id).any(|id| self.game.figure(id).is_standing());
        let goal = known.filter(|at| !is_cold(at)).or_else(|| self.somewhere_to_search().filter(|_| is_anyone_left));
        if !self.has_working_gun() {
            // One whose gun is only jammed keeps its distance until it can try again.
            let charge = || self.rush(goal.filter(|_| !self.me.is(Flag::Stoppage))?);
            return self.fight(WORTH_A_TRY).or_else(charge);
        }
        let is_in_sight = self.in_sight().next().is_some();
        let flank = || is_in_sight.then(|| self.shift(|_| true))?;
        let short_of = |at: Point| if is_in_sight { at.towards(self.at, POST) } else { at };
        let close_in =
            || self.advance(goal.filter(|at| at.distance(self.at).get() > POST + 1.0 || !is_in_sight).map(short_of)?);
        self.fight(FAIR)
            .or_else(flank)
            .or_else(close_in)
            .or_else(|| self.attack_if(WORTH_A_TRY))
            .or_else(|| self.stand())
    }

    /// Each named place in turn.
    fn somewhere_to_search(&self) -> Option<Point> {
        let places: Vec<_> =
            self.survey.map().features.iter().filter(|it| !it.label.is_empty() && !it.secret).collect();
        let at = (usize::from(self.game.turn / 3) + usize::from(self.me.id.0)).checked_rem(places.len())?;
        Some(self.survey.map().within(places[at].shape.middle()))
    }

    /// Out for as many turns as it takes to walk there, and back for as many.
    fn patrol(&self, place: &str) -> Option<Action> {
        let start = self
            .survey
            .map()
            .start(&self.me.first_sheet.name, (self.me.id.0 - self.me.batch.0).into())
            .unwrap_or(self.at);
        let (end, walk) = (self.nearest(place)?, self.game.reach_of(self.me.id, Gait::Walk));
        let leg = (start.distance(end).get() / walk.get()).ceil().max(1.0) as u16;
        let goal = if ((self.game.turn - 1) / leg).is_multiple_of(2) { end } else { start };
        self.rush(self.survey.route(self.at, goal, Pace::Walk)?.cut(walk).end())
    }

    fn try_deed(&self, index: u8) -> Option<Action> {
        let place = &self.game.scenario.deeds[usize::from(index)].at;
        let attempt = Action::Attempt { figures: vec![self.me.id], deed: index, umpire: 0 };
        match self.game.choice(attempt.clone().planned(None)).ok().and_then(|choice| choice.chance()) {
            Some(chance) if chance.percent() >= 2 * WORTH_A_TRY => Some(attempt),
            Some(chance) => {
                self.fight(FAIR).or((chance.percent() > 0).then_some(attempt)).or_else(|| self.guard(place))
            }
            None if place.is_empty() => self.hunt(""),
            None if self.game.can_reach(self.survey, self.me.id, place) => self.guard(place),
            None => {
                let goal = self.nearest(place);
                let arrive = goal.filter(|&goal| self.is_a_move_away(goal)).and_then(|goal| self.rush(goal));
                arrive.or_else(|| self.fight(GOOD)).or_else(|| self.advance(goal?)).or_else(|| self.guard(place))
            }
        }
    }
}
