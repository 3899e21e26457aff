//! Several figures in one action: doing the same, or harmed alike.

use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::scenario::Damage;
use crate::skirmish::state::{Check, Deed, Done, Game, Refusal, Roller};

impl Game {
    /// A figure and the others that were added with it, as far as they are in play and as well hidden.
    pub fn batch(&self, id: FigureId) -> Vec<FigureId> {
        let Some(own) = self.find(id) else { return Vec::new() };
        let is_with =
            |it: &&Figure| it.batch == own.batch && it.is_in_play() && it.is(Flag::Hidden) == own.is(Flag::Hidden);
        self.figures().filter(is_with).map(|figure| figure.id).collect()
    }

    pub(crate) fn checks_together(&self, all: &[FigureId], deed: &Deed) -> Result<Vec<Check>, Refusal> {
        self.some_in_play(all)?;
        let mut checks = Vec::new();
        for &id in all {
            checks.extend(match deed {
                Deed::Test(_) | Deed::Move(_) | Deed::Dither => self.deed_checks(id, deed)?,
                _ => return Err(Refusal::NotNow),
            });
        }
        Ok(checks)
    }

    pub(crate) fn together(&mut self, all: &[FigureId], deed: &Deed, roller: &mut Roller) -> Done {
        self.checks_together(all, deed)?;
        all.iter().try_for_each(|&id| self.act(id, deed, roller))
    }

    pub(crate) fn harm(&mut self, all: &[FigureId], dice: u8, roller: &mut Roller) -> Done {
        self.some_in_play(all)?;
        if !(1..=Damage::MOST_DICE).contains(&dice) {
            return Err(Refusal::OutOfRange.into());
        }
        all.iter().try_for_each(|&id| self.wound(id, &Damage::of(dice), roller))
    }
}
