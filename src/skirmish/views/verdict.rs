//! How the game came out, and each secret aim with its score.

use super::terms;
use crate::skirmish::figure::{Figure, FigureId};
use crate::skirmish::state::{Action, Game};
use crate::tr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AimView {
    pub figure: FigureId,
    pub name: String,
    pub secret: String,
    pub is_met: bool,
    /// Whether the table has the say on it.
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VerdictView {
    pub title: String,
    pub words: String,
    pub aims: Vec<AimView>,
}

pub fn aim_words(is_met: bool) -> String {
    if is_met { tr!("Aim met") } else { tr!("Aim not met") }
}

impl VerdictView {
    pub fn of(game: &Game) -> Option<Self> {
        let outcome = game.outcome()?;
        let own = outcome
            .trigger
            .and_then(|index| game.scenario.triggers[usize::from(index)].ending())
            .map(|it| it.1.to_owned());
        let usual = || match (outcome.is_won, outcome.trigger) {
            (true, None) => tr!("No enemy is left standing."),
            (false, None) => tr!("Every character is out of the fight."),
            _ => game.scenario.objective.clone(),
        };
        let aim = |it: &Figure| AimView {
            figure: it.id,
            name: terms::with_player(it),
            secret: it.sheet.secret.clone(),
            is_met: outcome.aims_met.contains(&it.id),
            is_open: game.choice(Action::Vote { figure: it.id, is_met: true }).is_ok(),
        };
        Some(VerdictView {
            title: terms::verdict(outcome.is_won),
            words: own.filter(|own| !own.is_empty()).unwrap_or_else(usual),
            aims: game.players().filter(|it| !it.sheet.secret.is_empty()).map(aim).collect(),
        })
    }
}
