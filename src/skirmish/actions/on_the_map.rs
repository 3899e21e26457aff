//! A move or a throw that is made on the map.

use crate::skirmish::figure::{FigureId, Flag, Gait};
use crate::skirmish::state::{Deed, Done, Game, Refusal, Roller, Throw};
use crate::skirmish::terrain::Point;

impl Game {
    pub(crate) fn move_to(&mut self, id: FigureId, to: Point, roller: &mut Roller) -> Done {
        let gait = self.stride(id, to).ok_or(Refusal::NotNow)?.gait;
        self.act(id, &Deed::Move(gait), roller)?;
        // One who was too winded to run again has walked.
        let gait = if self.figure(id).is(Flag::Ran) { Gait::Run } else { Gait::Walk };
        self.figure_mut(id).at = self.as_far_as(id, to, self.reach_of(id, gait));
        Ok(())
    }

    pub(crate) fn throw_at(&mut self, id: FigureId, at: Point, item: &Option<String>, roller: &mut Roller) -> Done {
        let (from, aim) = self.token(id).zip(self.aim(id, at)).ok_or(Refusal::NotNow)?;
        self.act(id, &Deed::Throw { item: item.clone() }, roller)?;
        let inches = from.distance(aim).get() + self.grenade.map_or(0.0, |grenade| grenade.inches.into());
        self.throw = self.map().map(|map| Throw { from, aim, landing: map.within(from.towards(aim, inches)) });
        Ok(())
    }
}
