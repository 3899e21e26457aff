//! What the ground has to say about an action, before it is played. Only play asks, and never replay.

use crate::log::{Faces, Halt};
use crate::skirmish::figure::{FigureId, Flag, FollowOn, Gait};
use crate::skirmish::state::{Action, Deed, Found, Game, LineOfFire, Move, Piece, Prize, Refusal, Volley};
use crate::skirmish::terrain::{Door, Inches, Pace, Point, Survey};

/// Between centres, in inches: an inch between two bases.
const ARMS_LENGTH: f64 = 2.0;
/// From a centre to the edge of a door, or of a deed's place.
const TO_A_THING: f64 = 1.5;

/// One action on ground that has rules, and the first thing against it.
struct Measuring<'a> {
    game: &'a Game,
    survey: &'a Survey,
    objection: Option<Refusal>,
}

impl Game {
    pub(crate) fn ask_the_ground(&self, action: &Action) -> Result<Option<Found>, Refusal> {
        self.all_exist(action)?;
        self.is_permitted(action)?;
        let Some(survey) = self.survey() else { return Ok(None) };
        let mut measuring = Measuring { game: self, survey, objection: None };
        let found = measuring.action(action.plain());
        let Some(objection) = measuring.objection.filter(|_| !action.is_anyway()) else { return Ok(found) };
        // Nobody should be offered Anyway for what the book would still refuse.
        match self.with_found(found).play(action, &mut Faces(&[])) {
            Err(Halt::Refused(refusal)) => Err(refusal),
            _ => Err(objection),
        }
    }

    /// Whether a figure could lay a hand on a place, or on someone.
    pub(crate) fn can_reach(&self, survey: &Survey, id: FigureId, place: &str) -> bool {
        let (at, reach) = (self.token(id).unwrap_or_default(), Inches::from(TO_A_THING));
        let mut others =
            self.figures_as_a_place(place).filter(|it| it.id != id && !it.is(Flag::Hidden)).filter_map(|it| it.at);
        survey.map().labelled(place).any(|place| survey.reaches(at, place, reach))
            || others.any(|other| survey.is_within(at, other, ARMS_LENGTH.into()))
    }

    /// Only for measuring: a figure is at the end of its move, and a copy of it where it would end if winded.
    fn keep_clear_of(&mut self, Move { figure, stride, winded }: &Move) {
        self.figure_mut(*figure).at = Some(stride.end);
        let copy = winded.as_ref().map(|walk| self.figure(*figure).clone().put_at(walk.end));
        self.figures.extend(copy.map(Into::into));
    }

    pub(crate) fn with_found(&self, found: Option<Found>) -> Game {
        Game { found: found.map(Into::into), ..self.clone() }
    }
}

