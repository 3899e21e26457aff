//! What the ground has to say about an action, before it is played. Only play asks, and never replay.

use crate::log::{Faces, Halt};
use crate::skirmish::figure::{FigureId, Flag, FollowOn, Gait};
use crate::skirmish::state::{Action, Deed, Found, Game, LineOfFire, Piece, Refusal, Volley};
use crate::skirmish::terrain::{Door, Inches, Point, Survey};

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
        let Some(survey) = self.survey() else { return Ok(None) };
        self.all_exist(action)?;
        let mut measuring = Measuring { game: self, survey, objection: None };
        let found = measuring.action(action.plain());
        let Some(objection) = measuring.objection.filter(|_| action == action.plain()) else { return Ok(found) };
        // Nobody should be offered Anyway for what the book would still refuse.
        match self.with_found(found).play(action, &mut Faces(&[])) {
            Err(Halt::Refused(refusal)) => Err(refusal),
            _ => Err(objection),
        }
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

    /// Whether a figure still has its move, or the half of it that this would be.
    fn has_time(&self, id: FigureId, half: Option<FollowOn>) -> bool {
        let figure = self.game.figure(id);
        !figure.is(Flag::Acted) || half.is_some() && figure.follow_on == half
    }

    fn takes_the_move(&mut self, id: FigureId, half: Option<FollowOn>) {
        self.unless(self.has_time(id, half), Refusal::HasMoved);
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
            Action::MoveTo { figure, to } => return self.move_to(figure, to),
            Action::Volley { ref volley } => return Some(self.volley(volley)),
            Action::Blast { ref caught } => return self.blast(caught),
            Action::ThrowAt { figure, .. } | Action::Oppose { sides: [(figure, _), _] } => {
                self.takes_the_move(figure, None);
            }
            Action::Together { ref figures, ref deed } => figures.iter().for_each(|&id| _ = self.deed(id, deed)),
            Action::Attempt { ref figures, deed, .. } => figures.iter().for_each(|&id| self.attempt(id, deed)),
            Action::Pass { from, to, .. } => self.touches(from, to),
            Action::Place { piece: Piece::Figure(id), at } => {
                self.unless(self.game.is_vacant(id, self.survey.map().within(at)), Refusal::NoRoom);
            }
            _ => {}
        }
        None
    }

    fn deed(&mut self, id: FigureId, deed: &Deed) -> Option<Found> {
        self.takes_the_move(id, deed.half());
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

    /// If there is no way, a move that is made anyway goes straight.
    fn move_to(&mut self, id: FigureId, to: Point) -> Option<Found> {
        let stride = self.game.stride(id, to).inspect_err(|refusal| self.unless(false, refusal.clone())).ok()?;
        self.takes_the_move(id, Deed::Move(stride.gait).half());
        let may_be_winded = stride.gait == Gait::Run && self.game.figure(id).is(Flag::Ran);
        Some(Found::Move {
            stride,
            winded: may_be_winded.then(|| self.game.winded_stride(self.survey, id, to)).flatten(),
        })
    }

    /// Those with no time or no sight are passed over, unless that is all of them.
    fn volley(&mut self, volley: &Volley) -> Found {
        let (all, half) = (&volley.firers, volley.snap.then_some(FollowOn::SnapShot));
        let able: Vec<FigureId> =
            all.iter().copied().filter(|&id| self.has_time(id, half) && self.sees(id, volley.target)).collect();
        self.unless(all.iter().any(|&id| self.has_time(id, half)), Refusal::HasMoved);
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

    fn attempt(&mut self, id: FigureId, deed: u8) {
        let Some(deed) = self.game.scenario.deeds.get(usize::from(deed)) else { return };
        if !deed.reaction {
            self.takes_the_move(id, None);
        }
        let (mut places, reach) = (self.survey.map().labelled(&deed.at), Inches::from(TO_A_THING));
        let is_there = deed.at.is_empty() || places.any(|place| self.survey.reaches(self.at(id), place, reach));
        self.unless(is_there, Refusal::NotThere(deed.at.clone()));
    }
}
