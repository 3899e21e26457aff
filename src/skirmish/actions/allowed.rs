//! What must hold before a figure does anything.

use crate::skirmish::figure::{Figure, FigureId, Flag};
use crate::skirmish::state::{Deed, Game, Phase, Refusal};

impl Game {
    pub(crate) fn no_grenade_waits(&self) -> Result<(), Refusal> {
        self.grenade.map_or(Ok(()), |_| Err(Refusal::GrenadeHasLanded))
    }

    pub(crate) fn in_play(&self, id: FigureId) -> Result<&Figure, Refusal> {
        Some(self.figure(id)).filter(|figure| figure.is_in_play()).ok_or(Refusal::NotInPlay(id))
    }

    pub(crate) fn distinct_in_play(&self, figures: &[FigureId]) -> Result<(), Refusal> {
        for (at, &id) in figures.iter().enumerate() {
            self.in_play(id)?;
            if figures[..at].contains(&id) {
                return Err(Refusal::SameFigureTwice);
            }
        }
        Ok(())
    }

    pub(crate) fn some_in_play(&self, all: &[FigureId]) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        all.first().ok_or(Refusal::NoSuchFigure)?;
        self.distinct_in_play(all)
    }

    /// Having acted already is no bar: the umpire decides who moves again.
    pub(crate) fn may_act(&self, id: FigureId, deed: &Deed) -> Result<(), Refusal> {
        self.during(Phase::Play)?;
        self.no_grenade_waits()?;
        match (self.in_play(id)?.is(Flag::Down), deed) {
            (false, Deed::Recover) => Err(Refusal::NotDown),
            (false, _) | (true, Deed::Recover | Deed::Dither) => Ok(()),
            (true, _) => Err(Refusal::IsDown),
        }
    }
}
