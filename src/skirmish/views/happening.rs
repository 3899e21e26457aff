//! The last action, as the map plays it out.

use crate::skirmish::figure::FigureId;
use crate::skirmish::state::{Action, Game, Moved, Purpose, Report, Verdict, Working};
use crate::skirmish::terrain::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub from: Point,
    pub to: Point,
    pub is_a_hit: bool,
    /// They tell it from the same shot, made again.
    pub faces: [u8; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Happening {
    pub moves: Vec<Moved>,
    pub attacks: Vec<Attack>,
    /// Where each wounded figure is, and the Hits that it lost.
    pub wounds: Vec<(Point, u32)>,
}

impl Happening {
    pub fn of(game: &Game, report: &Report) -> Self {
        let attack = |line: &Working| {
            let Working::Rolled { ref check, faces, verdict, .. } = *line else { return None };
            let (attacker, target) = match (&report.action, check.subject.purpose) {
                (Action::Act { figure, .. }, Purpose::Shot | Purpose::Blow) => (*figure, check.subject.figure),
                (Action::Volley { volley }, Purpose::Volley) => (check.subject.figure, volley.target),
                _ => return None,
            };
            Some(Attack {
                from: game.token(attacker)?,
                to: game.token(target)?,
                is_a_hit: verdict == Verdict::Success,
                faces,
            })
        };
        let wound = |id: FigureId| {
            let lost: u32 =
                report.working.iter().filter(|line| line.figure() == Some(id)).map(Working::hits_lost).sum();
            Some((game.token(id).filter(|_| lost > 0)?, lost))
        };
        Happening {
            moves: report.moves.clone(),
            attacks: report.working.iter().filter_map(attack).collect(),
            wounds: game.ids().filter_map(wound).collect(),
        }
    }
}
