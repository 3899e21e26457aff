//! The closing arguments and development, as their screens are given them.

use super::terms;
use crate::log::Log;
use crate::skirmish::figure::{Figure, FigureId};
use crate::skirmish::state::{Action, Argument, Game, Standing};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArgumentsView {
    pub yet_to_speak: Vec<FigureId>,
    /// Those whose claims can be opposed.
    pub standing: Vec<FigureId>,
    /// The newest first: who made each claim, and it with how it stands.
    pub argued: Vec<(FigureId, String)>,
}

impl ArgumentsView {
    pub fn of(game: &Game) -> Self {
        let said = |it: &Argument| format!("{}\n\n{}", it.claim.words[0], terms::standing(game, it.standing));
        ArgumentsView {
            yet_to_speak: game.players().map(|it| it.id).filter(|&id| game.argument(id).is_none()).collect(),
            standing: game.arguments.iter().filter(|it| it.standing == Standing::True).map(|it| it.figure).collect(),
            argued: game.arguments.iter().rev().map(|it| (it.figure, said(it))).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkillView {
    pub name: String,
    pub before: i32,
    pub levels: i8,
    /// The values that one more step may take it to.
    pub steps: RangeInclusive<i32>,
}

/// What one character may learn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Learner {
    pub is_out: bool,
    /// The levels gained, and the levels lost.
    pub totals: [i8; 2],
    /// Empty for the dead.
    pub skills: Vec<SkillView>,
}

impl Learner {
    pub fn of(game: &Game, figure: &Figure) -> Self {
        let skill = |name: &String, before: i32| {
            let levels = game.development(figure.id).find(|change| change.0 == name).map_or(0, |change| change.1);
            let step = |by: i8| {
                let action = Action::Develop { figure: figure.id, skill: name.clone(), levels: levels + by };
                before + i32::from(levels + if game.choice(action).is_ok() { by } else { 0 })
            };
            SkillView { name: name.clone(), before, levels, steps: step(-1)..=step(1) }
        };
        let skills = game.survivors().filter(|it| it.id == figure.id).flat_map(|it| &it.sheet.skills);
        Learner {
            is_out: figure.is_out(),
            totals: game.development_totals(figure.id),
            skills: skills.map(|(name, score)| skill(name, score.get())).collect(),
        }
    }
}

/// What the umpire has put on the record, oldest first.
pub fn umpires_notes(log: &Log<Game>) -> Vec<&str> {
    log.events().filter_map(|it| if let Action::Note { text } = &it.action { Some(&**text) } else { None }).collect()
}
