//! What we add to the book: the map on screen, figures that act together, and a scenario's own rules.

mod counters;
mod kit;
mod positions;
mod tags;
mod tests_and_deeds;
mod together;
mod volley;

pub use positions::{Piece, Stride, Throw};
pub use tests_and_deeds::opposed_winner;
pub use volley::Volley;

use super::game::Done;
use super::roller::Roller;
use super::scenario::{Map, Point};
use super::*;
use serde::{Deserialize, Serialize};

/// An action that the book does not have. It is saved under these names too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum House {
    /// Whether the figures are tokens on the map, and not miniatures.
    UseScreen(bool),
    /// The ground, for a scenario that has no map.
    SetField(Box<Map>),
    /// Puts something somewhere, by the umpire's say-so.
    Place(Piece, Point),
    /// A walk or a run, as far towards the point as the figure gets.
    MoveTo(FigureId, Point),
    ThrowAt(FigureId, Point),
    /// Calls a figure, and those of its batch that are still to be called.
    CallBatch(FigureId),
    Volley(Volley),
    /// Each makes the same move or takes the same test.
    Together(Vec<FigureId>, Deed),
    /// A test that costs no move.
    React(Vec<FigureId>, Task),
    /// Two figures, and the skill of each. It is the first one's move.
    Oppose([(FigureId, String); 2]),
    /// One of the scenario's named deeds, by its index, with the umpire's own modifier.
    Attempt(Vec<FigureId>, u8, i8),
    /// So many dice of damage to each, from no attacker.
    Harm(Vec<FigureId>, u8),
    /// An item, from the first figure to the second.
    Pass(FigureId, FigureId, String),
    /// A counter, by its index, and its new value.
    Count(u8, u8),
    Tag(FigureId, String, bool),
    /// A due event, by its index, waits another turn.
    PutOff(u8),
}

impl From<House> for Action {
    fn from(house: House) -> Self {
        Action::House(house)
    }
}

impl House {
    /// The figures that it names, those who act first.
    pub(super) fn figures(&self) -> Vec<FigureId> {
        match *self {
            House::Place(Piece::Figure(id), _) | House::MoveTo(id, _) | House::ThrowAt(id, _) => vec![id],
            House::CallBatch(id) | House::Tag(id, ..) => vec![id],
            House::Volley(ref volley) => [volley.firers(), &[volley.target()]].concat(),
            House::Together(ref all, _) | House::React(ref all, _) => all.clone(),
            House::Attempt(ref all, ..) | House::Harm(ref all, _) => all.clone(),
            House::Oppose([(one, _), (other, _)]) | House::Pass(one, other, _) => vec![one, other],
            _ => Vec::new(),
        }
    }

    /// Whether it is the umpire's record-keeping, as against something that happens in the story.
    pub fn is_bookkeeping(&self) -> bool {
        use House::*;
        matches!(self, UseScreen(_) | SetField(_) | Place(..) | CallBatch(_) | Count(..) | Tag(..) | PutOff(_))
    }
}

impl Game {
    pub(super) fn dispatch_house(&mut self, action: &House, roller: &mut Roller) -> Done {
        match *action {
            House::UseScreen(is_on) => self.use_screen(is_on),
            House::SetField(ref map) => self.set_field(map)?,
            House::Place(piece, at) => self.place(piece, at)?,
            House::MoveTo(id, at) => self.move_to(id, at, roller)?,
            House::ThrowAt(id, at) => self.throw_at(id, at, roller)?,
            House::CallBatch(id) => self.call_batch(id)?,
            House::Volley(ref volley) => self.volley(volley, roller)?,
            House::Together(ref all, ref deed) => self.together(all, deed, roller)?,
            House::React(..) | House::Oppose(_) | House::Attempt(..) => self.take_tests(action, roller)?,
            House::Harm(ref all, dice) => self.harm(all, dice, roller)?,
            House::Pass(from, to, ref item) => self.pass(from, to, item)?,
            House::Count(counter, value) => self.count(counter, value)?,
            House::Tag(id, ref tag, is_on) => self.tag(id, tag, is_on)?,
            House::PutOff(event) => self.put_off(event)?,
        }
        Ok(())
    }

    /// The rolls that an action opens with.
    pub(super) fn house_checks(&self, action: &House) -> Result<Vec<Check>, Refusal> {
        match *action {
            House::MoveTo(id, at) => {
                self.deed_checks(id, &Deed::Move(self.stride(id, at).ok_or(Refusal::NotNow)?.gait()))
            }
            House::Volley(ref volley) => self.volley_checks(volley),
            House::Together(ref all, ref deed) => self.checks_together(all, deed),
            House::React(ref all, ref task) => self.reaction_checks(all, task),
            House::Oppose(ref pair) => self.opposed_checks(pair),
            House::Attempt(ref all, deed, umpire) => self.attempt_checks(all, deed, umpire),
            _ => Ok(Vec::new()),
        }
    }
}
