//! The skill levels that the survivors gain and lose.

use crate::skirmish::figure::{Figure, FigureId, Flag, Score, Sheet};
use crate::skirmish::state::{Game, Phase, Refusal};

/// The most skill levels that one character gains, and loses, in all.
pub const MAX_GAIN: i8 = 3;
pub const MAX_LOSS: i8 = 2;

impl Game {
    /// The skills that have gained or lost levels, and how many.
    pub fn development(&self, figure: FigureId) -> impl Iterator<Item = (&str, i8)> {
        self.developed
            .iter()
            .filter(move |change| change.0 == figure)
            .map(|(_, skill, levels)| (skill.as_str(), *levels))
    }

    /// The levels gained, and the levels lost.
    pub fn development_totals(&self, figure: FigureId) -> [i8; 2] {
        [1, -1].map(|sign| self.development(figure).map(|(_, levels)| (levels * sign).max(0)).sum())
    }

    /// Everyone who is not dead. One who is only out may be patched up.
    pub fn survivors(&self) -> impl Iterator<Item = &Figure> {
        self.players().filter(|figure| !figure.is(Flag::Dead))
    }

    /// A survivor's sheet with its development on it.
    pub fn developed_sheet(&self, figure: &Figure) -> Sheet {
        let mut sheet = (*figure.sheet).clone();
        for (skill, score) in &mut sheet.skills {
            let levels = self.development(figure.id).find(|change| change.0 == skill).map_or(0, |change| change.1);
            *score = Score::nearest(score.get() + i32::from(levels));
        }
        sheet
    }

    pub(crate) fn develop(&mut self, id: FigureId, skill: &str, levels: i8) -> Result<(), Refusal> {
        self.during(Phase::Development)?;
        let survivor = self.survivors().find(|figure| figure.id == id).ok_or(Refusal::NotAPlayer)?;
        let (_, score) = survivor.sheet.skills.iter().find(|(name, _)| name == skill).ok_or(Refusal::NoSuchSkill)?;
        let developed = score.get() + i32::from(levels);
        if Score::nearest(developed).get() != developed {
            return Err(Refusal::OutOfRange);
        }
        self.developed.retain(|change| change.0 != id || change.1 != skill);
        self.developed.extend((levels != 0).then(|| (id, skill.into(), levels)));
        let [gained, lost] = self.development_totals(id);
        if gained > MAX_GAIN || lost > MAX_LOSS { Err(Refusal::TooMuchDevelopment) } else { Ok(()) }
    }
}
