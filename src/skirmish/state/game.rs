//! The state of a skirmish.

use super::action::{Action, Claim, Piece};
use super::company::{Company, Outcome};
use super::found::Found;
use super::refusal::Refusal;
use super::report::{Grenade, Phase, Report};
use super::roller::Rolls;
use crate::log::Edition;
use crate::skirmish::figure::{Armoury, Figure, FigureId, Flag, Side};
use crate::skirmish::scenario::{Damage, Scenario};
use crate::skirmish::terrain::{Inches, Point, Survey};
use std::rc::Rc;

/// Where the grenade that has landed was thrown from, where it was aimed, and where it lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    pub from: Point,
    pub aim: Point,
    pub bounces: Vec<Point>,
    pub landing: Point,
    /// How far its blast reaches, on a map that has rules.
    pub ring: Option<Inches>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    True,
    False,
    /// It came true on its own roll, and lost a roll-off to this player's claim.
    BeatenBy(FigureId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub figure: FigureId,
    pub claim: Claim,
    pub standing: Standing,
}

/// The last action that rolled against anything.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Overrulable {
    pub before: Rc<Game>,
    pub report: Report,
    pub rolls: Rolls,
    /// What the umpire has set or noted since.
    pub since: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(crate) edition: Edition,
    pub(crate) scenario: Scenario,
    pub(crate) armoury: Rc<Armoury>,
    pub(crate) table: Company,
    pub(crate) phase: Phase,
    pub(crate) turn: u16,
    /// Shared between states until one changes, so that an action costs little however many there are.
    pub(crate) figures: Vec<Rc<Figure>>,
    /// How many figures have entered the game hidden, each with a letter.
    pub(crate) letters_given: u8,
    pub(crate) called: Vec<FigureId>,
    /// Those of them whose move it is.
    pub(crate) up: Vec<FigureId>,
    pub(crate) grenade: Option<Grenade>,
    /// What that grenade does, and where it went.
    pub(crate) blast_damage: Damage,
    pub(crate) throw: Option<Throw>,
    pub(crate) caught: Option<Vec<FigureId>>,
    pub(crate) map: Option<Rc<Survey>>,
    /// What the map found for the action in hand.
    pub(crate) found: Option<Rc<Found>>,
    /// Each rider, with its vehicle's index on the map.
    pub(crate) aboard: Vec<(Piece, u16)>,
    pub(crate) is_on_screen: bool,
    /// The value of each of the scenario's counters.
    pub(crate) counts: Vec<u8>,
    /// Those that a deed has changed this turn.
    pub(crate) counted: Vec<usize>,
    /// Each success at one of the scenario's deeds, and whose it was.
    pub(crate) successes: Vec<(u8, FigureId)>,
    /// The targets of this turn's attacks.
    pub(crate) attacked: Vec<FigureId>,
    /// Whether anyone has had a move in this turn.
    pub(crate) has_turn_begun: bool,
    /// Triggers, each with the turn in which it last fired. The latest is last.
    pub(crate) fired: Vec<(u8, u16)>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) events_done: Vec<u8>,
    /// Events, and the turns that they now fall in.
    pub(crate) put_off: Vec<(u8, u16)>,
    pub(crate) arguments: Vec<Argument>,
    pub(crate) developed: Vec<(FigureId, String, i8)>,
    pub(crate) last: Option<Rc<Overrulable>>,
}

impl Game {
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    pub fn armoury(&self) -> &Armoury {
        &self.armoury
    }

    pub fn table(&self) -> Company {
        self.table
    }

    pub fn has_umpire(&self) -> bool {
        self.table.has_umpire
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.outcome.as_ref()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn turn(&self) -> u16 {
        self.turn
    }

    pub fn grenade(&self) -> Option<Grenade> {
        self.grenade
    }

    /// Whether the last action's results can still be overruled.
    pub fn can_overrule(&self) -> bool {
        self.last.is_some()
    }

    /// All of them, the removed too, in the order that they were added.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.figures.iter().map(|figure| &**figure)
    }

    /// The players' characters who are taking part, even if they have left the table since.
    pub fn players(&self) -> impl Iterator<Item = &Figure> {
        self.figures().filter(|figure| figure.side == Side::Player && !figure.is_left_out())
    }

    pub fn find(&self, id: FigureId) -> Option<&Figure> {
        self.figures.get(usize::from(id.0)).map(|figure| &**figure)
    }

    /// # Panics
    /// If the id is not that of one of [`Game::figures`].
    pub fn figure(&self, id: FigureId) -> &Figure {
        &self.figures[usize::from(id.0)]
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = FigureId> + use<> {
        (0..self.figures.len() as u8).map(FigureId)
    }

    pub(crate) fn figure_mut(&mut self, id: FigureId) -> &mut Figure {
        Rc::make_mut(&mut self.figures[usize::from(id.0)])
    }

    pub(crate) fn flag(&mut self, id: FigureId, flag: Flag) {
        let turn = self.turn;
        self.figure_mut(id).set(flag, turn);
    }

    pub(crate) fn during(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase == phase { Ok(()) } else { Err(Refusal::NotNow) }
    }
}
