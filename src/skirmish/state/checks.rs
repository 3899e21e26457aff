//! A roll of two dice against a value.

use crate::dice::{Chance, Die};
use crate::skirmish::figure::{Characteristic, Figure, FigureId, Flag, Modifier};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Task,
    Shot,
    Blast,
    Blow,
    Run,
    Stoppage,
    Knockdown,
    Bleeding,
    Recovery,
    Claim,
    Damage,
    Location,
    ScatterLong,
    ScatterShort,
    RollOff,
    Creation,
    /// One of several shots at one target, which is about its firer.
    Volley,
}

/// What a roll is for, and whom it is about: the target of an attack, or else the one who rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    pub purpose: Purpose,
    pub figure: FigureId,
    /// In a volley, whose shot it followed, since all those wounds are to one figure.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firer: Option<FigureId>,
}

impl Subject {
    pub fn new(purpose: Purpose, figure: FigureId) -> Self {
        Subject { purpose, figure, firer: None }
    }

    /// Whether a ruling on this is one on that roll. One that names no firer is on every shot of a volley.
    pub(crate) fn covers(self, roll: Subject) -> bool {
        Subject { firer: self.firer.or(roll.firer), ..self } == roll
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Success,
    NearMiss,
    Failure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    pub subject: Subject,
    /// What is rolled against.
    pub skill: String,
    pub value: i32,
    pub modifiers: Vec<Modifier>,
}

impl Check {
    pub(crate) fn new(purpose: Purpose, figure: FigureId, skill: &str, value: i32) -> Self {
        Check { subject: Subject::new(purpose, figure), skill: skill.into(), value, modifiers: Vec::new() }
    }

    pub(crate) fn with(mut self, modifier: Option<Modifier>) -> Self {
        self.modifiers.extend(modifier);
        self
    }

    pub(crate) fn with_if(self, applies: bool, modifier: Modifier) -> Self {
        self.with(applies.then_some(modifier))
    }

    /// The most that the dice may show.
    pub fn needs(&self) -> i32 {
        self.value - self.modifiers.iter().map(|modifier| modifier.amount()).sum::<i32>()
    }

    /// The ways that it can come out.
    pub fn verdicts(&self) -> &'static [Verdict] {
        match self.subject.purpose {
            Purpose::Shot | Purpose::Blast | Purpose::Volley => {
                &[Verdict::Success, Verdict::NearMiss, Verdict::Failure]
            }
            _ => &[Verdict::Success, Verdict::Failure],
        }
    }

    /// How far over the number needed is still a near miss, for a roll that can be one.
    pub fn near_miss_width(&self) -> Option<i32> {
        self.verdicts().contains(&Verdict::NearMiss).then_some(2)
    }

    /// For what the dice show, before modifiers.
    pub fn verdict(&self, dice: u8) -> Verdict {
        match i32::from(dice) - self.needs() {
            ..=0 => Verdict::Success,
            over if self.near_miss_width().is_some_and(|width| over <= width) => Verdict::NearMiss,
            _ => Verdict::Failure,
        }
    }

    pub fn chance(&self) -> Chance {
        let totals = Die::D6.rolls().flat_map(|one| Die::D6.rolls().map(move |other| one.face() + other.face()));
        Chance::count(totals.map(|total| self.verdict(total) == Verdict::Success))
    }
}

impl Figure {
    pub(crate) fn check(&self, purpose: Purpose, against: Characteristic) -> Check {
        Check::new(purpose, self.id, against.name(), self.sheet.characteristic(against).get())
            .with(self.wound_penalty(against.name()))
    }

    /// An attack on a skill. A figure that lacks it uses the nearest that it has, at the cost of having no skill.
    pub(crate) fn attack(&self, purpose: Purpose, target: FigureId, skills: &[&str]) -> Check {
        let known = skills.iter().find_map(|&skill| Some((skill, self.sheet.score(skill)?)));
        let (skill, score) = known.unwrap_or((Characteristic::Agility.name(), self.sheet.agility));
        Check::new(purpose, target, skill, score.get())
            .with_if(skill != skills[0], Modifier::NoSkill)
            .with_if(self.is(Flag::Spurred), Modifier::Spurred)
    }
}