impl Measuring<'_> {
    fn unless(&mut self, holds: bool, refusal: Refusal) {
        self.objection = self.objection.take().or((!holds).then_some(refusal));
    }

    fn at(&self, id: FigureId) -> Point {
        self.game.token(id).unwrap_or_default()
    }

    fn takes_the_move(&mut self, id: FigureId, half: Option<FollowOn>) {
        self.unless(self.game.has_time(id, half), Refusal::HasMoved);
    }

    fn touches(&mut self, one: FigureId, other: FigureId) {
        self.unless(self.survey.is_within(self.at(one), self.at(other), ARMS_LENGTH.into()), Refusal::OutOfReach);
    }

    fn sees(&self, one: FigureId, other: FigureId) -> bool {
        self.survey.sees(self.at(one), self.at(other))
    }

    fn line(&self, firer: FigureId, target: FigureId) -> LineOfFire {
        let cover = self.survey.cover(self.at(firer), self.at(target));
        LineOfFire { firer, target, range: self.game.range(firer, target), cover }
    }

    fn action(&mut self, action: &Action) -> Option<Found> {
        match *action {
            Action::Act { figure, ref deed } => return self.deed(figure, deed),
            Action::MoveTo { figure, to, ref followers } => return self.move_to(figure, to, followers),
            Action::Volley { ref volley } => return Some(self.volley(volley)),
            Action::Blast { ref caught } => return self.blast(caught),
            Action::ThrowAt { figure, .. } | Action::Oppose { sides: [(figure, _), _] } => {
                self.takes_the_move(figure, None);
            }
            Action::Together { ref figures, ref deed } => figures.iter().for_each(|&id| _ = self.deed(id, deed)),
            Action::Attempt { ref figures, deed, .. } => figures.iter().for_each(|&id| self.attempt(id, deed)),
            Action::Improvise { figure, prize, .. } => self.idea(figure, prize),
            Action::Pass { from, to, .. } => self.touches(from, to),
            Action::Place { piece: Piece::Figure(id), at } => {
                self.unless(self.game.is_vacant(id, self.survey.map().within(at)), Refusal::NoRoom);
            }
            _ => {}
        }
        None
    }

    fn deed(&mut self, id: FigureId, deed: &Deed) -> Option<Found> {
        // What is left of a move can always be given up.
        if *deed != Deed::Dither || self.game.figure(id).follow_on.is_none() {
            self.takes_the_move(id, deed.half());
        }
        match *deed {
            Deed::Shoot(ref shot) => {
                self.unless(shot.targets.iter().all(|&target| self.sees(id, target)), Refusal::NoSight);
                let is_beside =
                    |&other: &FigureId| self.at(shot.targets[0]).distance(self.at(other)).get() <= ARMS_LENGTH;
                self.unless(shot.targets.iter().all(is_beside), Refusal::NotSideBySide);
                return Some(Found::Lines(shot.targets.iter().map(|&target| self.line(id, target)).collect()));
            }
            Deed::Aim { target } => self.unless(self.sees(id, target), Refusal::NoSight),
            Deed::Strike { target: other, .. } | Deed::Bandage { patient: other } => self.touches(id, other),
            Deed::Move(Gait::Door) => return self.door(id),
            _ => {}
        }
        None
    }

    fn door(&mut self, id: FigureId) -> Option<Found> {
        let (at, doors) = (self.at(id), self.survey.map().doors());
        let near = doors.filter(|(_, door)| self.survey.reaches(at, door, TO_A_THING.into()));
        let nearest = near.min_by_key(|(_, door)| door.centre().distance(at));
        self.unless(nearest.is_some(), Refusal::OutOfReach);
        self.unless(nearest?.1.properties.door != Some(Door::Locked), Refusal::Locked);
        Some(Found::Door(nearest?.0))
    }

    /// If there is no way, a move that is made anyway goes straight. Followers who cannot go are passed over.
    fn move_to(&mut self, leader: FigureId, to: Point, followers: &[FigureId]) -> Option<Found> {
        let first =
            self.game.move_for(self.survey, leader, to).inspect_err(|why| self.unless(false, why.clone())).ok()?;
        self.takes_the_move(leader, Deed::Move(first.stride.gait).half());
        let (mut moves, mut others) = (vec![first], self.game.clone());
        for &id in followers {
            // Nobody may stand where another could end, winded or not.
            others.keep_clear_of(&moves[moves.len() - 1]);
            let next = others.move_for(self.survey, id, self.game.place_beside(leader, id, to)).ok();
            moves.extend(next.filter(|it| self.game.has_time(id, Deed::Move(it.stride.gait).half())));
        }
        Some(Found::Moves(moves))
    }

    /// Those with no time or no sight are passed over, unless that is all of them.
    fn volley(&mut self, volley: &Volley) -> Found {
        let (all, half) = (&volley.firers, volley.snap.then_some(FollowOn::SnapShot));
        let able: Vec<FigureId> =
            all.iter().copied().filter(|&id| self.game.has_time(id, half) && self.sees(id, volley.target)).collect();
        self.unless(all.iter().any(|&id| self.game.has_time(id, half)), Refusal::HasMoved);
        self.unless(!able.is_empty(), Refusal::NoSight);
        let firers = if able.is_empty() { all } else { &able };
        Found::Lines(firers.iter().map(|&firer| self.line(firer, volley.target)).collect())
    }

    fn blast(&mut self, named: &[FigureId]) -> Option<Found> {
        let (firer, landing, caught) = (self.game.grenade?.thrower, self.game.thrown()?.landing, self.game.caught()?);
        self.unless(named.len() == caught.len() && named.iter().all(|id| caught.contains(id)), Refusal::NotTheBlast);
        let line =
            |&target| LineOfFire { firer, target, range: None, cover: self.survey.shelter(landing, self.at(target)) };
        Some(Found::Lines(named.iter().map(line).collect()))
    }

    fn idea(&mut self, id: FigureId, prize: Prize) {
        self.takes_the_move(id, None);
        if let Prize::Way(to) = prize {
            self.unless(self.at(id).distance(to) <= self.game.reach_of(id, Gait::Run), Refusal::OutOfReach);
            self.unless(self.game.is_vacant(id, to) && self.survey.has_room_at(to, Pace::Walk), Refusal::NoRoom);
        }
    }

    fn attempt(&mut self, id: FigureId, deed: u8) {
        let Some(deed) = self.game.scenario.deeds.get(usize::from(deed)) else { return };
        if !deed.reaction {
            self.takes_the_move(id, None);
        }
        let is_there = deed.at.is_empty() || self.game.can_reach(self.survey, id, &deed.at);
        self.unless(is_there, Refusal::NotThere(deed.at.clone()));
    }
}
