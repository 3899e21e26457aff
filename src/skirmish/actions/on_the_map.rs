//! A move or a throw that is made on the map, and its doors.

use crate::skirmish::figure::{FigureId, Flag, Gait};
use crate::skirmish::state::{
    Action, Check, Deed, Done, Found, Game, Move, Moved, Piece, Refusal, Roller, Stride, Throw,
};
use crate::skirmish::terrain::{Door, Point};
use std::rc::Rc;

impl Game {
    /// Those of the action in hand: as they were found, or else straight ones.
    pub(crate) fn planned_moves(&self, action: &Action) -> Result<Vec<Move>, Refusal> {
        let (Action::MoveTo { figure: leader, to, .. }, all) = (action.plain(), action.figures()) else {
            return Ok(Vec::new());
        };
        self.some_in_play(&all)?;
        let straight = |figure: FigureId| {
            let to = self.place_beside(*leader, figure, *to);
            let walk = self.as_far_as(figure, to, self.reach_of(figure, Gait::Walk));
            Ok(Move {
                figure,
                stride: self.straight_stride(figure, to)?,
                winded: walk.map(|end| Stride::straight(Gait::Walk, end)),
            })
        };
        match self.found.as_deref() {
            Some(Found::Moves(moves)) if moves.iter().all(|it| all.contains(&it.figure)) => Ok(moves.clone()),
            _ => all.into_iter().map(straight).collect(),
        }
    }

    pub(crate) fn move_checks(&self, moves: &[Move]) -> Result<Vec<Check>, Refusal> {
        let checks = moves.iter().map(|it| self.deed_checks(it.figure, &Deed::Move(it.stride.gait)));
        Ok(checks.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// Once its dice are rolled. One who was too winded to run again has walked.
    fn stride_taken<'a>(&self, planned: &'a Move) -> &'a Stride {
        let is_winded = planned.stride.gait == Gait::Run && !self.figure(planned.figure).is(Flag::Ran);
        planned.winded.as_ref().filter(|_| is_winded).unwrap_or(&planned.stride)
    }

    pub(crate) fn move_all(&mut self, moves: Vec<Move>, roller: &mut Roller) -> Done {
        for planned in moves {
            self.act(planned.figure, &Deed::Move(planned.stride.gait), roller)?;
            let stride = self.stride_taken(&planned);
            stride.doors.iter().try_for_each(|&door| self.set_door(door, true))?;
            self.figure_mut(planned.figure).at = Some(stride.end);
            self.board(Piece::Figure(planned.figure));
        }
        Ok(())
    }

    /// For the report of an action that has just been played.
    pub(crate) fn moves_since(&self, before: &Game, action: &Action) -> Vec<Moved> {
        let moved = |it: &Move| {
            let way = self.stride_taken(it).way_from(before.token(it.figure)?);
            Some(Moved { figure: it.figure, gait: it.stride.gait, way })
        };
        before.planned_moves(action).unwrap_or_default().iter().filter_map(moved).collect()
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
