//! A move or a throw that is made on the map, and its doors.

use crate::skirmish::figure::{FigureId, Flag, Gait};
use crate::skirmish::state::{Deed, Done, Found, Game, Piece, Refusal, Roller, Stride, Throw};
use crate::skirmish::terrain::{Door, Point};
use std::rc::Rc;

impl Game {
    /// The move in hand: the one that was found, or else a straight one.
    pub(crate) fn planned_stride(&self, id: FigureId, to: Point) -> Result<Stride, Refusal> {
        match self.found.as_deref() {
            Some(Found::Move { stride, .. }) => Ok(stride.clone()),
            _ => self.straight_stride(id, to),
        }
    }

    pub(crate) fn move_to(&mut self, id: FigureId, to: Point, roller: &mut Roller) -> Done {
        let planned = self.planned_stride(id, to)?;
        self.act(id, &Deed::Move(planned.gait), roller)?;
        // One who was too winded to run again has walked.
        let stride = match self.found.as_deref() {
            _ if planned.gait == Gait::Walk || self.figure(id).is(Flag::Ran) => planned,
            Some(Found::Move { winded: Some(walk), .. }) => walk.clone(),
            _ => Stride::straight(
                Gait::Walk,
                self.as_far_as(id, to, self.reach_of(id, Gait::Walk)).ok_or(Refusal::NotNow)?,
            ),
        };
        stride.doors.iter().try_for_each(|&door| self.set_door(door, true))?;
        self.figure_mut(id).at = Some(stride.end);
        self.board(Piece::Figure(id));
        Ok(())
    }

    /// Opens the door that was found, or shuts it if it is open.
    pub(crate) fn work_door(&mut self) -> Result<(), Refusal> {
        let Some(&Found::Door(index)) = self.found.as_deref() else { return Ok(()) };
        let door = self.map().and_then(|map| map.feature(index)?.properties.door);
        self.set_door(index, door != Some(Door::Open))
    }

    fn set_door(&mut self, index: u16, is_open: bool) -> Result<(), Refusal> {
        let changed = self.map.as_ref().and_then(|survey| survey.with_door(index, is_open));
        self.map = Some(Rc::new(changed.ok_or(Refusal::NotNow)?));
        Ok(())
    }

    pub(crate) fn throw_at(&mut self, id: FigureId, at: Point, item: &Option<String>, roller: &mut Roller) -> Done {
        let (from, aim) = self.token(id).zip(self.aim(id, at)).ok_or(Refusal::NotNow)?;
        self.act(id, &Deed::Throw { item: item.clone() }, roller)?;
        let inches = from.distance(aim).get() + self.grenade.map_or(0.0, |grenade| grenade.inches.into());
        let landing = self.map().map(|map| map.within(from.towards(aim, inches)));
        self.throw = landing.map(|landing| Throw { from, aim, bounces: Vec::new(), landing, ring: None });
        Ok(())
    }
}
