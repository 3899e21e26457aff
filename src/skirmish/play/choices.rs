//! What a figure may do now, at whom, and with what odds.

use crate::dice::Chance;
use crate::log::{Faces, Halt};
use crate::skirmish::figure::Item;
use crate::skirmish::figure::{Figure, FigureId, Gait, Range};
use crate::skirmish::state::{Action, Check, Deed, Game, Refusal, Shot, Task};
use serde::{Deserialize, Serialize};

/// A kind of thing to do.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activity {
    Shoot,
    Melee,
    Test,
    Move,
    Aid,
    Kit,
    /// The umpire's say-so, which is no choice of the figure's.
    State,
    /// Aiming a grenade on the map.
    Throw,
    /// Anything that the table thinks of, with no umpire to judge it.
    Idea,
}

impl Activity {
    /// But for a throw, which needs nothing set up.
    pub const TABS: [Activity; 7] = [
        Activity::Shoot,
        Activity::Melee,
        Activity::Test,
        Activity::Move,
        Activity::Aid,
        Activity::Kit,
        Activity::State,
    ];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub action: Action,
    /// The rolls that it opens with. Many have none.
    pub checks: Vec<Check>,
}

impl Choice {
    /// That its first roll succeeds.
    pub fn chance(&self) -> Option<Chance> {
        self.checks.first().map(Check::chance)
    }
}

impl Game {
    /// All that a figure may do by itself, with no word from the umpire.
    pub fn choices(&self, id: FigureId) -> Vec<Choice> {
        let everyone: Vec<FigureId> = self.ids().collect();
        let activities = Activity::TABS.into_iter().chain([Activity::Throw]);
        activities.flat_map(|activity| self.choices_for(id, activity, &everyone)).collect()
    }

    /// Those of one kind that concern nobody else, or one of these figures. On the map, a move or a throw may be to
    /// any point, and those listed are towards the figures.
    pub fn choices_for(&self, id: FigureId, activity: Activity, others: &[FigureId]) -> Vec<Choice> {
        let Some(figure) = self.find(id) else { return Vec::new() };
        let others = || others.iter().filter_map(|&other| self.find(other));
        let points = || others().filter(|other| other.id != id).filter_map(|other| self.token(other.id));
        let act = |deed: Deed| Action::Act { figure: id, deed };
        let candidates: Vec<Action> = match activity {
            Activity::Shoot => {
                let aims = others().filter(|_| self.is_on_screen).map(|target| Deed::Aim { target: target.id });
                others().flat_map(|target| self.shots(target.id)).map(Deed::Shoot).chain(aims).map(act).collect()
            }
            Activity::Melee => {
                let weapons: Vec<_> =
                    self.melee_weapons(figure).iter().map(|it| Some(it.name.clone())).chain([None]).collect();
                let strike = |target, weapon| act(Deed::Strike { target, weapon, umpire: 0 });
                others().flat_map(|target| weapons.iter().map(move |it| strike(target.id, it.clone()))).collect()
            }
            Activity::Test => {
                let deeds = (0..self.scenario.deeds.len() as u8).map(|deed| Action::Attempt {
                    figures: vec![id],
                    deed,
                    umpire: 0,
                });
                let tasks =
                    figure.sheet.scores().map(|(skill, _)| Task { skill: skill.into(), unsuited: false, umpire: 0 });
                deeds.chain(tasks.map(Deed::Test).map(act)).collect()
            }
            Activity::Move => {
                // A token walks or runs by being put somewhere, and aims at a target.
                let gaits = Gait::ALL
                    .into_iter()
                    .filter(|it| !self.is_on_screen || !matches!(it, Gait::Walk | Gait::Run | Gait::Aim));
                let on_the_map = points().map(|to| Action::move_to(id, to));
                gaits.map(Deed::Move).chain([Deed::Dither]).map(act).chain(on_the_map).collect()
            }
            Activity::Aid => {
                let patients = others().map(|patient| Deed::Bandage { patient: patient.id });
                patients.chain([Deed::Recover, Deed::ClearStoppage, Deed::Reload]).map(act).collect()
            }
            Activity::Kit => {
                others().flat_map(|other| [passes(other, id), passes(figure, other.id)]).flatten().collect()
            }
            Activity::Throw => {
                let throws = |grenade: &Item| match Some(grenade.name.clone()) {
                    item if !self.is_on_screen => vec![act(Deed::Throw { item })],
                    item => points().map(|at| Action::ThrowAt { figure: id, at, item: item.clone() }).collect(),
                };
                self.grenades(figure).into_iter().flat_map(throws).collect()
            }
            Activity::State | Activity::Idea => Vec::new(),
        };
        candidates.into_iter().filter_map(|action| self.choice(action).ok()).collect()
    }

    /// Any action with its odds, or why it would be refused.
    pub fn choice(&self, action: Action) -> Result<Choice, Refusal> {
        let mut game = self.with_found(self.ask_the_ground(&action)?);
        let checks = game.opening_checks(&action)?;
        match game.play(&action, &mut Faces(&[])) {
            Err(Halt::Refused(refusal)) => Err(refusal),
            _ => Ok(Choice { action, checks }),
        }
    }

    /// With miniatures the umpire measures, so there is a shot for each range.
    fn shots(&self, target: FigureId) -> impl Iterator<Item = Shot> + use<> {
        let ranges = if self.is_on_screen { vec![None] } else { vec![Some(Range::Close), Some(Range::Long)] };
        ranges.into_iter().flat_map(move |range| {
            [(false, false), (true, false), (false, true), (true, true)].map(|(burst, snap)| Shot {
                targets: vec![target],
                range,
                burst,
                snap,
                unaware: false,
                cover: None,
                umpire: 0,
            })
        })
    }
}

fn passes(from: &Figure, to: FigureId) -> Vec<Action> {
    from.sheet.kit_counts().into_iter().map(|(item, _)| Action::Pass { from: from.id, to, item: item.into() }).collect()
}
